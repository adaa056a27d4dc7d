/* The balance benchmark plays seeded matches with default settings, and prints each measure beside its target. This is
 * what a sport adds to it. */
#pragma once

#include "engine/match/sport.h"

/* A cheap way to play. It has a human's seat, and a Bot with the skill of `hard` for its memory and random numbers. */
typedef struct {
    const char *name;
    GameSet games;
    Input (*think)(Bot *bot, const Game *game);
} Trick;

/* What one match has given for a Figure. Starts as all zeros. */
enum { MAX_SAMPLES = 512 };
typedef struct {
    double values[MAX_SAMPLES];
    int count;
} Samples;

/* A number whose median, over matches between equals, has a target. */
typedef struct {
    const char *name;
    GameSet games;
    Level level; /* LEVEL_HUMAN for each of the four */
    double low, high;

    /* Called after each tick. A figure of a whole match sets `count` to 1, and adds to the first value. */
    void (*observe)(Samples *samples, const Game *game, const Events *events);
} Figure;

/* A row with no name ends each list. */
typedef struct {
    const Trick *tricks;
    const Figure *figures;
} SportBalance;
