#include "sports/pong/rules/table.h"
#include "sports/pong/rules/challenges.h"
#include "sports/pong/rules/rebound.h"
#include "sports/pong/rules/serve.h"

static const double PADDLE_HALF_WIDTH = 0.8, WIDE_HALF_WIDTH = 1.35;
static const double GROWTH = 3;       /* m/s, of a paddle's half width */
static const double POST_ROOM = 0.15; /* so that two paddles and a post cannot pen a ball in */
static const double WIDEST_SERVE = 22 * DEGREES;
static const int EXTRA_BALL_TICKS = TICKS(0.5);
static const double ATHLETE_LINE = 5.6; /* behind the paddle, off the table's edge */
static const Vec3 MUZZLE = {0, PONG_BALL_RADIUS, 0};

bool table_is_invincible(const Match *match, int seat)
{
    const SeatSetup *seats = match->setup.seats;
    return seats[seat].flawless || (table_are_allies(match, seat, mate_of(seat)) && seats[mate_of(seat)].flawless);
}

TableLayout table_layout(const Setup *setup)
{
    if (setup->twist == TWIST_MOVING_TARGET) return TABLE_CAROUSEL;
    return setup->game == GAME_WALL ? TABLE_PLAIN : (TableLayout)setup->options[PONG_TABLE];
}

int table_ball_count(const Setup *setup)
{
    enum { MORE_BALLS = 2 };
    if (setup->challenge) return challenge_rules(setup)->balls;
    return min_int(setup->ball_count + (setup->twist == TWIST_MANY_BALLS ? MORE_BALLS : 0), MAX_BALLS);
}

static int serve_ticks(const Setup *setup)
{
    return setup->challenge ? challenge_rules(setup)->feed_ticks : SERVE_TICKS;
}

static int side_of(const Game *game, int seat)
{
    return table_side_of(game->match.setup.game, seat);
}

double table_usual_half_width(const Game *game, int seat)
{
    return PADDLE_HALF_WIDTH * moves_paddle_scale(&game->match.setup, seat);
}

void table_world(const Game *game, World *world)
{
    table_base_world(world, table_has_posts(&game->match));
    world->ball.radius = table_radius(game);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const int side = side_of(game, seat);
        if (!table_defends(&game->match, seat)) table_add_wall(world, side, TABLE_HALF);
        if (table_state(game)->defenders[seat].powers.shield == SHIELD_UP)
            table_add_wall(world, side, table_shield_line(game->match.setup.twist));
    }
}

bool table_hit_shield(const Game *game, const Events *events, int seat)
{
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (event->kind == EVENT_CONTACT && event->surface == table_side_surface(side_of(game, seat))) return true;
    return false;
}

void table_start(Game *game)
{
    Match *match = &game->match;
    Table *table = table_state(game);
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        table->defenders[seat].paddle = (Paddle){.seat = seat,
                                                 .side = side_of(game, seat),
                                                 .line = PADDLE_LINE,
                                                 .half_width = table_usual_half_width(game, seat)};
        if (table_is_invincible(match, seat)) table->defenders[seat].powers.shield = SHIELD_UP;
    }

    const int first = random_below(&match->random, match->setup.seat_count);
    for (int ball = 0; ball < table_ball_count(&match->setup); ball++)
        table->rallies[ball].serve_to = (first + ball) % match->setup.seat_count;
    table->launcher = launcher_loaded(table_ball_count(&match->setup));
    table->ticks_until_launch = FIRST_SERVE_TICKS;
    match_enter(match, PHASE_COUNTDOWN);
    if (match->setup.challenge) challenge_start(game);
}

static bool muzzle_is_clear(const Table *table)
{
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (table->rallies[ball].in_play && v3_distance(table->balls[ball].body.position, MUZZLE) < 1) return false;
    return true;
}

static Vec3 serve_velocity(Match *match, int side)
{
    const double angle = random_between(&match->random, -WIDEST_SERVE, WIDEST_SERVE);
    const Vec3 direction = v3_add_scaled(v3_scale(table_side(side), cosine(angle)), table_slide(side), sine(angle));
    return v3_scale(direction, rebound_pace(match->setup.twist, 0));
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
    const int seat = rally->serve_to, side = side_of(game, seat);
    const bool asked = serve_is_requested(match, controls[seat]);
    if (ball >= table_ball_count(&match->setup) && table->ticks_until_launch > EXTRA_BALL_TICKS)
        table->ticks_until_launch = EXTRA_BALL_TICKS;
    if (table->ticks_until_launch > 0) table->ticks_until_launch--;
    if ((table->ticks_until_launch > 0 && !asked) || !muzzle_is_clear(table)) return;

    const Vec3 velocity = match->setup.challenge ? challenge_feed(game, seat) : serve_velocity(match, side);
    ADD_EVENT(step, .kind = EVENT_SERVE, .seat = seat, .ball = ball);
    launcher_fire(&table->launcher, table->balls, MUZZLE, velocity, step);
    *rally = (TableRally){
        .in_play = true, .shot = challenge_rules(&match->setup)->shot, .last_seat = NO_SEAT, .seat_before = NO_SEAT};
    table->ticks_until_launch = serve_ticks(&match->setup);
    if (match->phase == PHASE_SERVE) match_enter(match, PHASE_PLAY);
}

