/* The events and calls that shootout and caveman both have. */
#pragma once

#include "engine/match/event.h"

enum {
    EVENT_DRIBBLE = 25, /* seat, position: a carried ball met the floor */
    EVENT_CATCH = 26,   /* seat, position: a pass arrived */
    EVENT_IGNITE = 28,  /* seat, position: a player is on fire */
};

enum {
    CALL_SWISH = 1, /* a basket that touched nothing */
    CALL_BASKET = 2,
    CALL_FROZEN = 3, /* a basket from frost, which is worth little or nothing */
    CALL_PERFECT = 4,
    CALL_EARLY = 5,
    CALL_LATE = 6,
    CALL_SHORT = 7,
    CALL_LONG = 8,
    CALL_LEFT = 9,
    CALL_RIGHT = 10,
};

/* Rows for a Sport's `events`. */
/* clang-format off */
#define BASKETBALL_EVENTS                                                                                   \
    {.kind = EVENT_SHOT_MADE, .name = "basket", .fields = {FIELD_SEAT, FIELD_BALL, FIELD_POINTS, FIELD_SCORE}, \
     .has_seat = true, .has_ball = true},                                                                   \
    {.kind = EVENT_DRIBBLE, .is_physical = true},                                                           \
    {.kind = EVENT_CATCH, .is_physical = true},                                                             \
    {.kind = EVENT_IGNITE}
/* clang-format on */
