/* Lets a tune be stopped at once and still fade out. The music is heard a quarter of a second after it is decoded, so
 * there is always that much in hand to fade, and nobody has to wait. A zeroed Fader is closed and silent. */
#pragma once

#include "engine/audio/block.h"

#include <stdbool.h>

enum { FADER_BLOCKS = SAMPLE_RATE / 4 / BLOCK_FRAMES };

typedef struct {
    Block waiting[FADER_BLOCKS];
    int oldest;
    bool open;
    double gain; /* on the music coming in */
} Fader;

/* Fades out what is in hand, and lets nothing more in. */
void fader_close(Fader *fader);

/* Fades in whatever comes next. */
void fader_open(Fader *fader);

/* Swaps the newest block of music for the one that is due. */
void fader_step(Fader *fader, Block *block);
