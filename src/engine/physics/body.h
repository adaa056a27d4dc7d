/* A ball as the physics sees it: constants that all the balls of a world share, and one ball's rigid-body state. Units
 * are SI. */
#pragma once

#include "engine/base/quat.h"

#include <stdbool.h>

typedef struct {
    double radius;
    double inertia;    /* the moment of inertia over m r^2: 2/3 for a thin shell */
    double drag;       /* deceleration per speed squared, in 1/m: air density * Cd * area / (2 m) */
    double lift;       /* the same for a lift coefficient of 1 */
    double spin_decay; /* the share of its spin that the air takes per metre flown */
    double buoyancy;   /* as a share of its weight */
    double liveliness; /* multiplies every surface's restitution */
    double softening;  /* restitution is divided by 1 + softening * impact speed; in s/m */
    double rolling;    /* the coefficient of rolling resistance */
} BallSpec;

typedef struct {
    Vec3 position, velocity;
    Vec3 spin; /* rad/s */
    Quat orientation;
    bool on_floor;    /* rolling or lying on it */
    int lodged_ticks; /* spent stuck on anything else, since it was last on the floor */
} Body;

static inline Body body_at(Vec3 position, Vec3 velocity, Vec3 spin)
{
    return (Body){.position = position, .velocity = velocity, .spin = spin, .orientation = QUAT_IDENTITY};
}
