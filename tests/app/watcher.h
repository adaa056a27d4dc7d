/* Follows a match through its event log, as a script would, to steer two human seats and see what they did. */
#pragma once

#include "app/shell.h"

typedef struct {
    double time;
    Vec3 ball, ball_velocity;
    Vec3 players[2];
    double travelled[2]; /* m */
    int plays[2];        /* strokes, returns and shots */
} Sighting;

/* The log must have samples. */
Sighting watcher_read(const char *path);

/* Whether both seats have moved, and struck or shot the ball. */
bool watcher_is_satisfied(const Sighting *sighting);

/* For two at pong, who look along -x: whether a seat should press up (1), down (-1) or neither to meet the ball. */
int watcher_pong_direction(const Sighting *sighting, int seat);
