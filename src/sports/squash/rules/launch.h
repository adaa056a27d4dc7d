/* Solves for the velocity that sends a ball by way of the front wall to a place on the floor. */
#pragma once

#include "sports/squash/rules/referee.h"

typedef struct {
    Body body;
    Referee referee;        /* as it will be after the stroke */
    double speed;           /* m/s */
    double lowest, highest; /* where it may meet the front wall */
    Vec3 landing;
    bool by_side_wall; /* a boast */
    bool precise;      /* to about a centimetre, and not a hand's breadth */
} Launch;

/* Gives the best velocity found, and returns whether that shot is good. */
bool launch_solve(MatchCourt court, const Launch *launch, Vec3 *velocity);
