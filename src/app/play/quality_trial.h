/* Finds the quality that this machine can keep up, by timing the first frames that it draws at each size. */
#pragma once

#include "engine/render/video_settings.h"

enum { TRIAL_FRAMES = 15 };

typedef struct {
    Quality quality; /* the one on trial */
    bool came_down;  /* the one above it was too slow */
    bool settled;    /* `quality` is the answer */
    int pixels;      /* in the frames that are timed */
    int count;
    double seconds[TRIAL_FRAMES];
} QualityTrial;

/* A software renderer starts from the lowest quality, and a GPU from the highest. */
QualityTrial quality_trial_start(bool software);

/* Starts again from the present quality, if frames are no longer of this size. */
void quality_trial_resize(QualityTrial *trial, int pixels);

/* Takes the time that one frame took to draw. Returns true once `quality` is the answer. */
bool quality_trial_add(QualityTrial *trial, double seconds);
