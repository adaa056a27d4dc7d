/* Continuous collision detection: the time of impact of a sphere on a parabola with one shape, within one tick. */
#pragma once

#include "engine/physics/flight.h"
#include "engine/physics/shape.h"

/* Later than any tick ends. */
#define NEVER 1e9

/* The first time from `start` to `end` at which a sphere touches the shape while moving into it, or NEVER. Times count
 * from the start of the tick, and the arc begins at `start`. */
double sweep_sphere(Arc arc, double radius, const Shape *shape, double start, double end);

/* A box round a sphere all along the first `seconds` of an arc. */
static inline Bounds sweep_bounds(const Arc *arc, double radius, double seconds)
{
    const double straight = seconds / 2, curved = seconds * seconds / 2;
    const Vec3 v = arc->velocity, a = arc->acceleration;
    return bounds_around(v3_add_scaled(arc->position, v, straight),
                         v3(radius + fabs(v.x) * straight + fabs(a.x) * curved,
                            radius + fabs(v.y) * straight + fabs(a.y) * curved,
                            radius + fabs(v.z) * straight + fabs(a.z) * curved));
}
