/* Attacks, the weapons that lie about, and the volcano's rocks: all that can knock a player down. */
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

const WeaponStats *weapon_weapon_stats(Weapon weapon);

#define ATTACK_COST 0.3 /* of the turbo meter */

/* The aim is fixed now, at the likeliest opponent, so there is time to get out of the way. */
void weapons_begin_attack(CavemanState *state, int seat);

/* Lands blows, flies missiles, drops rocks, and lays out and hands out weapons. */
void weapons_step(Game *game, StepContext step);
