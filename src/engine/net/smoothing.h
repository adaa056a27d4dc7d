/* Hides rollback corrections. Balls and players are drawn at their predicted positions plus an error offset that decays
 * exponentially. Scores and calls are the confirmed ones. A NetMatch owns it. */
#pragma once

#include "engine/match/frame.h"

enum { CORRECTION_BINS = 1000 };

/* Starts as all zeros. */
typedef struct {
    Vec3 balls[MAX_BALLS], seats[MAX_SEATS]; /* the offsets, from where each is to where it is drawn */

    /* Statistics: each correction's largest move of a ball. */
    int corrections;
    int bins[CORRECTION_BINS]; /* a histogram by the centimetre, leaving out moves under a millimetre */
    double worst;              /* m */
    double slides[MAX_BALLS];  /* how far each ball slid towards its place in the last tick */
    double worst_jump;         /* the most that one has slid in two ticks, which is a frame at 60 Hz */
} Smoothing;

/* Takes the frames of one tick, before and after a rollback. */
void smoothing_correct(Smoothing *smoothing, const Frame *before, const Frame *after);

/* Turns the predicted frame into the one to show. Call once a tick. */
void smoothing_show(Smoothing *smoothing, Frame *frame, const Frame *confirmed);

/* How many corrections moved a ball, and the median of those in metres. */
int smoothing_ball_corrections(const Smoothing *smoothing);
double smoothing_median_correction(const Smoothing *smoothing);
