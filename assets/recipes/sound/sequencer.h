/* Plays a written tune into a seamless stereo loop. A tune has two sections, A and B, each of eight bars of sixteen
 * steps. What a part has for a section is repeated until it fills it, and is written in one of two ways.
 *
 * A melody lists notes with their lengths in steps, and "." for a rest:    "F#5:3 A5:3 .:2 E5:8 | ..."
 *
 * A pattern has one character for each step, and follows the bar's chord:  "X--.o.x-1.2.R.O. | ..."
 *     X x o   the whole chord, or a drum: loud, medium or soft
 *     1 to 8  one note of the chord; 5 to 8 are 1 to 4 an octave up
 *     R F O   the bass note, its fifth or its octave
 *     -  .    hold the last note, or rest
 *
 * A mistake in the writing, such as a bar of the wrong length, stops the program. */
#pragma once

#include "instruments.h"

#include <stdbool.h>
#include <stddef.h>

enum { SECTIONS = 2, BARS_PER_SECTION = 8, MAX_PARTS = 14 };

typedef enum { WRITTEN_AS_MELODY, WRITTEN_AS_PATTERN, WRITTEN_AS_BEAT } Notation; /* a beat is a pattern for a drum */

typedef struct {
    Instrument *instrument;
    Notation notation;
    double level; /* its loudness in the mix, in decibels */
    double pan;
    double reverb;                  /* from 0 to 1 */
    const char *sections[SECTIONS]; /* NULL where it rests */
    double echo;                    /* the feedback of a dotted-eighth echo */
    double pump;                    /* how far it ducks on each beat, from 0 to 1 */
    bool doubled;                   /* played once on each side, for width */
} Part;

typedef struct {
    const char *file;
    double loudness; /* in decibels below full scale; a match's tune stays under its effects */
    double beats_per_minute;
    double swing;                                   /* the share of a step by which every second one is late */
    const char *chords[SECTIONS][BARS_PER_SECTION]; /* a bass note and four more: "D2 F#3 A3 C#4 E4" */
    Part parts[MAX_PARTS];
} Tune;

extern const Tune MENU_TUNE, SHOOTOUT_TUNE, SQUASH_TUNE, PONG_TUNE, CAVEMAN_TUNE;

/* The caller frees it. */
Stereo sequencer_play(const Tune *tune);
