/* Instant replays, and the reel of a match's best moments. It keeps the last few seconds as copies of the game and
 * their inputs, saves a clip of each moment that is worth seeing again, and plays it again, slowed round the stroke and
 * the score. */
#pragma once

#include "app/play/play.h"
#include "app/play/viewer.h"
#include "engine/base/tick.h"

enum { INSTANT_REPLAY_SECONDS = 9, CLIP_SECONDS = 5, REEL_CLIPS = 3 };

/* All zeros is no moment. */
typedef struct {
    double rating;
    int first, struck, tick; /* where its clip begins, the shot or stroke that led to it, and when it happened */
    int seat, ball;
} Moment;

typedef struct {
    Moment moment;
    Game start; /* from up to a second before its first tick */
    Input inputs[CLIP_SECONDS * TICKS_PER_SECOND][MAX_SEATS];
} Clip;

typedef struct {
    Game snapshots[INSTANT_REPLAY_SECONDS]; /* one from each second */
    Input inputs[INSTANT_REPLAY_SECONDS * TICKS_PER_SECOND][MAX_SEATS];
    Moment last_score;
    Moment unsaved;  /* a candidate for the reel, whose last ticks are still to come */
    Moment due;      /* a highlight, or once the match is over, match point */
    int shown_at;    /* the tick of the last highlight that was shown */
    int finished_at; /* the match's last tick, until its reel has been shown; otherwise 0 */
    Clip best[REEL_CLIPS];

    /* What is being shown. */
    Clip clips[REEL_CLIPS];
    int clip_count, playing;
    Game game;
    Viewer viewer;
} InstantReplay;

/* Call as the match starts, and after each of its ticks. */
void instant_replay_reset(InstantReplay *replay, const Play *play);
void instant_replay_note(InstantReplay *replay, const Play *play);

/* Begins to show whatever is due, once the players have had time to see it happen, and returns whether there was
 * anything. After a match that is the reel, or without `with_reel` match point alone. */
bool instant_replay_begin(InstantReplay *replay, const Play *play, bool with_reel);

/* Returns false once it is over. `audio` may be NULL. */
bool instant_replay_advance(InstantReplay *replay, double seconds, Audio *audio);
