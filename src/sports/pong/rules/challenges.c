#include "sports/pong/rules/challenges.h"

const char *const PONG_CHALLENGE_NAMES[PONG_CHALLENGE_COUNT] = {
    "returns", "smashes", "dashes", "catches", "counters", "signatures", "targets", "bricks", "barrage", "shrinking"};

#define FEED(metres_a_second, least, most) \
    .balls = 1, .feed_ticks = TICKS(1), .speed = (metres_a_second), .nearest = (least), .furthest = (most)

/* clang-format off */
static const ChallengeRules CHALLENGES[PONG_CHALLENGE_COUNT] = {
    [PONG_RETURNS] = {FEED(4.5, 1.6, 3), .speed_gain = 0.05, .is_one_shot = true},
    [PONG_SMASHES] = {FEED(5, 0, 1.5), .is_one_shot = true, .button = BUTTON_A},
    [PONG_DASHES] = {FEED(8, 3.2, 4.4), .is_one_shot = true, .button = BUTTON_B},
    [PONG_CATCHES] = {FEED(5.5, 0, 2), .button = BUTTON_C},
    [PONG_COUNTERS] = {FEED(9.5, 0.4, 1.9), .shot = PONG_SMASH, .is_one_shot = true, .button = BUTTON_A},
    [PONG_SIGNATURES] = {FEED(4.5, 1.6, 2.6), .button = BUTTON_D},
    [PONG_TARGETS] = {FEED(4.5, 1.6, 2.4), .is_one_shot = true, .needs_aim = true},
    [PONG_BRICKS] = {FEED(5, 1.6, 2.4), .button = BUTTON_A, .needs_aim = true},
    [PONG_BARRAGE] = {.balls = 6, .feed_ticks = TICKS(0.6), .speed = 5.5, .speed_gain = 0.17, .nearest = 1.6,
        .furthest = 3.4, .is_one_shot = true},
    [PONG_SHRINKING] = {FEED(5, 1.6, 2.4)},
};
/* clang-format on */

static const double WIDEST_FEED = 4, WIDEST_FEED_BY_POST = 3; /* m from the middle of a side */
static const double FAR_END = 3.6;                            /* m beyond the middle of the table */
static const double SHRINK = 0.94, LEAST_HALF_WIDTH = 0.25;   /* what a return leaves of a paddle; m */
static const double METER_RATE = 1;                           /* signatures a second */

static const double BRICK_LENGTH = 1.2, BRICK_DEPTH = 0.6, MORTAR = 0.12; /* m */
static const double FIRST_ROW = 2.2, FIRST_SIDE_ROW = 3.45;               /* m from the middle */
static const double TOUCHING = 0.03;                                      /* m */

const ChallengeRules *challenge_rules(const Setup *setup)
{
    return &CHALLENGES[setup->challenge];
}

Brick props_brick(int seat_count, int index)
{
    const int column = index % BRICK_COLUMNS, half = BRICK_COLUMNS / 2;
    const double depth = props_brick_row(index) * BRICK_DEPTH;
    const double along = (BRICK_LENGTH - MORTAR) / 2, across = (BRICK_DEPTH - MORTAR) / 2, up = 0.2;
    if (seat_count == 1)
        return (Brick){{(column + 0.5 - half) * BRICK_LENGTH, up, -FIRST_ROW - depth}, {along, up, across}};
    const double side = column < half ? -1 : 1;
    return (Brick){{side * (FIRST_SIDE_ROW + depth), up, (column % half + 0.5 - half / 2.0) * BRICK_LENGTH},
                   {across, up, along}};
}

/* From a ball at `position` to a brick, or infinite if that is broken. */
static double gap_to(const Game *game, int index, Vec3 position)
{
    if (!props_has_brick(&table_state(game)->props, index)) return INFINITY;
    const Brick brick = props_brick(game->match.setup.seat_count, index);
    const Vec3 beyond = {max(fabs(position.x - brick.centre.x) - brick.half_size.x, 0), 0,
                         max(fabs(position.z - brick.centre.z) - brick.half_size.z, 0)};
    return v3_length(beyond) - table_radius(game);
}

