/* Squash's part of a Frame. On the open court a seat's `bat` is its racket, whose radius is `half_size.x`. */
#pragma once

#include "sports/squash/rules/panels.h"
#include "sports/squash/rules/sport.h"

typedef struct {
    SquashCourt court;
    SquashVenue venue;
    Panels panels;
    int goal;        /* as in a Setup */
    CallKind call;   /* that ended the last rally, until the next serve */
    int call_winner; /* NO_SEAT for a let */
    Vec3 called_at;
    bool may_choose_box;
    bool setting;                /* the seat whose turn it is must choose between 9 and 10 */
    StrokeKind stroke;           /* the last one */
    bool nicked;                 /* it went into the nick */
    bool must_dive;              /* only a dive can save the ball for the seat whose turn it is */
    double tiredness[MAX_SEATS]; /* from 0 to 1 */

    int queue[MAX_BALLS];
    int queue_count;
    double seconds_to_launch;
} SquashFrame;

#define squash_frame(frame) STORAGE_AS(SquashFrame, (frame)->sport)
