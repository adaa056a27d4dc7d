/* A ball in a game: a physics body, plus what is needed to report its contacts and interpolate it. The game's state
 * owns it. */
#pragma once

#include "engine/base/hash.h"
#include "engine/match/frame.h"
#include "engine/physics/world.h"

typedef struct {
    Body body;
    int cut; /* counts its teleports */

    /* Its path during the last tick: the start, and then each contact. */
    Vec3 came_from;
    Waypoint waypoints[MAX_WAYPOINTS];
    int waypoint_count;
} Ball;

/* Teleports a ball: it is not interpolated from where it was. */
void ball_place(Ball *ball, Vec3 position, Vec3 velocity);

/* Moves a ball that is being carried. */
void ball_carry(Ball *ball, Vec3 position);

/* Steps the balls whose numbers are listed, all colliding with each other, and reports each contact. */
void balls_step(const World *world, Ball balls[], const int numbers[], int count, StepContext step);

/* The same for a game's only ball, which is number 0. */
void ball_step(const World *world, Ball *ball, StepContext step);

BallView ball_view(const Ball *ball, double radius);
void ball_hash(Hash *hash, const Ball *ball);
