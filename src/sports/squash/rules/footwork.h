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
    double cost; /* lower is more comfortable */
} Intercept;

/* The best intercept from tick `now` on, among those that need no more than `range` metres of running. If none can be
 * reached it gives the nearest miss, and with no candidates at all its tick is -1. */
Intercept footwork_plan(const Forecast *forecast, int now, const Player *player, RunLimits limits, double range);

/* How well a ball there can be struck, from 0 to 1. */
double footwork_comfort(const Player *player, Vec3 ball);

/* The nearest place on the floor where a player fits. */
Vec3 footwork_inside_court(Vec3 spot);

void intercept_hash(Hash *hash, const Intercept *intercept);
