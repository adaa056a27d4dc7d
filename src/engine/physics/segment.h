/* Private to physics/. A segment is a ball's path from one contact, or the start of the tick, toward the next. It
 * points into its World, and lasts for one step. */
#pragma once

#include "engine/physics/bounce.h"
#include "engine/physics/sweep.h"
#include "engine/physics/world.h"

/* Inlines all of a hot function's calls, which keeps its vectors in registers. */
#define FLATTEN __attribute__((flatten))

typedef struct {
    Arc arc;
    Vec3 spin_change;      /* in rad/s^2, from the friction of its supports */
    double start, end;     /* seconds into the tick; `end` is NEVER if nothing is in the way */
    const Shape *obstacle; /* what it meets at `end` */
    int support_count;     /* the shapes that it is rolling or lying on */
    const Shape *supports[MAX_SUPPORTS];
    bool on_floor; /* one of them is a wall that faces up */
} Segment;

/* Finds what the ball rests on, the arc that it follows from `start`, and the first shape in its way. */
void segment_plan(Segment *segment, const World *world, Body *body, double start);

/* A box round the ball all along an arc, with a margin of 5 mm: one support's friction cannot bend a path that much. */
static inline Bounds segment_bounds(const Arc *arc, double radius, double seconds)
{
    return sweep_bounds(arc, radius + 5e-3, seconds);
}

/* The ball's motion at a time into the tick. */
static inline Arc segment_at(const Segment *segment, double seconds)
{
    return arc_after(segment->arc, seconds - segment->start);
}

/* The contact at the point of a shape that is nearest to a ball. */
Contact contact_with_shape(const Shape *shape, Gap gap, Vec3 position, double radius, double seconds);

/* A ball that meets a surface more slowly than this, in m/s, settles on it instead of bouncing. That ends the endless
 * series of ever smaller bounces. */
#define SETTLING_SPEED 0.2
