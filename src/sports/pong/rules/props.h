/* The bricks and the target that challenges put on the table. */
#pragma once

#include "sports/pong/rules/table.h"

#define TARGET_RADIUS 0.75

typedef struct {
    Vec3 centre, half_size;
} Brick;

/* A lone player's bricks stand across the far end, and two players' along the side walls. Row 0 is the innermost. */
Brick props_brick(int seat_count, int index);

static inline bool props_has_brick(const Props *props, int index)
{
    return props->bricks >> index & 1;
}

static inline int props_brick_row(int index)
{
    return index / BRICK_COLUMNS;
}

/* Adds those that the first ball could meet in this tick. A smash goes through them, so it meets none. */
void props_add_bricks(World *world, const Game *game);

/* Breaks the bricks that the first ball has touched in this tick, and returns how many. A smash ends at a wall. */
int props_break_bricks(Game *game, StepContext step);

/* Puts the target somewhere on the other side of the table. */
void props_move_target(Game *game);

/* If the first ball is over the target, breaks and moves it. */
bool props_break_target(Game *game, StepContext step);

/* The target, or else the first brick that stands. */
Vec3 props_next_aim(const Game *game);
