/* The view track knows nothing of the Frame or Event structs. It holds numbered channels, each a whole number in a
 * fixed unit. A channel that a file never mentions is 0, and one that a reader does not know is ignored. */
#pragma once

#include "engine/base/vec3.h"
#include "engine/base/wire.h"

enum { FRAME_CHANNELS = 2048, EVENT_CHANNELS = 64 };

/* Walks a struct's fields and the channels together, copying one way or the other. */
typedef struct {
    int64_t *values;
    bool *smooth; /* if not NULL, it is told which channels hold quantities that move */
    bool loading; /* from the channels, which fails for a value out of range; otherwise to them, within the range */
    bool failed;
    int next;
} Walk;

int walk_int(Walk *walk, int value, int low, int high);
void walk_real(Walk *walk, double *value, double unit, double low, double high);

/* No part is further from 0 than `limit`. */
void walk_vec3(Walk *walk, Vec3 *value, double unit, double limit);

#define WALK_INT(walk, field, low, high) ((field) = (__typeof__(field))walk_int(walk, (int)(field), low, high))
#define WALK_BOOL(walk, field) WALK_INT(walk, field, 0, 1)
#define WALK_ENUM(walk, field, count) WALK_INT(walk, field, 0, (count)-1)

/* Passes the channels that differ from what both sides expect. */
void wire_channels(Wire *wire, int64_t values[], const int64_t expected[], int count);

/* The frames of a block. The first is expected to be all zeros, so it is stored whole. In the next, each channel is
 * expected to stay as it was; and after that, a smooth one to change as it last did. */
typedef struct {
    int64_t values[FRAME_CHANNELS], expected[FRAME_CHANNELS];
    bool smooth[FRAME_CHANNELS];
    int64_t previous[FRAME_CHANNELS];
    bool has_previous;
} Sequence;

void sequence_restart(Sequence *sequence);

/* Writes `values`, or reads them. */
void wire_sequence(Wire *wire, Sequence *sequence);
