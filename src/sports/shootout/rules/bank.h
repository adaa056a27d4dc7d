/* Finds the shot that goes in off the board. */
#pragma once

#include "engine/physics/world.h"

/* Whether there is such a shot from this spot on the floor. */
bool bank_is_open(Vec3 spot);

/* The launch that rebounds from the nearer board and then falls through `target`, which is at the height of the rim. */
Vec3 bank_solve(Vec3 from, Vec3 target, Vec3 spin);
