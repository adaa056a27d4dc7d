#include "engine/audio/fader.h"

#include "engine/base/scalar.h"

static const double FADE_IN_SECONDS = 0.08;

void fader_close(Fader *fader)
{
    for (int age = 0; age < FADER_BLOCKS; age++) {
        Block *block = &fader->waiting[(fader->oldest + age) % FADER_BLOCKS];
        Block faded = {0};
        block_add(&faded, block, ease(age, FADER_BLOCKS, 0), ease(age + 1, FADER_BLOCKS, 0));
        *block = faded;
    }
    fader->open = false;
    fader->gain = 0;
}

void fader_open(Fader *fader)
{
    fader->open = true;
}

void fader_step(Fader *fader, Block *block)
{
    const double gain = fader->open ? approach(fader->gain, 1, BLOCK_SECONDS / FADE_IN_SECONDS) : 0;
    Block newest = {0};
    block_add(&newest, block, fader->gain, gain);
    fader->gain = gain;

    *block = fader->waiting[fader->oldest];
    fader->waiting[fader->oldest] = newest;
    fader->oldest = (fader->oldest + 1) % FADER_BLOCKS;
}
