/* All that can knock a player down: attacks, weapon pick-ups, missiles and the volcano's rocks. Up to MAX_PROPS of them
 * are in the CavemanState at once. */
#pragma once

#include "sports/caveman/rules/match.h"

typedef struct {
    double reach;          /* m */
    double cone;           /* the least cosine from the aim at which a blow lands */
    double height;         /* feet higher than this are clear of it */
    int wind_up, recovery; /* ticks */
    int uses;              /* of one that is picked up */
    double speed;          /* of a missile; 0 for a blow */
} WeaponStats;

const WeaponStats *weapon_stats_of(Weapon weapon);

#define ATTACK_COST 0.3 /* of the turbo meter */

/* The aim is fixed now, at the likeliest opponent, so there is time to get out of the way. */
void weapons_begin_attack(CavemanState *state, int seat);

/* Resolves blows, moves missiles and rocks, and spawns and collects pick-ups. */
void weapons_step(Game *game, StepContext step);
