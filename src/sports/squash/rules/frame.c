#include "sports/squash/rules/frame.h"

enum { SEAT_RACKET_CHANNELS = 47 };

void squash_walk_frame(Walk *walk, Frame *frame)
{
    SquashFrame *squash = squash_frame(frame);
    walk_real(walk, &squash->court.half_x, MILLIMETRE / 10, 1, 10);
    walk_real(walk, &squash->court.half_z, MILLIMETRE / 10, 1, 10);
    walk_real(walk, &squash->court.height, MILLIMETRE / 10, 1, 10);
    WALK_INT(walk, squash->court.walls, 1, ALL_WALLS);
    walk_position(walk, &squash->court.launcher);
    walk_call_kind(walk, &squash->call, frame);
    walk_seat_or_none(walk, &squash->call_winner, frame);
    walk_position(walk, &squash->called_at);
    WALK_BOOL(walk, squash->may_choose_box);
    WALK_BOOL(walk, squash->setting);
    walk_seconds(walk, &squash->seconds_to_launch);
    WALK_INT(walk, squash->queue_count, 0, MAX_BALLS);
    for (int i = 0; i < MAX_BALLS; i++)
        WALK_ENUM(walk, squash->queue[i], MAX_BALLS);

    for (int seat = 0; seat < frame->seat_count; seat++) {
        BatView *racket = &frame->seats[seat].bat;
        walk_to_seat(walk, seat, SEAT_RACKET_CHANNELS);
        walk_position(walk, &racket->position);
        walk_vec3(walk, &racket->facing, THOUSANDTH, 1);
        walk_real(walk, &racket->half_size.x, MILLIMETRE, 0, 1);
        WALK_BOOL(walk, racket->visible);
    }
}

void squash_show_confirmed(Frame *frame, const Frame *confirmed)
{
    SquashFrame *squash = squash_frame(frame);
    squash->call = squash_frame(confirmed)->call;
    squash->call_winner = squash_frame(confirmed)->call_winner;
    squash->called_at = squash_frame(confirmed)->called_at;
}
