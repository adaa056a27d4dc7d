/* The bots of `classic` and `practice` walk to a spot, solve the shot, and get its strength a little wrong. */
#include "engine/physics/aim.h"
#include "sports/shootout/rules/classic.h"
#include "sports/shootout/rules/practice.h"
#include "sports/shootout/rules/shooter_bot.h"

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
        memory->spot = bot_random_spot(&bot->random);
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

    Vec3 velocity = V3_ZERO;
    aim_by_arc(&BASKETBALL, (Aim){from, hoop, classic_shot(aim).spin, GRAVITY}, aim->elevation, &velocity);
    memory->aimed = true;
    return command(CMD_SET_SPEED, v3_length(velocity) * (1 + memory->error) * 1000);
}

/* Bisection, on whether the ball falls through the rim's height short of the ring in an empty hall. */
static double solve_power(const Practice *practice)
{
    World world;
    basketball_empty_world(&world);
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
