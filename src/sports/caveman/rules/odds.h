/* Shots are aimed automatically. A probability decides whether one will go in, and then a launch is found by trial
 * flights that really has that result, so nothing steers the ball. */
#pragma once

#include "sports/basketball/rules/court.h"

typedef struct {
    double distance;       /* from the ring, seen from above */
    int shooting;          /* from 1 to 5 */
    double guard_distance; /* to the nearest defender who is standing */
    double timing;         /* from 0, as bad as can be, to 1 at the top of the jump */
    double speed;          /* of the run that the jump began from */
    bool off_a_pass;       /* the shooter has only just caught one */
    bool contested;        /* a defender nearby has jumped at it */
    bool on_fire;
    int deficit; /* the points behind, or 0 with catch-up off */
} ShotSituation;

double odds_of(ShotSituation shot);

/* Sets the body's velocity and spin, and returns whether it will score. That is `wanted`, unless the board is in the
 * way. */
bool odds_launch(const World *world, Body *body, Vec3 hoop, bool wanted, Random *random);
