#include "engine/audio/variety.h"

static const double LEAST_GAIN = 0.88;

Cue variety_apply(Variety *variety, Cue cue)
{
    const SoundInfo *info = &SOUNDS[cue.sound];
    int *take = &variety->last_take[cue.sound];
    if (info->takes > 1) *take = (*take + 1 + random_below(&variety->random, info->takes - 1)) % info->takes;
    cue.take = *take;
    cue.gain *= random_between(&variety->random, LEAST_GAIN, 1);
    cue.pitch += 12 * log2(1 + random_between(&variety->random, -info->detune, info->detune));
    return cue;
}
