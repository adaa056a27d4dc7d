/* Frames and events in the view track. Whatever reads without failing is safe to show. */
#pragma once

#include "engine/match/frame.h"
#include "engine/replay/channels.h"

enum { TICKS_A_FRAME = 4, TICKS_A_BLOCK = 120 };

/* Each says which channel holds which field, and in what unit. A frame's game, mode, seat count and time are known
 * from elsewhere, and must be set before it is loaded. */
void walk_frame(Walk *walk, Frame *frame);
void walk_event(Walk *walk, Event *event, const Frame *frame);

/* Writing rounds the frame or event to what will be read. */
void wire_frame(Wire *wire, Sequence *sequence, Frame *frame);
void wire_event(Wire *wire, Event *event, const Frame *frame);
