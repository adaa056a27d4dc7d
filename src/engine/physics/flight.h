/* Integrates a ball in the air: gravity, buoyancy, quadratic drag and Magnus lift. It knows nothing of collisions. */
#pragma once

#include "engine/physics/body.h"

/* Motion under constant acceleration. Within a tick, a ball follows one of these from each contact to the next. */
typedef struct {
    Vec3 position, velocity, acceleration;
} Arc;

static inline Arc arc_after(Arc arc, double seconds)
{
    const Vec3 mean_velocity = v3_add_scaled(arc.velocity, arc.acceleration, seconds / 2);
    return (Arc){v3_add_scaled(arc.position, mean_velocity, seconds),
                 v3_add_scaled(arc.velocity, arc.acceleration, seconds), arc.acceleration};
}

/* The parabola that best approximates the next `seconds` of flight, which should be no more than a tick. */
Arc flight_arc(const BallSpec *spec, double gravity, const Body *body, double seconds);

/* Moves a body along an arc, rotates it by its spin, and decays that spin. */
void flight_follow(const BallSpec *spec, Body *body, const Arc *arc, double seconds);
