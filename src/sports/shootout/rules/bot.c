/* The shootout's bots. Those of `arcade`, `contest` and `horse` pick a spot, run there, and try to release at the top
 * of the meter. */
#include "engine/physics/aim.h"
#include "sports/shootout/rules/arcade.h"
#include "sports/shootout/rules/classic.h"
#include "sports/shootout/rules/contest.h"
#include "sports/shootout/rules/horse.h"
#include "sports/shootout/rules/practice.h"

typedef struct {
    bool has_spot;
    Vec3 spot;
    int release_after; /* ticks of holding */
    int ticks_on_the_way;
    int calls; /* presses still to make, to call a bank or swish */
} JumpShotBot;

enum { SPOTS_CONSIDERED = 8 };
static const double NEAR_ENOUGH = 0.3;      /* m */
static const double SECONDS_PER_SHOT = 2.6; /* from the catch to the next catch, standing still */
static const int GIVES_UP_AFTER = TICKS(3.5), THINKING_TICKS = TICKS(1.5), CALLING_TICKS = TICKS(0.4);

/* Somewhere sensible to shoot from. */
static Vec3 random_spot(Random *random)
{
    const Vec3 heading = v3_heading(PI + random_between(random, -1.2, 1.2));
    const double distance = random_chance(random, 0.45) ? THREE_POINT_RADIUS + 0.5 : random_between(random, 2.8, 6);
    return v3_add_scaled(v3(RIM_X, 0, 0), heading, distance);
}

/* In points per second. The last shot may still be in the air, so the floor near it counts as frosted. */
static double value_of(const Arcade *arcade, int seat, Vec3 spot)
{
    const Tally *tally = &arcade->court.tallies[seat];
    const double distance = v3_distance(spot, arcade->court.shooters[seat].player.position);
    if (tally->tried > 0 && distance < FROST_RADIUS + 2 * NEAR_ENOUGH) return 0;
    if (tally_is_frosted(tally, spot, NEAR_ENOUGH)) return 0;

    const int worth = tally_worth(tally, spot, v3_distance(spot, arcade->bonus) < BONUS_RADIUS - NEAR_ENOUGH);
    return worth / (SECONDS_PER_SHOT + max(run_seconds(SHOOTER_RUN_LIMITS, distance) - 1, 0));
}

static Vec3 choose_spot(Bot *bot, const Arcade *arcade)
{
    const bool picky = random_chance(&bot->random, bot->skill.tactics);
    Vec3 best = picky ? arcade->bonus : random_spot(&bot->random);
    for (int i = 0; i < SPOTS_CONSIDERED && (picky || value_of(arcade, bot->seat, best) == 0); i++) {
        const Vec3 spot = random_spot(&bot->random);
        if (value_of(arcade, bot->seat, spot) > value_of(arcade, bot->seat, best)) best = spot;
    }
    return best;
}

static void head_for(JumpShotBot *memory, Bot *bot, Vec3 spot)
{
    *memory = (JumpShotBot){.has_spot = true, .spot = spot};
    memory->release_after = METER_TICKS + bot_mistime(bot);
}

static Input rise(JumpShotBot *memory, const Shooter *shooter)
{
    memory->has_spot = false;
    return input_moving(V3_ZERO, shooter->stance_ticks + 1 < memory->release_after ? BUTTON_A : 0);
}

static bool has_arrived(const JumpShotBot *memory, const Shooter *shooter)
{
    return v3_distance(shooter->player.position, memory->spot) < NEAR_ENOUGH ||
           memory->ticks_on_the_way > GIVES_UP_AFTER;
}

static Input run_and_shoot(JumpShotBot *memory, const Bot *bot, const Shooter *shooter, bool may_shoot)
{
    memory->ticks_on_the_way++;
    if (!has_arrived(memory, shooter))
        return bot_steer(bot, player_wish_to_reach(&shooter->player, SHOOTER_RUN_LIMITS, memory->spot), 0);
    const bool set = shooter->stance == STANCE_CARRYING && shooter->stance_ticks >= bot->skill.reaction_ticks;
    return input_moving(V3_ZERO, set && may_shoot ? BUTTON_A : 0);
}

Input arcade_think(Bot *bot, const Game *game)
{
    JumpShotBot *memory = BOT_MEMORY(JumpShotBot, bot);
    const Shooter *shooter = &arcade_state(game)->court.shooters[bot->seat];
    if (shooter->stance == STANCE_RISING) return rise(memory, shooter);
    if (!memory->has_spot) head_for(memory, bot, choose_spot(bot, arcade_state(game)));
    return run_and_shoot(memory, bot, shooter, game->match.phase == PHASE_PLAY);
}