void props_add_bricks(World *world, const Game *game)
{
    const Table *table = table_state(game);
    if (!table->props.bricks || pong_shot_is_fast(table->rallies[0].shot)) return;
    const Finish finish = court_finish(SURFACE_BRICK, PERFECT_BOUNCE);
    for (int index = 0; index < BRICK_COUNT && world->shape_count < MAX_SHAPES; index++) {
        if (gap_to(game, index, table->balls[0].body.position) > PONG_TOP_SPEED * TICK_SECONDS) continue;
        const Brick brick = props_brick(game->match.setup.seat_count, index);
        world_add(world, shape_box(brick.centre, brick.half_size, 0, finish));
    }
}

/* Breaks the bricks that the first ball has touched in this tick, and returns how many. A smash ends at a wall. */
static int break_bricks(Game *game, StepContext step)
{
    Table *table = table_state(game);
    const Ball *ball = &table->balls[0];
    const bool pierces = pong_shot_is_fast(table->rallies[0].shot);
    int broken = 0;
    for (int index = 0; index < BRICK_COUNT; index++) {
        bool is_hit = pierces && gap_to(game, index, ball->body.position) < 0;
        for (int contact = 0; contact < ball->waypoint_count; contact++)
            is_hit |= gap_to(game, index, ball->waypoints[contact].position) < TOUCHING;
        if (!is_hit) continue;
        table->props.bricks &= ~(1 << index);
        ADD_EVENT(step, .kind = EVENT_PROP_BROKEN, .seat = table->rallies[0].last_seat,
                  .position = props_brick(game->match.setup.seat_count, index).centre,
                  .points = props_brick_row(index));
        broken++;
    }
    for (const Event *event = step.events->items; event < step.events->items + step.events->count; event++)
        if (event->kind == EVENT_CONTACT && !event_is_hit(event)) table->rallies[0].shot = PONG_PLAIN;
    return broken;
}

/* Puts the target somewhere on the other side of the table. */
static void move_target(Game *game)
{
    Vec3 *target = &table_state(game)->props.target;
    const double across = random_between(&game->match.random, 1.4, 3.4);
    *target = v3(target->x > 0 ? -across : across, 0, game->match.setup.seat_count == 1 ? -1 : 0);
}

Vec3 props_next_aim(const Game *game)
{
    const Props *props = &table_state(game)->props;
    for (int index = 0; index < BRICK_COUNT; index++)
        if (props_has_brick(props, index)) return props_brick(game->match.setup.seat_count, index).centre;
    return props->target;
}

void challenge_start(Game *game)
{
    const Setup *setup = &game->match.setup;
    Table *table = table_state(game);
    for (int ball = 0; ball < table_ball_count(setup); ball++)
        table->rallies[ball].serve_to = ball % challenge_players(setup);
    if (setup->challenge == PONG_BRICKS) table->props.bricks = ALL_BRICKS;
    if (setup->challenge == PONG_TARGETS) move_target(game);
}

Vec3 challenge_feed(Game *game, int seat)
{
    Match *match = &game->match;
    const ChallengeRules *rules = challenge_rules(&match->setup);
    const Paddle *paddle = &table_state(game)->defenders[seat].paddle;
    const double widest = table_has_posts(match) ? WIDEST_FEED_BY_POST : WIDEST_FEED;
    double gap = random_between(&match->random, rules->nearest, rules->furthest);
    if (random_chance(&match->random, 0.5)) gap = -gap;
    if (fabs(paddle->offset + gap) > widest && gap * paddle->offset > 0) gap = -gap;
    const Vec3 arrival = table_place(paddle->side, paddle->line, clamp(paddle->offset + gap, -widest, widest));
    const double speed = rules->speed + rules->speed_gain * match->tick * TICK_SECONDS;
    return v3_scale(v3_unit_or(arrival, V3_Z), min(speed * pong_pace_scale(match->setup.twist), PONG_TOP_SPEED));
}

/* Whether one of a player's events is what the challenge asks for. */
static bool is_counted(const Game *game, const Event *event)
{
    const Match *match = &game->match;
    const bool is_smash = event->kind == EVENT_PADDLE_SMASH;
    switch ((PongChallenge)match->setup.challenge) {
    case PONG_RETURNS:
    case PONG_BARRAGE: return event_is_hit(event) && table_state(game)->rallies[event->ball].hits == 1;
    case PONG_SHRINKING: return event_is_hit(event);
    case PONG_SMASHES:
    case PONG_COUNTERS: return is_smash;
    case PONG_DASHES: return event_is_hit(event) && table_state(game)->defenders[event->seat].moves.dash_ticks > 0;
    case PONG_CATCHES: return event->kind == EVENT_PADDLE_THROW;
    case PONG_SIGNATURES:
        return is_smash && (event->points != PONG_SMASH || signature_is_armed(match, event->seat, TRAIT_SPEED));
    default: return false;
    }
}

