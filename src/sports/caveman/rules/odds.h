/* Shots aim themselves. A percentage decides whether one is to go in, and then a launch is found that really does that
 * when it is flown. */
#pragma once

#include "engine/base/random.h"
#include "sports/basketball/rules/court.h"

typedef struct {
    double distance;       /* from the ring, seen from above */
    int shooting;          /* the talent */
    double guard_distance; /* to the nearest defender who is standing */
    double timing;         /* from 0, as bad as can be, to 1 at the top of the jump */
    bool on_fire;
    int deficit; /* the points behind, if that is to help */
} ShotSituation;

double odds_of(ShotSituation shot_situation);

/* Sets the body's velocity and spin, and returns whether it will score. That is `wanted`, unless the board is in the
 * way. */
bool odds_launch(const World *world, Body *body, Vec3 hoop, bool wanted, Random *random);
