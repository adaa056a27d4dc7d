#include "sports/pong/rules/table.h"
#include "sports/pong/rules/rebound.h"

static const double PADDLE_LINE = 4.55, PADDLE_HALF_WIDTH = 0.8, WIDE_HALF_WIDTH = 1.35;
static const double GROWTH = 3;       /* m/s, of a paddle's half width */
static const double POST_ROOM = 0.15; /* so that two paddles and a post cannot pen a ball in */
static const double WIDEST_SERVE = 22 * DEGREES;
static const int QUICKEST_SERVE = TICKS(0.4); /* so that a late smash does not serve the next ball */
static const int EXTRA_BALL_TICKS = TICKS(0.5);
static const int SAME_HIT_TICKS = TICKS(0.25), RATTLE_TICKS = TICKS(0.12);
static const Vec3 MUZZLE = {0, PONG_BALL_RADIUS, 0};

bool table_counts_lives(const Match *match)
{
    return match->setup.seat_count > 2;
}

bool table_defends(const Match *match, int seat)
{
    return seat < match->setup.seat_count && (!table_counts_lives(match) || match->score[seat] > 0);
}

static bool is_armed(const Defender *defender)
{
    return defender->smash_ticks > SMASH_COOLDOWN_TICKS - SMASH_ARMED_TICKS;
}

void table_world(const Game *game, World *world)
{
    table_base_world(world, table_counts_lives(&game->match));
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!table_defends(&game->match, seat)) table_add_wall(world, seat, TABLE_HALF);
        if (table_state(game)->defenders[seat].powers.shield == SHIELD_UP) table_add_wall(world, seat, SHIELD_LINE);
    }
}

bool table_hit_shield(const Events *events, int seat)
{
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (event->kind == EVENT_CONTACT && event->surface == table_side_surface(seat)) return true;
    return false;
}

bool table_serve_requested(const Match *match, Controls controls)
{
    return match->phase == PHASE_SERVE && match->phase_ticks > QUICKEST_SERVE && (controls.pressed & BUTTON_A);
}

void table_start(Game *game)
{
    Match *match = &game->match;
    Table *table = table_state(game);
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        table->defenders[seat].paddle = (Paddle){.seat = seat, .line = PADDLE_LINE, .half_width = PADDLE_HALF_WIDTH};
        /* No paddle can reach every ball, least of all two at once. */
        if (match->setup.seats[seat].flawless) table->defenders[seat].powers.shield = SHIELD_UP;
    }

    const int first = random_below(&match->random, match->setup.seat_count);
    for (int ball = 0; ball < match->setup.ball_count; ball++)
        table->rallies[ball].serve_to = (first + ball) % match->setup.seat_count;
    table->launcher = launcher_loaded(match->setup.ball_count);
    table->ticks_until_launch = TABLE_FIRST_LAUNCH_TICKS;
    match_enter(match, PHASE_SERVE);
}

static bool muzzle_is_clear(const Table *table)
{
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (table->rallies[ball].in_play && v3_distance(table->balls[ball].body.position, MUZZLE) < 1) return false;
    return true;
}

static void run_launcher(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    Table *table = table_state(game);
    const int ball = launcher_next(&table->launcher);
    if (ball == NO_BALL) return;

    TableRally *rally = &table->rallies[ball];
    while (!table_defends(match, rally->serve_to))
        rally->serve_to = random_below(&match->random, match->setup.seat_count);
    const int seat = rally->serve_to;
    const bool asked = table_serve_requested(match, controls[seat]);
    if (ball >= match->setup.ball_count && table->ticks_until_launch > EXTRA_BALL_TICKS)
        table->ticks_until_launch = EXTRA_BALL_TICKS;
    if (table->ticks_until_launch > 0) table->ticks_until_launch--;
    if ((table->ticks_until_launch > 0 && !asked) || !muzzle_is_clear(table)) return;

    const double angle = random_between(&match->random, -WIDEST_SERVE, WIDEST_SERVE);
    const Vec3 direction = v3_add_scaled(v3_scale(table_side(seat), cosine(angle)), table_slide(seat), sine(angle));
    ADD_EVENT(step, .kind = EVENT_SERVE, .seat = seat, .ball = ball);
    launcher_fire(&table->launcher, table->balls, MUZZLE, v3_scale(direction, rebound_pace(0)), step);
    *rally = (TableRally){.in_play = true, .last_seat = NO_SEAT, .seat_before = NO_SEAT};
    table->ticks_until_launch = TABLE_LAUNCH_TICKS;
    if (match->phase == PHASE_SERVE) match_enter(match, PHASE_PLAY);
}

static bool is_in_lane(const Table *table, int ball, const Paddle *paddle)
{
    const Body *body = &table->balls[ball].body;
    const double lane = PADDLE_HALF_DEPTH + PONG_BALL_RADIUS + v3_length(body->velocity) * TICK_SECONDS;
    return table->rallies[ball].in_play && fabs(v3_dot(body->position, table_side(paddle->seat)) - paddle->line) < lane;
}