static bool is_in_lane(const Game *game, int ball, const Paddle *paddle)
{
    const Table *table = table_state(game);
    if (!table_ball_is_flying(table, ball)) return false;
    const Body *body = &table->balls[ball].body;
    const double lane = PADDLE_HALF_DEPTH + table_radius(game) + v3_length(body->velocity) * TICK_SECONDS;
    return fabs(v3_dot(body->position, table_side(paddle->side)) - paddle->line) < lane;
}

/* How far a paddle's end may go in one direction: to the wall or post, less room for each ball that is in between. */
static double paddle_limit(const Game *game, const Paddle *paddle, double direction)
{
    double limit = TABLE_HALF - (table_has_posts(&game->match) ? TABLE_POST_RADIUS + POST_ROOM : 0);
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        if (!is_in_lane(game, ball, paddle)) continue;
        const Body *body = &table_state(game)->balls[ball].body;
        const double past_centre = (v3_dot(body->position, table_slide(paddle->side)) - paddle->offset) * direction;
        if (past_centre > paddle->half_width - table_radius(game)) limit -= 2.2 * table_radius(game);
    }
    return limit * direction;
}

/* Grows or shrinks a paddle. It waits while a ball is beside it, and grows away from a wall or post. */
static void resize(Game *game, Defender *defender)
{
    Paddle *paddle = &defender->paddle;
    if (defender->powers.wide_ticks > 0) defender->powers.wide_ticks--;
    const double goal = defender->powers.wide_ticks > 0
                            ? WIDE_HALF_WIDTH
                            : min(paddle->half_width, table_usual_half_width(game, paddle->seat));
    if (goal == paddle->half_width) return;
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (is_in_lane(game, ball, paddle)) return;
    paddle->half_width = approach(paddle->half_width, goal, GROWTH * TICK_SECONDS);
    const double room = paddle_limit(game, paddle, 1) - paddle->half_width;
    paddle->offset = clamp(paddle->offset, -room, room);
}

static void steer(Game *game, int seat, Controls controls, StepContext step)
{
    Defender *defender = &table_state(game)->defenders[seat];
    Paddle *paddle = &defender->paddle;

    const Vec3 slide = table_slide(paddle->side);
    const double wish = clamp(v3_dot(controls.move, slide) * DIAGONAL_GAIN, -1, 1);
    controls.move = v3_scale(slide, wish);
    if (!table_defends(&game->match, seat)) controls.pressed &= (uint8_t) ~(BUTTON_C | BUTTON_D);

    resize(game, defender);
    const bool throws = moves_step(&defender->moves, &game->match, seat, controls, paddle_view(paddle).position, step);
    if (game->match.setup.game == GAME_TEAMS && game->match.signatures[mate_of(seat)].stage == SIGNATURE_WINDING_UP)
        defender->moves.fatigue = 0;
    if (throws || defender->moves.hold_ticks > 0) {
        paddle->speed = 0;
        table_hold_ball(game, seat, throws, step);
    } else {
        paddle_steer(paddle, wish, moves_agility(&defender->moves, &game->match, seat), paddle_limit(game, paddle, -1),
                     paddle_limit(game, paddle, 1));
    }
}

void table_return_ball(Game *game, int ball, int serve_to, StepContext step)
{
    assert(ball_is_valid(ball) && table_state(game)->rallies[ball].in_play);
    Table *table = table_state(game);
    table->rallies[ball] = (TableRally){.serve_to = serve_to};
    if (ball < table_ball_count(&game->match.setup)) launcher_take_back(&table->launcher, ball, step);
    for (int other = 0; other < MAX_BALLS; other++)
        if (table->rallies[other].in_play) return;
    table->ticks_until_launch = serve_ticks(&game->match.setup);
    match_enter(&game->match, PHASE_SERVE);
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        moves_rest(&table->defenders[seat].moves);
}

int table_goal_against(const Game *game, int ball)
{
    assert(ball_is_valid(ball));
    for (int seat = 0; seat < game->match.setup.seat_count && table_state(game)->rallies[ball].in_play; seat++)
        if (v3_dot(table_state(game)->balls[ball].body.position, table_side(side_of(game, seat))) >=
            TABLE_HALF + table_radius(game))
            return seat;
    return NO_SEAT;
}

