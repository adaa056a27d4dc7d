/* The frame that an online player sees. Balls and bodies are where they are predicted to be, and slide over when a
 * prediction is corrected. Scores and calls are those that have been confirmed. */
#pragma once

#include "engine/match/frame.h"

enum { CORRECTION_BINS = 1000 };

/* Starts as all zeros. */
typedef struct {
    Vec3 balls[MAX_BALLS], seats[MAX_SEATS]; /* from where each is to where it is drawn */

    /* How far each correction moved the ball that it moved most. */
    int corrections;
    int bins[CORRECTION_BINS]; /* by the centimetre; those that moved none by a millimetre are left out */
    double worst;              /* m */
} Smoothing;

/* The same tick, before and after it was run again. */
void smoothing_correct(Smoothing *smoothing, const Frame *was, const Frame *is);

/* Turns the predicted frame into the one to show. Call once a tick. */
void smoothing_show(Smoothing *smoothing, Frame *frame, const Frame *confirmed);

/* How many corrections moved a ball, and the median of those in metres. */
int smoothing_ball_corrections(const Smoothing *smoothing);
double smoothing_median_correction(const Smoothing *smoothing);
