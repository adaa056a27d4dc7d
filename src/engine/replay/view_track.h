/* The codec for the frames and events of a replay's view track. Anything that is read without failing the wire is safe
 * to draw. */
#pragma once

#include "engine/base/wire.h"
#include "engine/match/channels.h"

enum { TICKS_A_FRAME = 4, TICKS_A_BLOCK = 120, EVENT_CHANNELS = 64 };

/* These two define which channel holds which field, and in what unit. A frame's game, seat count and time are not
 * stored, and must be set before it is loaded. */
void walk_frame(Walk *walk, Frame *frame);
void walk_event(Walk *walk, Event *event, const Frame *frame);

/* Predictive coding for the frames of a block. The first, the keyframe, is predicted to be all zeros. The second is
 * predicted to equal the first; after that, a smooth channel is extrapolated linearly. */
typedef struct {
    int64_t values[FRAME_CHANNELS], predicted[FRAME_CHANNELS], previous[FRAME_CHANNELS];
    bool smooth[FRAME_CHANNELS];
    bool has_previous;
} FrameCoder;

void frame_coder_restart(FrameCoder *coder);

/* Writing also quantises the caller's frame or event, to what will be read. */
void wire_frame(Wire *wire, FrameCoder *coder, Frame *frame);
void wire_event(Wire *wire, Event *event, const Frame *frame);

/* Writes or reads only the channels that differ from the prediction. */
void wire_channels(Wire *wire, int64_t values[], const int64_t predicted[], int count);
