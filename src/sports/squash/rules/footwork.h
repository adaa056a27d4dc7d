/* Chooses where and when a player should intercept the ball, from a Forecast. The same choice places the floor marker,
 * steers the automatic last step and times the swing. */
#pragma once

#include "engine/entity/player.h"
#include "sports/squash/rules/forecast.h"

/* From the player to the ball, seen from above, in metres. */
#define RACKET_REACH 1.5
#define EASY_REACH 0.7

typedef struct {
    bool reachable;
    int tick; /* in the forecast */
    Vec3 ball, stand;
    double stretch; /* m beyond an easy reach, after the fastest run */
    double cost;    /* lower is more comfortable */
} Intercept;

/* A player, and where they are free to run. */
typedef struct {
    const Player *player;
    RunLimits limits;
    double half_x;
} Runner;

/* The best intercept from tick `now` on, among those that need no more than `range` metres of running. If none can be
 * reached it gives the nearest miss, and with no candidates at all its tick is -1. */
Intercept footwork_plan(const Forecast *forecast, int now, Runner runner, double range);

/* How well a ball there can be struck, from 0 to 1. */
double footwork_comfort(const Player *player, Vec3 ball);

/* The nearest place on the floor where a player fits. */
Vec3 footwork_inside_court(Vec3 spot, double half_x);

/* The T is the ground within T_RADIUS of this. The wider doubles court has one for each side of the middle. */
#define T_RADIUS 0.95
Vec3 footwork_nearest_t(Vec3 position, double half_x);

void intercept_hash(Hash *hash, const Intercept *intercept);
