/* Quantises frames for replays. A replay does not store the Frame struct, but numbered channels, each an integer in a
 * fixed unit. A Walk visits a frame's fields and their channels together, copying one way or the other, so one function
 * describes both saving and loading. The caller owns the arrays.
 *
 * Saved replays depend on each field's channel and unit, so neither may change. A channel that a file never mentions is
 * 0, and one that a reader does not know is ignored. A sport may use every channel from SPORT_CHANNELS on, and in each
 * seat's group those from SEAT_SPORT_CHANNELS up to SEAT_CALL_CHANNELS, and also 68, 71 and 76 to 89. */
#pragma once

#include "engine/match/frame.h"

enum { FRAME_CHANNELS = 2048, SPORT_CHANNELS = 1120, SEAT_SPORT_CHANNELS = 22, SEAT_CALL_CHANNELS = 55 };

typedef struct {
    int64_t *values;
    bool *smooth; /* optional; set for each channel that holds a real number, which is worth extrapolating */
    bool loading; /* channels to fields, failing on a value out of range; otherwise fields to channels, clamped */
    bool failed;
    int next; /* each field takes the next channel; set this to go to another */
} Walk;

/* Units, and limits that no real value comes near. */
#define MILLIMETRE 0.001
#define THOUSANDTH 0.001
#define HUNDREDTH 0.01
#define CHANNEL_MAX_METRES 1000.0 /* m */
#define CHANNEL_MAX_SPEED 1000.0  /* m/s */
#define CHANNEL_MAX_SECONDS 1e6   /* s */
enum { CHANNEL_MAX_COUNT = 100000000 };

/* Goes to a channel of a seat's group. */
void walk_to_seat(Walk *walk, int seat, int channel);

/* Fails the walk unless the condition holds. */
void walk_require(Walk *walk, bool condition);

int walk_int(Walk *walk, int value, int low, int high);
void walk_real(Walk *walk, double *value, double unit, double low, double high);

/* No part is further from 0 than `limit`. */
void walk_vec3(Walk *walk, Vec3 *value, double unit, double limit);

#define WALK_INT(walk, field, low, high) ((field) = (__typeof__(field))walk_int(walk, (int)(field), low, high))
#define WALK_BOOL(walk, field) WALK_INT(walk, field, 0, 1)
#define WALK_ENUM(walk, field, count) WALK_INT(walk, field, 0, (count)-1)

/* For a call, an action or a marker's kind. Saving or loading, the walk fails unless it is in the set. */
void walk_kind(Walk *walk, int *kind, KindSet allowed);
void walk_call_kind(Walk *walk, CallKind *kind, const Frame *frame);

void walk_position(Walk *walk, Vec3 *position);
void walk_seconds(Walk *walk, double *seconds);
void walk_share(Walk *walk, double *share); /* from 0 to 1 */
void walk_count(Walk *walk, int *count);
void walk_seat_or_none(Walk *walk, int *seat, const Frame *frame);
