/* The instant replay. It keeps the last few seconds of a match as copies of the game and their inputs, picks out a
 * moment that is worth seeing again, and plays up to it once more, slowing as it comes. */
#pragma once

#include "app/play/play.h"
#include "app/play/viewer.h"

enum { INSTANT_REPLAY_SECONDS = 8, NO_MOMENT = -1 };

typedef struct {
    Game snapshots[INSTANT_REPLAY_SECONDS]; /* one from each second */
    Input inputs[INSTANT_REPLAY_SECONDS * TICKS_PER_SECOND][MAX_SEATS];
    int scored_at, scored_before; /* the ticks of the last two scores */
    int moment, shown_at;         /* ticks: the one to be shown, and the last that was */

    Game game;
    Viewer viewer;
} InstantReplay;

/* Call as the match starts, and after each of its ticks. */
void instant_replay_reset(InstantReplay *replay, const Play *play);
void instant_replay_note(InstantReplay *replay, const Play *play);

/* Whether there is a moment to show, and the players have had time to see it happen. */
bool instant_replay_is_due(const InstantReplay *replay, const Play *play);

void instant_replay_begin(InstantReplay *replay, const Play *play);

/* Returns false once it is over. `audio` may be NULL. */
bool instant_replay_advance(InstantReplay *replay, double seconds, Audio *audio);
