/* One recording as it plays, at some pitch, gain and pan. A zeroed Voice is silent. */
#pragma once

#include "engine/audio/block.h"

#include <stdbool.h>
#include <stdint.h>

/* Interleaved stereo that someone else owns, with all of a sound's takes. */
typedef struct {
    const int16_t *samples;
    int frames;
} Recording;

typedef struct {
    Recording take;
    bool loops;
    double position; /* in frames; negative while it waits to begin */
    double speed;
    double gains[CHANNELS];
    double follow;         /* the share of the way that its low-pass filter moves toward each sample */
    double last[CHANNELS]; /* that filter's output */
} Voice;

Voice voice_start(Recording recording, Cue cue);

/* A guess at how loud it still is, for choosing which voice to give up; 0 once it has ended. */
double voice_strength(const Voice *voice);

/* Adds its next block to `sum`. */
void voice_play(Voice *voice, Block *sum);
