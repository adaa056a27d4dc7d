#include "sports/shootout/rules/jump_shot_bot.h"

#include "sports/shootout/rules/arcade.h"
#include "sports/shootout/rules/contest.h"
#include "sports/shootout/rules/horse.h"

enum { SPOTS_CONSIDERED = 8 };
static const double NEAR_ENOUGH = 0.3;    /* m */
static const double SECONDS_A_SHOT = 2.6; /* from the catch to the next catch, standing still */
static const int GIVES_UP_AFTER = TICKS(3.5), THINKING_TICKS = TICKS(1.5), CALLING_TICKS = TICKS(0.4);

Vec3 shootout_any_spot(Random *random)
{
    const Vec3 heading = v3_heading(PI + random_between(random, -1.2, 1.2));
    const double distance = random_chance(random, 0.45) ? THREE_POINT_RADIUS + 0.5 : random_between(random, 2.8, 6);
    return v3_add_scaled(v3(RIM_X, 0, 0), heading, distance);
}

/* Points a second. The last shot may still be in the air, so the floor near it counts as frosted. */
static double value_of(const Arcade *arcade, int seat, Vec3 spot)
{
    const Tally *tally = &arcade->court.tallies[seat];
    const double distance = v3_distance(spot, arcade->court.shooters[seat].player.position);
    if (tally->tried > 0 && distance < FROST_RADIUS + 2 * NEAR_ENOUGH) return 0;
    if (tally_is_frosted(tally, spot, NEAR_ENOUGH)) return 0;

    const int worth = tally_worth(tally, spot, v3_distance(spot, arcade->bonus) < BONUS_RADIUS - NEAR_ENOUGH);
    return worth / (SECONDS_A_SHOT + max(legs_seconds_to_cover(SHOOTER_LEGS, distance) - 1, 0));
}

static Vec3 choose_spot(Bot *bot, const Arcade *arcade)
{
    const bool picky = random_chance(&bot->random, bot->skill.tactics);
    Vec3 best = picky ? arcade->bonus : shootout_any_spot(&bot->random);
    for (int i = 0; i < SPOTS_CONSIDERED && (picky || value_of(arcade, bot->seat, best) == 0); i++) {
        const Vec3 spot = shootout_any_spot(&bot->random);
        if (value_of(arcade, bot->seat, spot) > value_of(arcade, bot->seat, best)) best = spot;
    }
    return best;
}

static void head_for(ShootoutBot *memory, Bot *bot, Vec3 spot)
{
    *memory = (ShootoutBot){.has_spot = true, .spot = spot};
    memory->release_after = METER_TICKS + bot_mistime(bot);
}

static Input rise(ShootoutBot *memory, const Shooter *shooter)
{
    memory->has_spot = false;
    return input_moving(V3_ZERO, shooter->stance_ticks + 1 < memory->release_after ? BUTTON_A : 0);
}

static bool has_arrived(const ShootoutBot *memory, const Shooter *shooter)
{
    return v3_distance(shooter->player.position, memory->spot) < NEAR_ENOUGH ||
           memory->ticks_on_the_way > GIVES_UP_AFTER;
}

static Input run_and_shoot(ShootoutBot *memory, const Bot *bot, const Shooter *shooter, bool may_shoot)
{
    memory->ticks_on_the_way++;
    if (!has_arrived(memory, shooter))
        return bot_steer(bot, player_wish_to_reach(&shooter->player, SHOOTER_LEGS, memory->spot), 0);
    const bool set = shooter->stance == STANCE_CARRYING && shooter->stance_ticks >= bot->skill.reaction_ticks;
    return input_moving(V3_ZERO, set && may_shoot ? BUTTON_A : 0);
}

Input arcade_think(Bot *bot, const Game *game)
{
    ShootoutBot *memory = BOT_MEMORY(ShootoutBot, bot);
    const Shooter *shooter = &arcade_state(game)->court.shooters[bot->seat];
    if (shooter->stance == STANCE_RISING) return rise(memory, shooter);
    if (!memory->has_spot) head_for(memory, bot, choose_spot(bot, arcade_state(game)));
    return run_and_shoot(memory, bot, shooter, game->match.phase == PHASE_PLAY);
}

Input contest_think(Bot *bot, const Game *game)
{
    ShootoutBot *memory = BOT_MEMORY(ShootoutBot, bot);
    const Contest *contest = contest_state(game);
    const Shooter *shooter = &contest->court.shooters[bot->seat];
    if (contest->seat != bot->seat || game->match.phase != PHASE_PLAY) {
        memory->has_spot = false;
        return input_moving(V3_ZERO, game->match.phase_ticks == THINKING_TICKS ? BUTTON_A : 0);
    }
    if (shooter->stance == STANCE_RISING) return rise(memory, shooter);
    if (!memory->has_spot) head_for(memory, bot, V3_ZERO);
    memory->spot = contest_spot(contest->station);
    memory->ticks_on_the_way = 0;
    return run_and_shoot(memory, bot, shooter, true);
}

Input horse_think(Bot *bot, const Game *game)
{
    ShootoutBot *memory = BOT_MEMORY(ShootoutBot, bot);
    const Horse *horse = horse_state(game);
    const Shooter *shooter = &horse->court.shooters[bot->seat];
    const bool leading = horse->leader == bot->seat;
    if (horse->seat != bot->seat || game->match.phase != PHASE_SERVE) {
        memory->has_spot = false;
        return (Input){0};
    }
    if (shooter->stance == STANCE_RISING) return rise(memory, shooter);
    if (!memory->has_spot) {
        head_for(memory, bot, leading ? shootout_any_spot(&bot->random) : horse->spot);
        if (leading && random_chance(&bot->random, 2 * bot->skill.risk))
            memory->calls = 1 + random_below(&bot->random, 2);
    }
    if (memory->calls > 0 && has_arrived(memory, shooter)) {
        const bool presses = game->match.phase_ticks % CALLING_TICKS == 0;
        memory->calls -= presses;
        return input_moving(V3_ZERO, presses ? BUTTON_B : 0);
    }
    return run_and_shoot(memory, bot, shooter, game->match.phase_ticks > THINKING_TICKS);
}
