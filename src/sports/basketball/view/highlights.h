/* Which baskets are worth an instant replay. */
#pragma once

#include "engine/match/highlights.h"

static inline bool basketball_is_long_shot(const Frame *frame, const Highlights *highlights, const Event *event)
{
    static const double LONG_SHOT = 8.5; /* m */
    (void)frame;
    return event->kind == EVENT_SHOT_MADE &&
           v3_floor_distance(highlights->shot_from[event->ball], event->position) > LONG_SHOT;
}
