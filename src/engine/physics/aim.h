/* Ballistic solvers: each finds the launch velocity that reaches a target with drag and lift. They ignore obstacles. */
#pragma once

#include "engine/physics/body.h"

/* No launch is faster than this, in m/s, and none flies longer than this, in seconds. */
#define AIM_MAX_SPEED 80.0
#define AIM_MAX_SECONDS 8.0

typedef struct {
    Vec3 start, target;
    Vec3 spin;
    double gravity;
} Aim;

/* The spin of a ball that is thrown from `start` toward `target` with this much backspin, in rad/s. */
Vec3 aim_backspin(Vec3 start, Vec3 target, double rate);

/* Each returns false if the target cannot be reached, after a bounded number of trial flights. Otherwise the ball's
 * centre passes within a millimetre of it. */

/* Launches at `elevation` radians above the horizontal. */
bool aim_by_arc(const BallSpec *spec, Aim aim, double elevation, Vec3 *velocity);

/* Comes down on the target at about `fall` radians below the horizontal, or more steeply if it is close. */
bool aim_by_fall(const BallSpec *spec, Aim aim, double fall, Vec3 *velocity);

/* Arrives after `seconds`. */
bool aim_by_time(const BallSpec *spec, Aim aim, double seconds, Vec3 *velocity);
