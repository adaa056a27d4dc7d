/* Collision shapes, as plain values, and their signed distance functions. Each is a simple core, thickened all round by
 * its `rounding`. Shapes are static or kinematic: one may move and turn at a steady rate through the tick, but no ball
 * moves it. */
#pragma once

#include "engine/base/quat.h"

#include <stdbool.h>

typedef enum {
    SHAPE_WALL,    /* everything behind the plane through `centre` that faces along `axis` */
    SHAPE_BOX,     /* `half_size` from its centre */
    SHAPE_CAPSULE, /* the line from centre - half_size to centre + half_size; a sphere if that is zero */
    SHAPE_DISC,    /* flat and filled, of `radius` about `axis` */
    SHAPE_TORUS,   /* the edge of that disc alone */
} ShapeKind;

typedef struct {
    double restitution, friction;
} Material;

/* A shape's material, and user data by which the game identifies it in an Impact. */
typedef struct {
    Material material;
    int tag, owner;
} Finish;

/* An axis-aligned bounding box. */
typedef struct {
    Vec3 low, high;
} Bounds;

typedef struct {
    Bounds bounds; /* swept over the whole tick */
    ShapeKind kind;
    Vec3 centre, half_size, axis;
    double radius, rounding;
    Finish finish;

    bool moves;
    Quat orientation; /* these three count only if it moves */
    Vec3 velocity, spin;
} Shape;

/* The signed distance from a point to a shape's surface (negative inside), and the outward normal. */
typedef struct {
    double distance;
    Vec3 normal;
} Gap;

/* `facing` must lie along an axis of the world. */
Shape shape_wall(Vec3 point, Vec3 facing, Finish finish);
Shape shape_box(Vec3 centre, Vec3 half_size, double rounding, Finish finish);
Shape shape_capsule(Vec3 from, Vec3 to, double radius, Finish finish);
Shape shape_disc(Vec3 centre, Vec3 axis, double radius, double half_thickness, Finish finish);
Shape shape_torus(Vec3 centre, Vec3 axis, double radius, double tube_radius, Finish finish);

/* The same shape, turned about its centre and set in motion for one tick. Walls and tori cannot move. */
Shape shape_moving(Shape shape, Quat orientation, Vec3 velocity, Vec3 spin);

/* `seconds` counts from the start of the tick. */
Gap shape_gap(const Shape *shape, Vec3 point, double seconds);
Vec3 shape_velocity_at(const Shape *shape, Vec3 point, double seconds);

/* Stands for infinity in bounds. */
#define UNBOUNDED 1e9

static inline Bounds bounds_around(Vec3 centre, Vec3 reach)
{
    return (Bounds){v3_sub(centre, reach), v3_add(centre, reach)};
}

static inline bool bounds_overlap(const Bounds *a, const Bounds *b)
{
    return a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.y <= b->high.y && b->low.y <= a->high.y &&
           a->low.z <= b->high.z && b->low.z <= a->high.z;
}

static inline bool bounds_contain(const Bounds *outer, const Bounds *inner)
{
    return outer->low.x < inner->low.x && inner->high.x < outer->high.x && outer->low.y < inner->low.y &&
           inner->high.y < outer->high.y && outer->low.z < inner->low.z && inner->high.z < outer->high.z;
}
