/* The instant replay. It keeps the last few seconds of a match as copies of the game and their inputs, picks out a
 * moment that is worth seeing again, and plays up to it once more, slowing as it comes. */
#pragma once

#include "app/play/play.h"
#include "app/play/viewer.h"

enum { ENCORE_SECONDS = 8, NO_MOMENT = -1 };

typedef struct {
    Game marks[ENCORE_SECONDS]; /* one from each second */
    Input inputs[ENCORE_SECONDS * TICKS_PER_SECOND][MAX_SEATS];
    int scored_at, scored_before; /* the ticks of the last two points or baskets */
    int moment, shown_at;         /* ticks: the one to be shown, and the last that was */

    Game game;
    Viewer viewer;
} Encore;

/* Call as the match starts, and after each of its ticks. */
void encore_reset(Encore *encore, const Play *play);
void encore_note(Encore *encore, const Play *play);

/* Whether a moment has had time to sink in. */
bool encore_is_due(const Encore *encore, const Play *play);

void encore_begin(Encore *encore, const Play *play);

/* Returns false once it is over. `audio` may be NULL. */
bool encore_advance(Encore *encore, double seconds, Audio *audio);
