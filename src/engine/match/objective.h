/* What a match of the Tour asks of its players, and the stars that they earn for it. It is part of the Setup, so the
 * engine judges it the same way in play, in a replay and for a bot that reads it. */
#pragma once

#include "engine/match/event.h"

enum { MAX_STARS = 3, NO_EVENT = -1, ANY_VALUE = -1 };

/* Replays store these numbers. */
typedef enum {
    MEASURE_NONE,
    MEASURE_COUNT,  /* of events, or of whatever a challenge counts with match_count */
    MEASURE_SCORE,  /* the players' own, added together */
    MEASURE_MARGIN, /* of a win, and 0 for anything else */
    MEASURE_WINS,   /* of this match and those before it */
    MEASURE_KINDS
} Measure;

typedef struct {
    Measure measure;
    int thresholds[MAX_STARS]; /* the least value for each star */
    int tag;                   /* the same for every match of one event, so that a ghost can be told to fit */
    int players;               /* they have the first seats */
    int earlier_wins;
    bool ends_at_best; /* the match ends with the last star */

    /* A player's event of this kind counts, if the number that `source` names has this value. */
    EventKind counted;
    FieldSource source;
    int value;
} Objective;

static inline int objective_stars(const Objective *objective, int value)
{
    int stars = 0;
    while (stars < MAX_STARS && objective->measure != MEASURE_NONE && value >= objective->thresholds[stars])
        stars++;
    return stars;
}
