/* Private to physics/. A leg is a ball's journey from one contact, or the start of the tick, toward the next. */
#pragma once

#include "engine/physics/bounce.h"
#include "engine/physics/sweep.h"
#include "engine/physics/world.h"

/* Keeps a hot function's vectors in registers. Passing them through memory costs more than the arithmetic does. */
#define INLINES_ITS_CALLS __attribute__((flatten))

typedef struct {
    Arc arc;
    Vec3 spin_change;      /* in rad/s^2, from the friction of its supports */
    double start, end;     /* seconds into the tick; `end` is NEVER if nothing is in the way */
    const Shape *obstacle; /* what it meets at `end` */
    int support_count;     /* the shapes that it is rolling or lying on */
    const Shape *supports[MAX_SUPPORTS];
    bool on_floor; /* one of them is a wall that faces up */
} Leg;

/* Finds what the ball rests on, the arc that it follows from `start`, and the first shape in its way. */
void leg_plan(Leg *leg, const World *world, Body *body, double start);

/* Holds a ball all along an arc, with 5 mm to spare: one support's friction cannot bend a leg by that much. */
static inline Bounds leg_reach(const Arc *arc, double radius, double seconds)
{
    return sweep_bounds(arc, radius + 5e-3, seconds);
}

/* The ball's place on the leg, without moving it. */
static inline Arc leg_at(const Leg *leg, double seconds)
{
    return arc_after(leg->arc, seconds - leg->start);
}

/* The surface of a shape where it is nearest to a ball. */
Touch leg_touch(const Shape *shape, Gap gap, Vec3 position, double radius, double seconds);

/* A ball that meets a surface more slowly than this, in m/s, settles on it instead of bouncing. That ends the endless
 * series of ever smaller bounces. */
#define SETTLING_SPEED 0.2
