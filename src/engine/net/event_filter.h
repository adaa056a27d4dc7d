/* Lets through the sounds and sparks of predicted ticks, each once. When ticks are run again, an event that is much
 * like one already let through is an echo of it. Verdicts are held back, to come from confirmed ticks. */
#pragma once

#include "engine/match/event.h"

enum { MAX_EVENT_FILTER = 256 };

typedef struct {
    EventKind kind;
    int seat, ball;
    Surface surface;
    double time;
    int tick;
    bool echoed; /* in the run of ticks that now stands */
} Echo;

/* Starts as all zeros. */
typedef struct {
    Echo heard[MAX_EVENT_FILTER];
    int count;
} EventFilter;

/* Whether it is something that a ball or a body does, and not a verdict on it. */
bool event_is_physical(const Event *event, GameId game);

/* The ticks from this one on are about to be run again. */
void event_filter_rewind(EventFilter *event_filter, int tick);

/* Adds to `fresh` those of one predicted tick's events that are to be shown. */
void event_filter_pass(EventFilter *event_filter, GameId game, int tick, const Events *events, Events *fresh);
