/* One shooter's record, and what it does to the worth of their next shot: fire for a streak, frost for repeating. */
#pragma once

#include "base/hash.h"

#include <stdbool.h>

#define FROST_RADIUS 1.5

/* A spot stays frosted until its player has scored from this many others. */
enum { FROST_SPOTS = 2 };

typedef struct {
    int tried, made, streak;
    Vec3 frost[FROST_SPOTS]; /* the newest first */
    int frost_count;
} Tally;

bool tally_on_fire(const Tally *tally);
bool tally_is_frosted(const Tally *tally, Vec3 spot);

/* What a basket from this spot would earn. */
int tally_worth(const Tally *tally, Vec3 spot, bool from_bonus);

/* A basket that earned nothing neither thaws the floor nor keeps a streak alive. */
void tally_basket(Tally *tally, Vec3 spot, int points);
void tally_miss(Tally *tally);

void tally_hash(Hash *hash, const Tally *tally);
