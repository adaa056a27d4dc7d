/* The parts of a frame that only squash fills. */
#pragma once

#include "engine/match/event.h"

#include <stdbool.h>

/* The regulation court, or the open one. */
typedef struct {
    double half_x, half_z, height;
    int walls;     /* the first so many of front, right, left, ceiling and back */
    Vec3 launcher; /* on the open court */
} SquashCourt;

enum { ALL_WALLS = 5 };

/* A free racket. */
typedef struct {
    bool visible;
    Vec3 position, facing;
    double radius;
} RacketView;

typedef struct {
    SquashCourt court;

    CallKind call;   /* that ended the last rally, until the next serve */
    int call_winner; /* NO_SEAT for a let */
    Vec3 called_at;
    bool may_choose_box;
    bool setting; /* the seat whose turn it is must choose between 9 and 10 */

    int queue[MAX_BALLS];
    int queue_count;
    double seconds_to_launch;
} SquashFrame;
