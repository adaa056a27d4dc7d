#include "engine/match/event.h"

void events_add(Events *events, Event event)
{
    if (events->count == MAX_EVENTS) return;
    int place = events->count++;
    for (; place > 0 && events->items[place - 1].time > event.time; place--)
        events->items[place] = events->items[place - 1];
    events->items[place] = event;
}
