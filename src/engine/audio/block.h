/* Sound is mixed in short stereo blocks of real numbers, where 1 is full scale and a sum may go beyond it. */
#pragma once

#include "engine/audio/sound.h"

enum { CHANNELS = 2, BLOCK_FRAMES = 64 };

#define BLOCK_SECONDS ((double)BLOCK_FRAMES / SAMPLE_RATE)
#define FULL_SCALE 32768.0 /* of a 16-bit sample */

typedef struct {
    double frames[BLOCK_FRAMES][CHANNELS];
} Block;

/* Adds `source`, with a gain that slides from `from` to `to` over the block. */
static inline void block_add(Block *sum, const Block *source, double from, double to)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const double gain = from + (to - from) * (i + 1) / BLOCK_FRAMES;
        for (int channel = 0; channel < CHANNELS; channel++)
            sum->frames[i][channel] += gain * source->frames[i][channel];
    }
}
