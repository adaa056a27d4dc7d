/* The open court's bot puts its racket in the ball's path, angled to send it to the front wall. Seats take turns. */
#include "sports/squash/rules/open.h"

typedef struct {
    int ball, tick; /* the one that it means to meet, and when */
    Vec3 place, facing;
    Vec3 error;
    int turns_seen[MAX_BALLS], noticed_at[MAX_BALLS];
} OpenBot;

static const int LOOK_AHEAD_TICKS = TICKS(2.5), PLAN_INTERVAL = TICKS(0.1), ROTATION_INTERVAL = TICKS(10);
static const uint64_t SHARED_STREAM = 2 * MAX_SEATS + 1; /* past the streams of each seat's Bot */
static const double AIM_HEIGHT = 0.45;                   /* of the front wall */
static const double MISJUDGEMENT_SCALE = 0.3;            /* a free racket misjudges less than a running player */

/* The middle of the front wall, or a brick on it. Each ball goes for a different one, lest a hard one hold it up. */
static Vec3 target_for(const Game *game, const SquashCourt *court, int ball)
{
    const OpenCourt *open = open_state(game);
    Vec3 target = v3(0, AIM_HEIGHT * court->height, 0);
    for (int turn = 0; turn < panels_count(open->bricks); turn++) {
        const int brick =
            (turn + open->balls[ball].cut + ball + open->rallies[ball].rally) % panels_count(open->bricks);
        if (panel_is_lit(open->bricks, brick)) target = panel_centre(open->bricks, brick, court->half_x);
    }
    return v3(target.x, target.y, -court->half_z);
}

/* The facing that mirrors a ball toward a target, at the speed that it will have. */
static Vec3 facing_for(const OpenRules *rules, int seat, const Body *body, Vec3 target)
{
    const double speed = v3_length(body->velocity) * sqrt(rules->ball_energy * open_rules_gain(rules, seat));
    const Vec3 offset = v3_sub(target, body->position);
    Vec3 lifted = offset;
    for (int round = 0; round < 3; round++)
        lifted.y = min(offset.y + rules->gravity * square(v3_length(lifted) / speed) / 2, -1.1 * offset.z);
    return v3_unit_or(v3_sub(v3_unit_or(lifted, V3_UP), v3_unit_or(body->velocity, V3_Z)), V3_UP);
}

/* Finds the best time to meet a ball: soon, at a fair height, and within reach. Returns its cost. */
static double plan_for(OpenBot *plan, const Game *game, int seat, int ball)
{
    OpenRules rules = open_rules_of(&game->match.setup);
    const Racket *racket = &open_state(game)->rackets[seat];
    World world;
    open_rules_world(&rules, &world);
    Body body = open_state(game)->balls[ball].body;
    double best = INFINITY;
    for (int tick = 1;
         tick < LOOK_AHEAD_TICKS && fabs(body.position.x) < rules.court.half_x && body.position.z < rules.court.half_z;
         tick++) {
        world_predict_ball(&world, &body);
        if (body.velocity.z < 1 || body.position.y < 0.25 || body.position.y > rules.court.height - 0.3) continue;

        const double seconds = tick * TICK_SECONDS;
        const double late_by = v3_distance(body.position, racket->position) / racket->top_speed + 0.15 - seconds;
        const double cost = 20 * max(late_by, 0) + seconds + 0.4 * fabs(body.position.z - 0.1 * rules.court.half_z);
        if (cost >= best) continue;
        best = cost;
        plan->ball = ball;
        plan->tick = game->match.tick + tick;
        plan->place = body.position;
        plan->facing = facing_for(&rules, seat, &body, target_for(game, &rules.court, ball));
    }
    return best;
}

/* The seat that takes the first ball, and the leftmost place. Every seat's bot draws the same one. */
static int first_seat(const Setup *setup)
{
    Random random = random_seeded(setup->seed, SHARED_STREAM);
    return random_below(&random, setup->seat_count);
}

/* Those who wait near the middle are hit by more balls, so the seats take those places in turn. */
static Vec3 waiting_place(const Match *match, int seat)
{
    const int seats = match->setup.seat_count;
    const int place = (seat + seats - first_seat(&match->setup) + match->tick / ROTATION_INTERVAL) % seats;
    return v3(0.8 * place - 0.4 * (seats - 1), 1, 0.45 * open_rules_of(&match->setup).court.half_z);
}

static void choose_ball(OpenBot *memory, Bot *bot, const Game *game)
{
    const int seats = game->match.setup.seat_count, was = memory->tick > game->match.tick ? memory->ball : NO_BALL;
    double best = INFINITY;
    memory->tick = 0;
    for (int ball = 0; ball < game->match.setup.ball_count; ball++) {
        const OpenRally *rally = &open_state(game)->rallies[ball];
        const int launched_to = first_seat(&game->match.setup) + open_state(game)->balls[ball].cut - 1 + ball;
        const int due = rally->last_seat == NO_SEAT ? launched_to : rally->last_seat + 1;
        if (!rally->in_play || due % seats != bot->seat || game->match.tick < memory->noticed_at[ball]) continue;
        OpenBot plan = *memory;
        const double cost = plan_for(&plan, game, bot->seat, ball);
        if (cost >= best) continue;
        best = cost;
        *memory = plan;
    }
    if (memory->tick == 0 || memory->ball == was) return;
    memory->error.x = random_spread(&bot->random, MISJUDGEMENT_SCALE * bot->skill.misjudgement);
    memory->error.y = random_spread(&bot->random, MISJUDGEMENT_SCALE * bot->skill.misjudgement);
}

Input open_think(Bot *bot, const Game *game)
{
    OpenBot *memory = BOT_MEMORY(OpenBot, bot);
    const Racket *racket = &open_state(game)->rackets[bot->seat];
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const int turns = open_state(game)->balls[ball].cut + open_state(game)->rallies[ball].rally;
        if (turns != memory->turns_seen[ball]) memory->noticed_at[ball] = game->match.tick + bot->skill.reaction_ticks;
        memory->turns_seen[ball] = turns;
    }
    const bool committed = memory->tick + 3 > game->match.tick && memory->tick < game->match.tick + TICKS(0.25);
    if (!committed && game->match.tick % PLAN_INTERVAL == 0) choose_ball(memory, bot, game);

    const bool planned = memory->tick + 3 > game->match.tick && memory->tick > 0;
    const Vec3 home = waiting_place(&game->match, bot->seat);
    const Vec3 offset = v3_sub(planned ? v3_add(memory->place, memory->error) : home, racket->position),
               facing = racket_facing(racket);
    Input input = input_moving(v3_limit(v3_scale(offset, 12 / racket->top_speed), 1), 0);
    input.turn[0] = input_axis(planned ? 15 * (memory->facing.y - facing.y) : 0);
    input.turn[1] = input_axis(planned ? 15 * (facing.x - memory->facing.x) : 0);
    return input;
}