Input contest_think(Bot *bot, const Game *game)
{
    JumpShotBot *memory = BOT_MEMORY(JumpShotBot, bot);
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
    JumpShotBot *memory = BOT_MEMORY(JumpShotBot, bot);
    const Horse *horse = horse_state(game);
    const Shooter *shooter = &horse->court.shooters[bot->seat];
    const bool leading = horse->leader == bot->seat;
    if (horse->seat != bot->seat || game->match.phase != PHASE_SERVE) {
        memory->has_spot = false;
        return (Input){0};
    }
    if (shooter->stance == STANCE_RISING) return rise(memory, shooter);
    if (!memory->has_spot) {
        head_for(memory, bot, leading ? random_spot(&bot->random) : horse->spot);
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

/* The bots of `classic` and `practice` walk to a spot, solve the shot, and get its strength a little wrong. */

typedef struct {
    int planned_for; /* the number of the shot, from 1, that this plan is for */
    Vec3 spot;
    double error; /* as a share of the right strength */
    double power; /* the one to set, or 0 until it is on the spot */
    bool aimed;
} HandAimBot;

static const double ON_THE_SPOT = 0.25;      /* m */
static const double ERROR_PER_SECOND = 0.33; /* the share by which strength errs, for each second of mistiming */
static const double SURE_RANGE = 4.2;        /* m; a perfect shot from nearer comes in flat, and may catch the ring */
static const int PAUSE_TICKS = TICKS(0.9);

static void plan(HandAimBot *memory, Bot *bot, const Tally *tally)
{
    if (memory->planned_for == tally->tried + 1) return;
    *memory = (HandAimBot){.planned_for = tally->tried + 1};
    const double nearest = bot->skill.mistiming == 0 ? SURE_RANGE : 0;
    do
        memory->spot = random_spot(&bot->random);
    while (tally_is_frosted(tally, memory->spot, 3 * ON_THE_SPOT) ||
           v3_floor_distance(memory->spot, hoop_nearest(memory->spot)) < nearest);
    memory->error = random_spread(&bot->random, ERROR_PER_SECOND * bot->skill.mistiming);
}

static Input command(ShootoutCommand kind, double value)
{
    return (Input){.command = (uint8_t)kind, .value = (int16_t)floor(value + 0.5)};
}

Input classic_think(Bot *bot, const Game *game)
{
    HandAimBot *memory = BOT_MEMORY(HandAimBot, bot);
    const Classic *classic = classic_state(game);
    const HandAim *aim = &classic->aims[bot->seat];
    if (classic->seat != bot->seat) return (Input){0};
    if (game->match.phase != PHASE_SERVE)
        return command(
            game->match.phase == PHASE_BREAK && game->match.phase_ticks == PAUSE_TICKS ? CMD_SHOOT : CMD_NONE, 0);
    if (classic->camera_chosen) return command(CMD_CHOOSE, 0);
    plan(memory, bot, &classic->tallies[bot->seat]);

    const Vec3 from = aim->view.eye, hoop = hoop_nearest(from), offset = v3_flat(v3_sub(memory->spot, from));
    const double off_line =
        v3_dot(v3_unit_or(v3_flat(v3_sub(hoop, from)), V3_X), v3_heading(aim->view.yaw + aim->side + PI / 2));
    Input input = command(CMD_TURN_RIGHT, clamp(off_line / DEGREES * 100, -60, 60));
    if (v3_length(offset) > ON_THE_SPOT) {
        const Input walk = input_moving(v3_unit_or(offset, V3_X), 0);
        input.move[0] = walk.move[0];
        input.move[2] = walk.move[2];
        return input;
    }
    if (input.value != 0 || game->match.phase_ticks < PAUSE_TICKS) return input;
    if (memory->aimed) return command(CMD_SHOOT, 0);

    World world;
    basketball_hall_world(&world);
    Vec3 velocity = V3_ZERO;
    aim_by_arc(&world.ball, (Aim){from, hoop, hand_aim_shot(aim).spin, world.gravity}, aim->elevation, &velocity);
    memory->aimed = true;
    return command(CMD_SET_SPEED, v3_length(velocity) * (1 + memory->error) * 1000);
}

/* Bisection, on whether the ball falls through the rim's height short of the ring in an empty hall. */
static double solve_power(const Practice *practice)
{
    World world;
    basketball_hall_world(&world);
    world_init(&world, world.ball, world.ball_on_ball, world.gravity);
    const Vec3 from = practice->ball.body.position;
    double low = LEAST_POWER, high = MOST_POWER;
    while (high - low > 0.005) {
        Body body = practice_shot(practice, (low + high) / 2);
        while (body.velocity.y > 0 || body.position.y > RIM_Y)
            world_predict_ball(&world, &body);
        const bool short_of_it = body.velocity.y > -1 || v3_floor_distance(from, body.position) <
                                                             v3_floor_distance(from, practice_hoop(practice));
        *(short_of_it ? &low : &high) = (low + high) / 2;
    }
    return low;
}

Input practice_think(Bot *bot, const Game *game)
{
    HandAimBot *memory = BOT_MEMORY(HandAimBot, bot);
    const Practice *practice = practice_state(game);
    const Body *body = &practice->ball.body;
    if (game->match.phase != PHASE_SERVE) return (Input){0};
    plan(memory, bot, &practice->tally);

    const Vec3 offset = v3_flat(v3_sub(memory->spot, body->position));
    if (memory->power == 0 && v3_length(offset) > ON_THE_SPOT) return input_moving(v3_limit(offset, 1), 0);
    if (!body->on_floor || v3_length(body->velocity) > 0.01) return (Input){0};
    if (memory->power == 0) memory->power = clamp(solve_power(practice) * (1 + memory->error), LEAST_POWER, MOST_POWER);

    const double change = memory->power - practice->power;
    return fabs(change) < 0.005 ? (Input){.buttons = BUTTON_A} : (Input){.turn = {input_axis(change * 4)}};
}
