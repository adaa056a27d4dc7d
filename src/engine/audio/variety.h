/* Keeps a sound from ever repeating exactly. */
#pragma once

#include "engine/audio/sound.h"
#include "engine/base/random.h"

typedef struct {
    Random random;
    int last_take[SOUND_COUNT];
} Variety;

/* The cue with a take other than that sound's last, a slightly lower gain and, unless it is a note, a nudged pitch. */
Cue variety_apply(Variety *variety, Cue cue);
