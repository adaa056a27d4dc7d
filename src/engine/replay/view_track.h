/* Frames and events as a replay's view track holds them. Whatever reads without failing is safe to show. */
#pragma once

#include "engine/base/wire.h"
#include "engine/match/channels.h"

enum { TICKS_A_FRAME = 4, TICKS_A_BLOCK = 120, EVENT_CHANNELS = 64 };

/* Each says which channel holds which field, and in what unit. A frame's game, seat count and time are known from
 * elsewhere, and must be set before it is loaded. */
void walk_frame(Walk *walk, Frame *frame);
void walk_event(Walk *walk, Event *event, const Frame *frame);

/* Delta coding for the frames of a block. The first is predicted to be all zeros, so it is stored whole. In the next,
 * each channel is predicted to stay as it was; after that, a smooth one to change as it last did. */
typedef struct {
    int64_t values[FRAME_CHANNELS], predicted[FRAME_CHANNELS], previous[FRAME_CHANNELS];
    bool smooth[FRAME_CHANNELS];
    bool has_previous;
} FrameCoder;

void frame_coder_restart(FrameCoder *coder);

/* Writing rounds the frame or event to what will be read. */
void wire_frame(Wire *wire, FrameCoder *coder, Frame *frame);
void wire_event(Wire *wire, Event *event, const Frame *frame);

/* Passes the channels that differ from what both sides predict. */
void wire_channels(Wire *wire, int64_t values[], const int64_t predicted[], int count);
