/* One member of the crowd: a throat, a pair of hands and a whistle. Each adds to a clip from its start. */
#pragma once

#include "synth.h"

typedef enum { VOWEL_EE, VOWEL_EH, VOWEL_AH, VOWEL_AW, VOWEL_OH, VOWEL_OO, VOWEL_COUNT } Vowel;

typedef struct {
    double hz;    /* of the speaking voice */
    double tract; /* scales the vowels' resonances: a smaller head has higher ones */
} Throat;

Throat throat_random(Random *random);

typedef struct {
    double seconds, gain;
    Vowel from, to;
    double start, peak, end; /* its pitch, in semitones above the speaking voice */
    double effort;           /* from 0, a mumble, to 1, a yell */
    double breath;           /* the share of it that is only air */
} Utterance;

void spectator_utter(Clip clip, Random *random, Throat throat, Utterance utterance);

/* Claps at a pace of their own, and tires toward the end. */
void spectator_clap(Clip clip, Random *random, double seconds, double gain);

void spectator_whistle(Clip clip, Random *random, double gain);
