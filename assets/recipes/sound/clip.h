/* Stretches of sound in memory, and what can be done to a whole one. Whoever makes a clip frees it. */
#pragma once

#include "engine/audio/sound.h"

typedef struct {
    double *samples;
    int length;
} Clip;

typedef struct {
    Clip left, right;
} Stereo;

int samples_in(double seconds);
double seconds_at(int sample);
double decibels(double level);

/* Silent. */
Clip clip_new(double seconds);
void clip_free(Clip clip);

/* The part of the clip from a time onward, sharing its samples. */
Clip clip_from(Clip clip, double seconds);

/* Adds as much of `source` as fits. */
void clip_add(Clip clip, Clip source, double gain);

void clip_scale(Clip clip, double gain);
double clip_peak(Clip clip);

/* The root mean square of its loudest 0.4 s, with the deep bass, which the ear hears less, turned down. */
double clip_loudness(Clip clip);

/* Rounds off the peaks and brings them to 1. A drive of 1 is gentle, and 4 is fuzz. */
void clip_saturate(Clip clip, double drive);

void clip_fade_out(Clip clip, double seconds);

/* Adds what rings on past `seconds` to the beginning, as it would sound on a second lap, and cuts the clip there. */
Clip clip_loop(Clip clip, double seconds);

Stereo stereo_new(double seconds);
void stereo_free(Stereo stereo);

/* `pan` is from -1, left, to 1. */
void stereo_add(Stereo stereo, Clip source, double gain, double pan);