void table_step(Game *game, const Controls controls[], StepContext step)
{
    serve_count_down(&game->match, step);
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        steer(game, seat, controls[seat], step);
    run_launcher(game, controls, step);
    table_fly_balls(game, step);
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        paddle_advance(&table_state(game)->defenders[seat].paddle);
}

/* A giant ball is raised to rest on the table. */
static BallView view_of(const Game *game, const Ball *ball)
{
    BallView view = ball_view(ball, table_radius(game));
    const double lift = view.radius - PONG_BALL_RADIUS;
    view.position.y += lift;
    for (int i = 0; i < view.waypoint_count; i++)
        view.waypoints[i].position.y += lift;
    return view;
}

static void draw_waiting_ball(const Game *game, Frame *frame)
{
    const Table *table = table_state(game);
    const int next = launcher_next(&table->launcher);
    if (next == NO_BALL) return;

    const int seat = table->rallies[next].serve_to;
    const double remaining = ramp(table->ticks_until_launch, 0, serve_ticks(&game->match.setup));
    ADD_MARKER(frame, .kind = MARKER_LAUNCH, .seat = seat, .position = V3_ZERO, .radius = 0.9, .remaining = remaining);
    if (frame->phase == PHASE_PLAY) return;

    frame->turn = seat;
    Ball waiting = table->balls[next];
    ball_place(&waiting, v3(0, PONG_BALL_RADIUS, 0), V3_ZERO);
    frame->balls[next] = view_of(game, &waiting);
    frame->balls[next].carried = true;
    frame->balls[next].size = ease(remaining, 1, 0.75);
}

void table_draw(const Game *game, Frame *frame)
{
    const Table *table = table_state(game);
    frame->counts_lives = table_counts_lives(&game->match);
    frame->best_rally = table->best_rally;
    pong_frame(frame)->layout = table_layout(&game->match.setup);
    pong_frame(frame)->props = table->props;
    serve_draw(&game->match, frame);

    for (int seat = 0; seat < frame->seat_count; seat++) {
        const Defender *defender = &table->defenders[seat];
        const Vec3 slide = table_slide(defender->paddle.side);
        const Vec3 feet =
            v3_add_scaled(v3_scale(table_side(defender->paddle.side), ATHLETE_LINE), slide, defender->paddle.offset);
        moves_draw(&defender->moves, &game->match, frame, seat, feet, v3_scale(slide, defender->paddle.speed));
        frame->seats[seat].bat = paddle_view(&defender->paddle);
        PaddleView *paddle = &pong_frame(frame)->paddles[seat];
        paddle->bumper = !table_defends(&game->match, seat);
        if (defender->moves.hold_ticks > 0) paddle->aim = table_throw_direction(game, seat);
        paddle->shielded = defender->powers.shield == SHIELD_UP;
        paddle->curves = defender->powers.curves > 0;
    }
    if (frame->phase == PHASE_OVER) return;

    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const TableRally *rally = &table->rallies[ball];
        if (!rally->in_play) continue;
        frame->balls[ball] = view_of(game, &table->balls[ball]);
        frame->balls[ball].seat = rally->last_seat;
        frame->balls[ball].on_fire = pong_shot_is_fast(rally->shot) && rally->shot != PONG_HOOK;
        frame->balls[ball].carried = rally->shot == PONG_CATCH;
        pong_frame(frame)->shots[ball] = rally->shot;
        if (rally->hits > frame->rally) frame->rally = rally->hits;
    }
    draw_waiting_ball(game, frame);
}

void table_hash(Hash *hash, const Game *game)
{
    const Table *table = table_state(game);
    for (const Defender *defender = table->defenders; defender < table->defenders + MAX_SEATS; defender++) {
        paddle_hash(hash, &defender->paddle);
        moves_hash(hash, &defender->moves);
        HASH_NUMBERS(hash, defender->powers.wide_ticks, defender->powers.curves, defender->powers.shield);
    }
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const TableRally *rally = &table->rallies[ball];
        ball_hash(hash, &table->balls[ball]);
        HASH_NUMBERS(hash, rally->in_play, rally->shot, rally->speed, rally->curved, rally->serve_to, rally->hits,
                     rally->last_seat, rally->seat_before, rally->last_hit_tick);
    }
    launcher_hash(hash, &table->launcher);
    HASH_NUMBERS(hash, table->ticks_until_launch, table->best_rally, table->pickup.on_table, table->pickup.kind,
                 table->pickup.ticks, table->props.bricks);
    HASH_VECTORS(hash, table->pickup.position, table->props.target);
}
