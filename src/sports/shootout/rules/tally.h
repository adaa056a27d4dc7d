/* One shooter's statistics, and their effect on the next shot's points: a streak sets the shooter on fire, and a basket
 * frosts its spot so that repeating it earns little. */
#pragma once

#include "sports/shootout/rules/frame.h"

#define FROST_RADIUS 1.5

/* A spot stays frosted until its player has scored from this many others. */
enum { FROST_SPOTS = 2 };

typedef struct {
    int tried, made, streak;
    Vec3 frost[FROST_SPOTS]; /* the newest first */
    int frost_count;
} Tally;

bool tally_on_fire(const Tally *tally);
bool tally_is_frosted(const Tally *tally, Vec3 spot, double margin);

/* What a basket from this spot would earn in the arcade. */
int tally_worth(const Tally *tally, Vec3 spot, bool from_bonus);

/* A basket from frost does not keep a streak alive. */
void tally_basket(Tally *tally, bool keeps_streak);
void tally_frost(Tally *tally, Vec3 spot);
void tally_miss(Tally *tally);

/* In a game of turns, only the frost of the seat whose turn it is shows. */
void tally_draw(const Tally *tally, int seat, Frame *frame);
void tally_hash(Hash *hash, const Tally *tally);
