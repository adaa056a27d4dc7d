/* What stands on a table to be played off. Each layout is the same from every side, and leaves the launcher clear. */
#pragma once

#include "sports/pong/rules/frame.h"

enum { MAX_OBSTACLES = 4 };

/* A capsule at the ball's height, which turns about the middle of the table. A post has both its ends in one place. */
typedef struct {
    Vec3 from, to;
    double radius;
} Obstacle;

/* As they stand at a time in the match. Returns how many. */
int obstacles_list(TableLayout layout, double seconds, Obstacle obstacles[MAX_OBSTACLES]);

void obstacles_add(World *world, TableLayout layout, double seconds);
double obstacles_kick(TableLayout layout);
