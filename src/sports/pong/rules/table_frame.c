/* What the outside sees of the table: its frame and its hash. */
#include "sports/pong/rules/table.h"

static void draw_waiting_ball(const Table *table, Frame *frame)
{
    const int next = launcher_next(&table->launcher);
    if (next == NO_BALL) return;

    const int seat = table->rallies[next].serve_to;
    const double remaining = ramp(table->ticks_until_launch, 0, TABLE_LAUNCH_TICKS);
    frame_add_marker(frame, (Marker){MARKER_LAUNCH, seat, V3_ZERO, 0.9, .remaining = remaining});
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
        paddle->charge = ramp(defender->smash_ticks, SMASH_REST_TICKS - SMASH_ARMED_TICKS, SMASH_REST_TICKS);
        paddle->shielded = defender->powers.shield == SHIELD_UP;
        paddle->curves = defender->powers.curves > 0;
    }
    if (frame->phase == PHASE_OVER) return;

    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const BallRally *ball_rally = &table->rallies[ball];
        if (!ball_rally->in_play) continue;
        frame->balls[ball] = ball_view(&table->balls[ball], PONG_BALL_RADIUS);
        frame->balls[ball].seat = ball_rally->last_seat;
        frame->balls[ball].on_fire = ball_rally->smashed;
        if (ball_rally->hits > frame->rally) frame->rally = ball_rally->hits;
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
        const BallRally *ball_rally = &table->rallies[ball];
        ball_hash(hash, &table->balls[ball]);
        HASH_NUMBERS(hash, ball_rally->in_play, ball_rally->smashed, ball_rally->curved, ball_rally->serve_to,
                     ball_rally->hits, ball_rally->last_seat, ball_rally->seat_before, ball_rally->last_hit_tick);
    }
    launcher_hash(hash, &table->launcher);
    HASH_NUMBERS(hash, table->ticks_until_launch, table->best_rally, table->pickup.on_table, table->pickup.kind,
                 table->pickup.ticks);
    hash_vec3(hash, table->pickup.position);
}
