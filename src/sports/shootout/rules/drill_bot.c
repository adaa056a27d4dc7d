/* The bots of the arcade drills that are about an opponent or a rebound: the feeder, and whoever practises on it. */
#include "sports/shootout/rules/arcade.h"
#include "sports/shootout/rules/contact.h"
#include "sports/shootout/rules/shooter_bot.h"

typedef struct {
    int planned_for; /* the number of the shot, from 1 */
    Vec3 spot;
    int late_by;
    int waited; /* ticks with someone near */
    bool faking;
} DrillBot;

static const double BESIDE = 1.05; /* m */
static const int FEEDER_REACTION = TICKS(0.2), FEEDER_PAUSE = TICKS(0.7), FEEDER_PATIENCE = TICKS(4);
static const int TIP_AFTER = TICKS(1.15); /* from the launch of a rebound */

/* The nearest seat on the other side. */
static const Shooter *find_other(const Bot *bot, const Game *game)
{
    const Shooter *shooters = half_court(game)->shooters, *nearest = &shooters[bot->seat];
    const bool feeds = arcade_is_feeder(&game->match, bot->seat);
    double least = INFINITY;
    for (int seat = 0; seat < game->match.setup.seat_count; seat++) {
        const double distance = shooter_distance(&shooters[seat], &shooters[bot->seat]);
        if (arcade_is_feeder(&game->match, seat) == feeds || distance >= least) continue;
        nearest = &shooters[seat];
        least = distance;
    }
    return nearest;
}

/* Closes in, and presses a button once it is near and the moment has come. */
static Input close_in(const Bot *bot, const Game *game, const Shooter *other, Button button, bool is_due)
{
    const double distance = shooter_distance(bot_self(bot, game), other);
    if (is_due && other->safe_ticks == 0 && distance < BLOCK_REACH) return bot_press(bot, game, button);
    return distance > BESIDE ? bot_run_to(bot, game, other->player.position) : (Input){0};
}

static bool has_risen_for(const Shooter *shooter, int ticks)
{
    return shooter_is_winding_up(shooter) && shooter->stance_ticks >= ticks;
}

/* It waits at its spot for someone to come and try a block. */
static Input feed_shot(DrillBot *memory, const Bot *bot, const Game *game, const Shooter *other)
{
    const Shooter *self = bot_self(bot, game);
    const bool is_patient = self->ball_ticks < FEEDER_PATIENCE;
    if (is_patient && memory->waited == 0 && bot_distance_to(bot, game, memory->spot) > BOT_NEAR_ENOUGH)
        return bot_run_to(bot, game, memory->spot);
    memory->waited += self->ball != NO_BALL && self->safe_ticks == 0 && shooter_distance(self, other) < BLOCK_REACH;
    return memory->waited >= FEEDER_PAUSE || !is_patient ? bot_press(bot, game, BUTTON_A) : (Input){0};
}

static Input fake_and_shoot(DrillBot *memory, const Bot *bot, const Game *game, const Shooter *other)
{
    const Shooter *self = bot_self(bot, game);
    memory->faking = !arcade_state(game)->has_faked[bot->seat];
    const bool will_bite =
        other->stance == STANCE_FREE && self->safe_ticks == 0 && shooter_distance(self, other) < BLOCK_REACH;
    return bot_is_set(bot, game) && (will_bite || !memory->faking) ? bot_press(bot, game, BUTTON_A) : (Input){0};
}

static Input tip_in(DrillBot *memory, Bot *bot, const Game *game)
{
    const ArcadeProp *mark = arcade_state(game)->props;
    if (mark->ticks == 0) {
        memory->late_by = 2 * bot_mistime(bot);
        const Vec3 heading = v3_heading(random_between(&bot->random, 0, 2 * PI));
        memory->spot = v3_add_scaled(mark->position, heading, random_spread(&bot->random, bot->skill.misjudgement));
    }
    if (mark->ticks < bot->skill.reaction_ticks) return (Input){0};
    if (mark->ticks == TIP_AFTER + memory->late_by) return bot_press(bot, game, BUTTON_B);
    return bot_distance_to(bot, game, memory->spot) > BOT_NEAR_ENOUGH ? bot_run_to(bot, game, memory->spot)
                                                                      : (Input){0};
}

Input arcade_drill_think(Bot *bot, const Game *game)
{
    DrillBot *memory = BOT_MEMORY(DrillBot, bot);
    const Match *match = &game->match;
    if (match->phase != PHASE_PLAY) return (Input){0};
    if (match->setup.challenge == ARCADE_TIP_INS) return tip_in(memory, bot, game);

    const Shooter *self = bot_self(bot, game), *other = find_other(bot, game);
    const int shot = half_court(game)->tallies[bot->seat].tried + 1;
    if (memory->planned_for != shot) {
        *memory = (DrillBot){.planned_for = shot, .spot = bot_random_spot(&bot->random)};
        memory->late_by = bot_mistime(bot);
    }
    if (self->stance == STANCE_RISING) return memory->faking ? (Input){0} : bot_hold_shot(self, memory->late_by);

    const bool feeds = arcade_is_feeder(match, bot->seat);
    if (match->setup.challenge == ARCADE_BLOCKS)
        return feeds ? feed_shot(memory, bot, game, other)
                     : close_in(bot, game, other, BUTTON_B,
                                has_risen_for(other, max_int(bot->skill.reaction_ticks, FEEDER_REACTION)));
    if (match->setup.challenge == ARCADE_FAKES)
        return feeds ? close_in(bot, game, other, BUTTON_B, has_risen_for(other, FEEDER_REACTION))
                     : fake_and_shoot(memory, bot, game, other);
    if (feeds) return bot_run_to(bot, game, arcade_state(game)->bonus);
    memory->waited = v3_length(other->player.velocity) < 1 ? memory->waited + 1 : 0;
    return close_in(bot, game, other, BUTTON_C, memory->waited > bot->skill.reaction_ticks);
}
