#include "engine/net/event_filter.h"

static const double SAME_MOMENT = 0.25; /* seconds; a little over the furthest that a prediction goes */

bool event_is_physical(const Event *event)
{
    switch (event->kind) {
    case EVENT_LAUNCH:
    case EVENT_CONTACT:
    case EVENT_SHOT:
    case EVENT_PASS:
    case EVENT_DRIBBLE:
    case EVENT_CATCH:
    case EVENT_SWING:
    case EVENT_SQUEAK:
    case EVENT_CRASH:
    case EVENT_DUNK:
    case EVENT_BLOCK:
    case EVENT_KNOCK_DOWN:
    case EVENT_COUNTDOWN:
    case EVENT_GO: return true;
    default: return false;
    }
}

static int kept(const Echoes *echoes)
{
    return echoes->count < MAX_ECHOES ? echoes->count : MAX_ECHOES;
}

void echoes_rewind(Echoes *echoes, int tick)
{
    for (int i = 0; i < kept(echoes); i++)
        if (echoes->heard[i].tick >= tick) echoes->heard[i].echoed = false;
}

/* The place of the nearest event that this one could be an echo of, or -1. */
static int original_of(const Echoes *echoes, const Event *event)
{
    int nearest = -1;
    double gap = SAME_MOMENT;
    for (int i = 0; i < kept(echoes); i++) {
        const bool alike = echoes->heard[i].kind == event->kind && echoes->heard[i].seat == event->seat &&
                           echoes->heard[i].ball == event->ball && echoes->heard[i].surface == event->surface;
        if (!alike || echoes->heard[i].echoed || fabs(echoes->heard[i].time - event->time) >= gap) continue;
        nearest = i;
        gap = fabs(echoes->heard[i].time - event->time);
    }
    return nearest;
}

void echoes_filter(Echoes *echoes, int tick, const Events *events, Events *fresh)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (!event_is_physical(event)) continue;
        int place = original_of(echoes, event);
        if (place < 0) {
            place = echoes->count++ % MAX_ECHOES;
            events_add(fresh, *event);
        }
        echoes->heard[place] = (Echo){event->kind, event->seat, event->ball, event->surface, event->time, tick, true};
    }
}
