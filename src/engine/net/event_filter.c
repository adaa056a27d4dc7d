#include "engine/net/event_filter.h"

#include "engine/match/sport.h"

static const double SAME_MOMENT = 0.25; /* seconds; a little over the furthest that a prediction goes */

bool event_is_physical(const Event *event, GameId game)
{
    return sport_event_type(game_sport(game), event->kind)->is_physical;
}

static int kept(const EventFilter *event_filter)
{
    return event_filter->count < MAX_EVENT_FILTER ? event_filter->count : MAX_EVENT_FILTER;
}

void event_filter_rewind(EventFilter *event_filter, int tick)
{
    for (int i = 0; i < kept(event_filter); i++)
        if (event_filter->heard[i].tick >= tick) event_filter->heard[i].echoed = false;
}

/* The place of the nearest event that this one could be an echo of, or -1. */
static int original_of(const EventFilter *event_filter, const Event *event)
{
    int nearest = -1;
    double gap = SAME_MOMENT;
    for (int i = 0; i < kept(event_filter); i++) {
        const bool alike = event_filter->heard[i].kind == event->kind && event_filter->heard[i].seat == event->seat &&
                           event_filter->heard[i].ball == event->ball &&
                           event_filter->heard[i].surface == event->surface;
        if (!alike || event_filter->heard[i].echoed || fabs(event_filter->heard[i].time - event->time) >= gap) continue;
        nearest = i;
        gap = fabs(event_filter->heard[i].time - event->time);
    }
    return nearest;
}

void event_filter_pass(EventFilter *event_filter, GameId game, int tick, const Events *events, Events *fresh)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (!event_is_physical(event, game)) continue;
        int place = original_of(event_filter, event);
        if (place < 0) {
            place = event_filter->count++ % MAX_EVENT_FILTER;
            events_add(fresh, *event);
        }
        event_filter->heard[place] =
            (Echo){event->kind, event->seat, event->ball, event->surface, event->time, tick, true};
    }
}