/* One return may be several contacts, so a seat counts once, in the tick of the return. */
static bool has_scored(const Game *game, const Events *events, int seat)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->seat != seat || !is_counted(game, event)) continue;
        const TableRally *rally = &table_state(game)->rallies[event->ball];
        if (!event_is_hit(event) || (rally->last_seat == seat && rally->last_hit_tick == game->match.tick)) return true;
    }
    return false;
}

static void judge_player(Game *game, int seat, StepContext step)
{
    Match *match = &game->match;
    Defender *defender = &table_state(game)->defenders[seat];
    const int challenge = match->setup.challenge;
    if (challenge == PONG_CATCHES) defender->moves.catch_ticks = 0;
    if (challenge == PONG_SIGNATURES) signature_earn(match, seat, METER_RATE * TICK_SECONDS, 0, step);
    if (!has_scored(game, step.events, seat)) return;
    match_count(match, seat, step);
    if (challenge == PONG_SHRINKING)
        defender->paddle.half_width = max(defender->paddle.half_width * SHRINK, LEAST_HALF_WIDTH);
}

static void feed_again(Game *game, int ball, int after_seat, StepContext step)
{
    table_return_ball(game, ball, (after_seat + 1) % challenge_players(&game->match.setup), step);
}

/* A wall that has been cleared is built again at the next return, when the ball is well away from it. */
static void judge_props(Game *game, StepContext step)
{
    Match *match = &game->match;
    Table *table = table_state(game);
    const int seat = table->rallies[0].last_seat;
    if (!table_ball_is_flying(table, 0) || seat == NO_SEAT) return;
    if (match->setup.challenge == PONG_BRICKS) {
        if (!table->props.bricks && table->rallies[0].last_hit_tick == match->tick) table->props.bricks = ALL_BRICKS;
        for (int broken = break_bricks(game, step); broken > 0; broken--)
            match_count(match, seat, step);
    } else if (match->setup.challenge == PONG_TARGETS &&
               v3_floor_distance(table->balls[0].body.position, table->props.target) <=
                   TARGET_RADIUS + table_radius(game)) {
        ADD_EVENT(step, .kind = EVENT_PROP_BROKEN, .seat = seat, .position = table->props.target);
        move_target(game);
        match_count(match, seat, step);
        feed_again(game, 0, seat, step);
    }
}

/* The run is over, and the paddles are whole again. */
static void restore_paddles(Game *game)
{
    game->match.count = 0;
    for (int seat = 0; seat < challenge_players(&game->match.setup); seat++) {
        Paddle *paddle = &table_state(game)->defenders[seat].paddle;
        paddle->half_width = paddle_usual_half_width(game, seat);
        paddle->offset = clamp(paddle->offset, paddle->half_width - TABLE_HALF, TABLE_HALF - paddle->half_width);
    }
}

static void judge_ball(Game *game, int ball, StepContext step)
{
    Match *match = &game->match;
    const Table *table = table_state(game);
    const Vec3 position = table->balls[ball].body.position;
    const int against = table_goal_against(game, ball), hitter = table->rallies[ball].last_seat;
    if (against != NO_SEAT) {
        pong_report_goal(match, ball, position, hitter == against ? NO_SEAT : hitter, against, step);
        if (match->setup.challenge == PONG_SHRINKING) restore_paddles(game);
        feed_again(game, ball, against, step);
    } else if (challenge_rules(&match->setup)->is_one_shot && table_ball_is_flying(table, ball) && hitter != NO_SEAT &&
               v3_dot(position, table_side(hitter)) < -FAR_END) {
        feed_again(game, ball, hitter, step);
    }
}

void challenge_judge(Game *game, StepContext step)
{
    Match *match = &game->match;
    for (int seat = 0; seat < challenge_players(&match->setup); seat++)
        judge_player(game, seat, step);
    judge_props(game, step);
    for (int ball = 0; ball < MAX_BALLS; ball++)
        judge_ball(game, ball, step);
    for (int seat = 0; seat < challenge_players(&match->setup); seat++)
        match->score[seat] = match->best_count;
}
