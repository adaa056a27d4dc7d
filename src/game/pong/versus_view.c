/* What the outside sees of pong `versus`: its frame and its hash. */
#include "game/game.h"

static void draw_waiting_ball(const Versus *versus, Frame *frame)
{
    const int next = launcher_next(&versus->launcher);
    if (next == NO_BALL) return;

    const int seat = versus->volleys[next].serve_to;
    const double remaining = ramp(versus->ticks_until_launch, 0, VERSUS_LAUNCH_TICKS);
    frame_add_marker(frame, (Marker){MARKER_LAUNCH, seat, V3_ZERO, 0.9, remaining});
    if (frame->phase != PHASE_SERVE) return;

    frame->turn = seat;
    Ball waiting = versus->balls[next];
    ball_place(&waiting, v3(0, PONG_BALL_RADIUS, 0), V3_ZERO);
    frame->balls[next] = ball_view(&waiting, PONG_BALL_RADIUS);
    frame->balls[next].carried = true;
    frame->balls[next].size = ease(remaining, 1, 0.75);
}

void versus_draw(const Game *game, Frame *frame)
{
    const Versus *versus = &game->versus;
    frame->counts_lives = versus_counts_lives(&game->match);
    frame->target = frame->counts_lives ? VERSUS_LIVES : VERSUS_POINTS;
    frame->best_rally = versus->best_rally;

    for (int seat = 0; seat < frame->seat_count; seat++) {
        const Defender *defender = &versus->defenders[seat];
        SeatView *view = &frame->seats[seat];
        view->hits = defender->hits;
        view->winners = defender->goals;
        view->paddle = paddle_view(&defender->paddle);
        view->paddle.bumper = !versus_defends(&game->match, seat);
        view->paddle.charge = ramp(defender->smash_ticks, SMASH_REST_TICKS - SMASH_ARMED_TICKS, SMASH_REST_TICKS);
        if (view->score == VERSUS_POINTS - 1 && frame->phase != PHASE_OVER) frame->game_point = seat;
    }
    if (frame->phase == PHASE_OVER) return;

    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const Volley *volley = &versus->volleys[ball];
        if (!volley->in_play) continue;
        frame->balls[ball] = ball_view(&versus->balls[ball], PONG_BALL_RADIUS);
        frame->balls[ball].seat = volley->last_seat;
        frame->balls[ball].on_fire = volley->smashed;
        if (volley->hits > frame->rally) frame->rally = volley->hits;
    }
    draw_waiting_ball(versus, frame);
}

void versus_hash(Hash *hash, const Game *game)
{
    const Versus *versus = &game->versus;
    for (int seat = 0; seat < game->match.setup.seat_count; seat++) {
        paddle_hash(hash, &versus->defenders[seat].paddle);
        hash_int(hash, versus->defenders[seat].smash_ticks);
    }
    for (int ball = 0; ball < game->match.setup.ball_count; ball++) {
        const Volley *volley = &versus->volleys[ball];
        ball_hash(hash, &versus->balls[ball]);
        hash_int(hash, volley->in_play);
        hash_int(hash, volley->serve_to);
        hash_int(hash, volley->hits);
        hash_int(hash, volley->last_seat);
        hash_int(hash, volley->seat_before);
        hash_int(hash, volley->last_hit_tick);
        hash_int(hash, volley->smashed);
    }
    launcher_hash(hash, &versus->launcher);
    hash_int(hash, versus->ticks_until_launch);
}
