/* Holds a sound under a ceiling without flattening its peaks. It runs one block late, and so can turn the gain down
 * smoothly before a peak arrives. A zeroed Limiter is ready to use. */
#pragma once

#include "engine/audio/block.h"

typedef struct {
    Block held;
    double held_cut; /* the share that must be taken from the held block */
    double cut;      /* the share being taken now */
} Limiter;

/* Replaces the block with the one before it, limited. */
void limiter_step(Limiter *limiter, Block *block, double ceiling);
