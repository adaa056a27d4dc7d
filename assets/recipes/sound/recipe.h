/* How each Sound is made. A recipe is run once for each take, with other random numbers. */
#pragma once

#include "room.h"
#include "synth.h"

typedef struct {
    const char *file; /* the Sound's */
    uint64_t seed;    /* any number; a change gives other takes */
    double seconds;   /* of one take */
    const Room *room;
    double drive;                                /* how hard its peaks are rounded, which gives a short sound body */
    void (*mono)(Clip take, Random *random);     /* the game pans these */
    void (*stereo)(Stereo take, Random *random); /* or these, which fill the stands */
} Recipe;

/* A row with no file ends each list. */
extern const Recipe BASKETBALL_RECIPES[], SQUASH_RECIPES[], PONG_RECIPES[], SIGNAL_RECIPES[], CROWD_RECIPES[],
    CAVEMAN_RECIPES[], AMBIENCE_RECIPES[];

/* Ambiences and tunes are made this much longer than one loop, to catch what rings on. */
#define LOOP_TAIL_SECONDS 3.0
