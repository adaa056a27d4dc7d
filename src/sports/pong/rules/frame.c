#include "sports/pong/rules/frame.h"

enum { SEAT_PADDLE_CHANNELS = 36 };

void pong_walk_frame(Walk *walk, Frame *frame)
{
    for (int seat = 0; seat < frame->seat_count; seat++) {
        BatView *bat = &frame->seats[seat].bat;
        PaddleView *paddle = &pong_frame(frame)->paddles[seat];
        walk_to_seat(walk, seat, SEAT_PADDLE_CHANNELS);
        walk_position(walk, &bat->position);
        walk_share(walk, &paddle->charge);
        walk_vec3(walk, &bat->half_size, MILLIMETRE, 10);
        WALK_BOOL(walk, bat->visible);
        WALK_BOOL(walk, paddle->bumper);
        WALK_BOOL(walk, paddle->shielded);
        WALK_BOOL(walk, paddle->curves);
        const Call *call = &frame->seats[seat].call;
        walk_require(walk, call->kind != CALL_POWER_UP || call->points < POWER_COUNT);
    }
    for (const Marker *marker = frame->markers; marker < frame->markers + frame->marker_count; marker++)
        walk_require(walk, marker->kind == MARKER_PICKUP ? marker->variant < POWER_COUNT : marker->seat != NO_SEAT);
}
