/* Keeps a rollback from repeating sounds and effects. It passes each predicted physical event once, and drops a similar
 * one when its tick is resimulated. Other events are left to come from confirmed ticks. It remembers the last
 * EVENT_HISTORY events. */
#pragma once

#include "engine/match/event.h"

enum { EVENT_HISTORY = 256 };

typedef struct {
    Event event;
    int tick;
    bool matched; /* by an event of the current prediction */
} ShownEvent;

/* Starts as all zeros. */
typedef struct {
    ShownEvent shown[EVENT_HISTORY];
    int count;
} EventFilter;

/* Whether its EventType `is_physical`. */
bool event_is_physical(const Event *event, GameId game);

/* Call before resimulating from this tick. */
void event_filter_rewind(EventFilter *filter, int tick);

/* Adds to `fresh` those of one predicted tick's events that are to be shown. */
void event_filter_pass(EventFilter *filter, GameId game, int tick, const Events *events, Events *fresh);
