#include "sports/pong/rules/table.h"
#include "sports/pong/rules/challenges.h"
#include "sports/pong/rules/serve.h"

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

void table_start(Game *game)
{
    Match *match = &game->match;
    Table *table = table_state(game);
    const bool practises = match->setup.game == GAME_WALL && setup_flag(&match->setup, PONG_WALL_PRACTICE);
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        const int index = pong_score_index(match->setup.game, seat), start = match->setup.start_scores[index];
        match->score[index] = start == 0 && table_counts_lives(match) ? table_target(match) : start;
        table->defenders[seat].paddle = (Paddle){.seat = seat,
                                                 .side = table_side_of(match->setup.game, seat),
                                                 .line = PADDLE_LINE,
                                                 .half_width = paddle_usual_half_width(game, seat)};
        if (practises || table_is_invincible(match, seat)) table->defenders[seat].powers.shield = SHIELD_UP;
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
    return v3_scale(table_place(side, cosine(angle), sine(angle)), table_pace(match->setup.twist, 0));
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
    const int seat = rally->serve_to, side = table->defenders[seat].paddle.side;
    const bool asked = serve_is_requested(match, controls[seat]);
    if (ball >= table_ball_count(&match->setup))
        table->ticks_until_launch = min_int(table->ticks_until_launch, EXTRA_BALL_TICKS);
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

void table_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    if (match->phase == PHASE_OVER) return;
    serve_count_down(match, step);
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        paddle_steer(game, seat, controls[seat], step);
    run_launcher(game, controls, step);
    table_fly_balls(game, step);
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        Paddle *paddle = &table_state(game)->defenders[seat].paddle;
        paddle->offset += paddle->speed * TICK_SECONDS;
    }
    (match->setup.challenge ? challenge_judge : table_judge_goals)(game, step_at_end(step));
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
    ball_place(&waiting, MUZZLE, V3_ZERO);
    frame->balls[next] = view_of(game, &waiting);
    frame->balls[next].carried = true;
    frame->balls[next].size = ease(remaining, 1, 0.75);
}

void table_draw(const Game *game, Frame *frame)
{
    const Table *table = table_state(game);
    const Setup *setup = &game->match.setup;
    frame->counts_lives = table_counts_lives(&game->match);
    frame->target = table_target(&game->match);
    if (setup->game == GAME_WALL) frame->ranked = !setup_flag(setup, PONG_WALL_PRACTICE) && setup->start_scores[0] == 0;
    frame->best_rally = table->best_rally;
    pong_frame(frame)->layout = table_layout(setup);
    pong_frame(frame)->props = table->props;
    serve_draw(&game->match, frame);

    for (int seat = 0; seat < frame->seat_count; seat++) {
        const Defender *defender = &table->defenders[seat];
        const int side = defender->paddle.side;
        moves_draw(&defender->moves, &game->match, frame, seat,
                   table_place(side, ATHLETE_LINE, defender->paddle.offset),
                   v3_scale(table_slide(side), defender->paddle.speed));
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
        moves_draw_shot(frame, ball, rally->shot, rally->last_seat);
        frame->rally = max_int(frame->rally, rally->hits);
    }
    draw_waiting_ball(game, frame);
    if (setup->game != GAME_WALL && !setup->challenge && !frame->counts_lives) serve_draw_game_point(frame);
    const Pickup *pickup = &table->pickup;
    if (pickup->on_table)
        ADD_MARKER(frame, .kind = MARKER_PICKUP, .seat = NO_SEAT, .position = pickup->position, .radius = PICKUP_RADIUS,
                   .remaining = ramp(pickup->ticks, PICKUP_TICKS, 0), .variant = (int)pickup->kind);
}

void table_hash(Hash *hash, const Game *game)
{
    const Table *table = table_state(game);
    for (const Defender *defender = table->defenders; defender < table->defenders + MAX_SEATS; defender++) {
        const Paddle *paddle = &defender->paddle;
        HASH_NUMBERS(hash, paddle->seat, paddle->side, paddle->line, paddle->half_width, paddle->offset, paddle->speed);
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
