/* Sums the voices and the music into a signal that cannot clip. SDL2_mixer's own channels would clamp as they sum, and
 * cannot change pitch. It knows no device and no threads: its owner locks it. A zeroed Mixer is ready, at volume 0. */
#pragma once

#include "engine/audio/audio.h"
#include "engine/audio/fader.h"
#include "engine/audio/limiter.h"
#include "engine/audio/voice.h"

/* No sample leaves above this share of full scale. */
#define MIX_CEILING 0.89

enum { MAX_VOICES = 48 };

/* A gain that slides to its goal, as a jump would click. */
typedef struct {
    double now, goal;
} Slider;

typedef struct {
    Voice voices[BUS_COUNT][MAX_VOICES];
    double residue[BUS_COUNT][CHANNELS]; /* the last samples of voices that were cut off, dying away */
    Voice murmur;
    Slider master, effects, music, murmuring, crowd;
    bool crowd_held, crowd_leaving;
    Fader fader;
    Limiter crowd_limiter, limiter;
} Mixer;

void mixer_set_volumes(Mixer *mixer, Volumes volumes);

/* If the sound's bus is full, its faintest voice gives way. */
void mixer_play(Mixer *mixer, Recording recording, Cue cue);

/* Fades out the crowd, with whatever it was shouting, then fades in its murmur at a gain that may be 0. */
void mixer_change_crowd(Mixer *mixer, Recording murmur, double gain);

/* `samples` is interleaved stereo, a whole number of blocks long. It brings the music, and takes away the mix. */
void mixer_render(Mixer *mixer, int16_t samples[], int frames);
