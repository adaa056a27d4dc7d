/* Finds the quality that this machine can keep up, and follows it as play goes on. It times every frame until it has a
 * first answer for a size of window, and one frame in a few from then on. */
#pragma once

#include "engine/render/video_settings.h"

enum { TRIAL_FRAMES = 15, TRIAL_FRAME_GAP = 8 };

/* Each TRIAL_FRAMES timings make a round, which is judged by its median. */
typedef struct {
    Quality quality; /* the one to draw at */
    bool settled;    /* it has an answer for this size */
    int pixels;      /* in the frames that are timed */
    int frames;      /* drawn so far */
    int count;
    double seconds[TRIAL_FRAMES];

    double slower_above[QUALITY_COUNT]; /* how many times slower the next quality up proved, or 0 if it is untried */
    double too_slow;                    /* for one round after a step down: the time that caused it */
    bool kept_up, above_kept_up;        /* in any round: at this quality, and at the one that it stepped down from */
    int slow_rounds, quick_rounds;      /* in a row */
    int steps_down;
} QualityTrial;

/* A software renderer starts from the lowest quality, and a GPU from the highest. */
QualityTrial quality_trial_start(bool software);

/* Call once for each frame. Returns whether to time it. A new size starts the trial again, from the present quality. */
bool quality_trial_wants_frame(QualityTrial *trial, int pixels);

/* Takes the time that one frame took to draw. Returns `settled`. */
bool quality_trial_add(QualityTrial *trial, double seconds);
