/* Steps balls through one tick among a set of shapes: to the earliest contact, through the bounce, and on with the rest
 * of the tick. The caller builds a World on the stack, afresh each tick, and a step changes nothing but the balls. All
 * the balls of a world are of one kind. */
#pragma once

#include "engine/physics/body.h"
#include "engine/physics/shape.h"

#include <stddef.h>

enum { MAX_SHAPES = 24, MAX_BODIES = 16, MAX_IMPACTS = 64 };

typedef struct {
    double seconds;     /* into the tick */
    int body;           /* its index in the array that was stepped */
    const Shape *shape; /* in the world, or NULL for another ball */
    Vec3 position, normal, velocity_in, velocity, spin;
} Impact;

/* In time order. Only real impacts count: rolling gives none. A full list drops the rest. */
typedef struct {
    Impact items[MAX_IMPACTS];
    int count;
} Impacts;

/* Lets a game overrule a rebound from a shape, by changing the impact's `velocity` and `spin`. The ball must still
 * leave the surface. */
typedef struct {
    void (*apply)(void *context, Impact *impact);
    void *context;
} ReboundRule;

typedef struct {
    BallSpec ball;
    Material ball_on_ball;
    double gravity;
    ReboundRule rebound_rule; /* optional */
    Bounds clear;             /* a box that no shape enters, inside which a ball skips collision detection */
    bool any_moving;
    int shape_count;
    Shape shapes[MAX_SHAPES];
} World;

/* Makes an empty world. It leaves the unused shapes as they are, so that building one every tick costs little. */
void world_init(World *world, BallSpec ball, Material ball_on_ball, double gravity);
void world_add(World *world, Shape shape);

/* How deep a ball at `position` is inside the shape that it overlaps most, or zero. `shape` receives that shape. */
double world_overlap(const World *world, Vec3 position, const Shape **shape);

/* Steps one ball, and appends what it hit. */
void world_step_ball(const World *world, Body *body, Impacts *impacts);

/* The same, but discards the impacts. */
void world_predict_ball(const World *world, Body *body);

/* Steps one or more balls that also collide with each other. */
void world_step_balls(const World *world, Body *const bodies[], int count, Impacts *impacts);