/* How far a paddle's end may go in one direction: to the wall or post, less room for each ball that is in between. */
static double paddle_limit(const Game *game, const Paddle *paddle, double direction)
{
    double limit = TABLE_HALF - (table_counts_lives(&game->match) ? TABLE_POST_RADIUS + POST_ROOM : 0);
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const Body *body = &table_state(game)->balls[ball].body;
        const double past_centre = (v3_dot(body->position, table_slide(paddle->seat)) - paddle->offset) * direction;
        if (is_in_lane(table_state(game), ball, paddle) && past_centre > paddle->half_width - PONG_BALL_RADIUS)
            limit -= 2.2 * PONG_BALL_RADIUS;
    }
    return limit * direction;
}

/* Grows or shrinks a paddle. It waits while a ball is beside it, and grows away from a wall or post. */
static void resize(Game *game, Defender *defender)
{
    Paddle *paddle = &defender->paddle;
    if (defender->powers.wide_ticks > 0) defender->powers.wide_ticks--;
    const double goal = defender->powers.wide_ticks > 0 ? WIDE_HALF_WIDTH : min(paddle->half_width, PADDLE_HALF_WIDTH);
    if (goal == paddle->half_width) return;
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (is_in_lane(table_state(game), ball, paddle)) return;
    paddle->half_width = approach(paddle->half_width, goal, GROWTH * TICK_SECONDS);
    const double room = paddle_limit(game, paddle, 1) - paddle->half_width;
    paddle->offset = clamp(paddle->offset, -room, room);
}

static void steer(Game *game, int seat, Controls controls, StepContext step)
{
    Defender *defender = &table_state(game)->defenders[seat];
    Paddle *paddle = &defender->paddle;

    resize(game, defender);
    const double wish = v3_dot(controls.move, table_slide(seat)) * DIAGONAL_GAIN;
    paddle_steer(paddle, wish, paddle_limit(game, paddle, -1), paddle_limit(game, paddle, 1));

    if (defender->smash_ticks > 0) defender->smash_ticks--;
    if (defender->smash_ticks == 0 && (controls.pressed & BUTTON_A) && game->match.phase == PHASE_PLAY) {
        defender->smash_ticks = SMASH_COOLDOWN_TICKS;
        match_cue(step, EVENT_SWING, seat, paddle_view(paddle).position);
    }
}

/* What the rebound rule needs while the balls are being stepped. */
typedef struct {
    Game *game;
    const int *numbers;
} ReboundContext;

static void apply_rebound_rule(void *context, Impact *impact)
{
    const ReboundContext *rebound = context;
    Match *match = &rebound->game->match;
    Table *table = table_state(rebound->game);
    const int seat = impact->shape->finish.owner;
    if (seat == NO_SEAT || !rebound_is_return(&table->defenders[seat].paddle, impact)) {
        rebound_reflect(impact);
        return;
    }

    Defender *defender = &table->defenders[seat];
    TableRally *rally = &table->rallies[rebound->numbers[impact->body]];
    if (rally->last_seat != NO_SEAT && rally->last_seat != seat && match->tick - rally->last_hit_tick < RATTLE_TICKS) {
        rebound_out_of_corner(impact);
        return;
    }
    if (rally->last_seat != seat || match->tick - rally->last_hit_tick > SAME_HIT_TICKS) {
        if (rally->last_seat != seat) rally->seat_before = rally->last_seat;
        rally->last_seat = seat;
        rally->last_hit_tick = match->tick;
        rally->smashed = is_armed(defender);
        if (++rally->hits > table->best_rally) table->best_rally = rally->hits;
        defender->hits++;
        rally->curved = defender->powers.curves > 0;
        defender->powers.curves -= rally->curved;
        if (rally->smashed) match_call(match, seat, CALL_SMASH, 0, impact->position);
        if (rally->smashed) defender->smash_ticks = 0;
    }
    rebound_return(&defender->paddle, rally->hits, rally->smashed, impact);
    for (int other = 0; other < MAX_SEATS; other++)
        if (other / 2 != seat / 2 && table_defends(match, other))
            rebound_spare_neighbour(&defender->paddle, other, match->score[seat] - match->score[other], impact);
    if (rally->curved) rebound_add_curve(&defender->paddle, impact);
}

static void move_balls(Game *game, StepContext step)
{
    Table *table = table_state(game);
    int numbers[MAX_BALLS], count = 0;
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (table->rallies[ball].in_play) numbers[count++] = ball;

    World world;
    ReboundContext rebound = {game, numbers};
    table_world(game, &world);
    world.rebound_rule = (ReboundRule){apply_rebound_rule, &rebound};
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        world_add(&world, paddle_shape(&table->defenders[seat].paddle));
    balls_step(&world, table->balls, numbers, count, step);

    for (int i = 0; i < step.events->count; i++) {
        Event *event = &step.events->items[i];
        if (event->kind != EVENT_CONTACT) continue;
        if (event->surface == SURFACE_PADDLE) event->power = table->rallies[event->ball].smashed ? 1 : 0.5;
        if (event->surface == SURFACE_BALL) rebound_keep_moving(&table->balls[event->ball].body, event);
    }
}

