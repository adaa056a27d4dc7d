#include "engine/audio/limiter.h"

#include "engine/base/scalar.h"

/* The time that the gain would take to come back from nothing. */
static const double RECOVERY_SECONDS = 0.5;

void limiter_step(Limiter *limiter, Block *block, double ceiling)
{
    double peak = ceiling;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        for (int channel = 0; channel < CHANNELS; channel++)
            peak = max(peak, fabs(block->frames[i][channel]));
    const double needed = 1 - ceiling / peak;

    /* Both ends of the slide cut enough for the held block, so every sample between them does too. */
    const double cut = max(limiter->cut - BLOCK_SECONDS / RECOVERY_SECONDS, max(limiter->held_cut, needed));
    Block limited = {0};
    block_add(&limited, &limiter->held, 1 - limiter->cut, 1 - cut);

    *limiter = (Limiter){*block, needed, cut};
    *block = limited;
}
