#include "engine/net/event_filter.h"

#include "engine/match/sport.h"

static const double MATCH_WINDOW = 0.25; /* seconds; a little over the furthest that a prediction goes */

bool event_is_physical(const Event *event, GameId game)
{
    return sport_event_type(game_sport(game), event->kind)->is_physical;
}

void event_filter_rewind(EventFilter *filter, int tick)
{
    for (int i = 0; i < min_int(filter->count, EVENT_HISTORY); i++)
        if (filter->shown[i].tick >= tick) filter->shown[i].matched = false;
}

/* The unmatched event nearest in time that this one could be a repeat of, or NULL. */
static ShownEvent *find_match(EventFilter *filter, const Event *event)
{
    ShownEvent *nearest = NULL;
    double gap = MATCH_WINDOW;
    for (ShownEvent *old = filter->shown; old < filter->shown + min_int(filter->count, EVENT_HISTORY); old++) {
        const bool alike = old->event.kind == event->kind && old->event.seat == event->seat &&
                           old->event.ball == event->ball && old->event.surface == event->surface;
        if (!alike || old->matched || fabs(old->event.time - event->time) >= gap) continue;
        nearest = old;
        gap = fabs(old->event.time - event->time);
    }
    return nearest;
}

void event_filter_pass(EventFilter *filter, GameId game, int tick, const Events *events, Events *fresh)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (!event_is_physical(event, game)) continue;
        ShownEvent *slot = find_match(filter, event);
        if (!slot) {
            slot = &filter->shown[filter->count++ % EVENT_HISTORY];
            events_add(fresh, *event);
        }
        *slot = (ShownEvent){.event = *event, .tick = tick, .matched = true};
    }
}
