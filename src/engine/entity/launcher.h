/* A first-in, first-out queue of the numbers of the balls that are out of play. The game owns the balls themselves. */
#pragma once

#include "engine/entity/ball.h"

typedef struct {
    int queue[MAX_BALLS];
    int first, count;
} Launcher;

/* Holds balls 0 to count - 1, in that order. */
Launcher launcher_loaded(int count);

int launcher_ball_at(const Launcher *launcher, int index);
bool launcher_holds(const Launcher *launcher, int ball);

/* Each puts a ball at the back of the queue. The second also adds EVENT_QUEUED. */
void launcher_load(Launcher *launcher, int ball);
void launcher_take_back(Launcher *launcher, int ball, StepContext step);

/* The ball that will leave next, or NO_BALL. */
int launcher_next(const Launcher *launcher);

/* Sends the next ball off from `muzzle`, reports it, and returns its number. There must be one. */
int launcher_fire(Launcher *launcher, Ball balls[], Vec3 muzzle, Vec3 velocity, StepContext step);

void launcher_hash(Hash *hash, const Launcher *launcher);
