/* The sources that every recipe is built from. Each adds to a clip from its start; clip_from() moves that start. Times
 * are in seconds, and a decay is the time taken to fall to 1/e. A field left at 0 does nothing. */
#pragma once

#include "clip.h"

#include "engine/base/random.h"

typedef enum { WAVE_SINE, WAVE_SAW, WAVE_SQUARE } Wave;

/* Advances `phase`, in turns, by one sample. Edges are rounded so that they do not alias. */
double wave_step(Wave wave, double *phase, double hz);

/* The frequency of a MIDI note number. */
double note_hz(double note);

/* An oscillator through a closing low-pass filter. */
typedef struct {
    Wave wave;
    double hz, gain;
    double attack, decay;
    double hold, release;           /* after `hold` it dies away with the decay `release` */
    double bend, bend_decay;        /* it starts this many semitones off, and settles */
    double vibrato;                 /* semitones, coming in as the note lasts */
    double fm, fm_ratio;            /* for a sine, the depth and relative pitch of a sine that bends its phase */
    double cutoff, sweep;           /* the filter starts at cutoff + sweep, in Hz */
    double bright_decay, resonance; /* the decay of `sweep` and of `fm`; the filter's q above 0.7 */
    double phase;
} Tone;

void add_tone(Clip clip, Tone tone);

/* Noise through a band that glides from `hz` to `to_hz`. Its gain is its root mean square at its loudest. */
typedef struct {
    double hz, q, decay, gain;
    double attack, to_hz;
} Hiss;

void add_hiss(Clip clip, Random *random, Hiss hiss);

/* One of the ways in which a struck object rings. */
typedef struct {
    double hz, decay, gain;
} Resonance;

/* Each blow lands on another spot, and so feeds the resonances in other proportions. */
void add_resonances(Clip clip, Random *random, const Resonance resonances[], int count, double gain);

/* A sheet of something, with many resonances spread between two frequencies. Higher ones die sooner. */
typedef struct {
    double low_hz, high_hz;
    int count;
    double decay, gain;
} Plate;

void add_plate(Clip clip, Random *random, Plate plate);