void table_return_ball(Game *game, int ball, int serve_to, StepContext step)
{
    assert(ball_is_valid(ball) && table_state(game)->rallies[ball].in_play);
    Table *table = table_state(game);
    table->rallies[ball] = (TableRally){.serve_to = serve_to};
    if (ball < game->match.setup.ball_count) launcher_take_back(&table->launcher, ball, step);
    for (int other = 0; other < MAX_BALLS; other++)
        if (table->rallies[other].in_play) return;
    table->ticks_until_launch = TABLE_LAUNCH_TICKS;
    match_enter(&game->match, PHASE_SERVE);
}

int table_goal_against(const Game *game, int ball)
{
    assert(ball_is_valid(ball));
    for (int seat = 0; seat < game->match.setup.seat_count && table_state(game)->rallies[ball].in_play; seat++)
        if (v3_dot(table_state(game)->balls[ball].body.position, table_side(seat)) >= TABLE_HALF + PONG_BALL_RADIUS)
            return seat;
    return NO_SEAT;
}

void table_step(Game *game, const Controls controls[], StepContext step)
{
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        steer(game, seat, controls[seat], step);
    run_launcher(game, controls, step);
    move_balls(game, step);
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        paddle_advance(&table_state(game)->defenders[seat].paddle);
}

static void draw_waiting_ball(const Table *table, Frame *frame)
{
    const int next = launcher_next(&table->launcher);
    if (next == NO_BALL) return;

    const int seat = table->rallies[next].serve_to;
    const double remaining = ramp(table->ticks_until_launch, 0, TABLE_LAUNCH_TICKS);
    ADD_MARKER(frame, .kind = MARKER_LAUNCH, .seat = seat, .position = V3_ZERO, .radius = 0.9, .remaining = remaining);
    if (frame->phase != PHASE_SERVE) return;

    frame->turn = seat;
    Ball waiting = table->balls[next];
    ball_place(&waiting, v3(0, PONG_BALL_RADIUS, 0), V3_ZERO);
    frame->balls[next] = ball_view(&waiting, PONG_BALL_RADIUS);
    frame->balls[next].carried = true;
    frame->balls[next].size = ease(remaining, 1, 0.75);
}

void table_draw(const Game *game, Frame *frame)
{
    const Table *table = table_state(game);
    frame->counts_lives = table_counts_lives(&game->match);

    frame->best_rally = table->best_rally;

    for (int seat = 0; seat < frame->seat_count; seat++) {
        const Defender *defender = &table->defenders[seat];
        SeatView *view = &frame->seats[seat];
        view->hits = defender->hits;
        view->winners = defender->goals;
        view->bat = paddle_view(&defender->paddle);
        PaddleView *paddle = &pong_frame(frame)->paddles[seat];
        paddle->bumper = !table_defends(&game->match, seat);
        paddle->charge = ramp(defender->smash_ticks, SMASH_COOLDOWN_TICKS - SMASH_ARMED_TICKS, SMASH_COOLDOWN_TICKS);
        paddle->shielded = defender->powers.shield == SHIELD_UP;
        paddle->curves = defender->powers.curves > 0;
    }
    if (frame->phase == PHASE_OVER) return;

    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const TableRally *rally = &table->rallies[ball];
        if (!rally->in_play) continue;
        frame->balls[ball] = ball_view(&table->balls[ball], PONG_BALL_RADIUS);
        frame->balls[ball].seat = rally->last_seat;
        frame->balls[ball].on_fire = rally->smashed;
        if (rally->hits > frame->rally) frame->rally = rally->hits;
    }
    draw_waiting_ball(table, frame);
}

void table_hash(Hash *hash, const Game *game)
{
    const Table *table = table_state(game);
    for (const Defender *defender = table->defenders; defender < table->defenders + MAX_SEATS; defender++) {
        paddle_hash(hash, &defender->paddle);
        HASH_NUMBERS(hash, defender->smash_ticks, defender->hits, defender->goals, defender->powers.wide_ticks,
                     defender->powers.curves, defender->powers.shield);
    }
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const TableRally *rally = &table->rallies[ball];
        ball_hash(hash, &table->balls[ball]);
        HASH_NUMBERS(hash, rally->in_play, rally->smashed, rally->curved, rally->serve_to, rally->hits,
                     rally->last_seat, rally->seat_before, rally->last_hit_tick);
    }
    launcher_hash(hash, &table->launcher);
    HASH_NUMBERS(hash, table->ticks_until_launch, table->best_rally, table->pickup.on_table, table->pickup.kind,
                 table->pickup.ticks);
    hash_vec3(hash, table->pickup.position);
}
