/* The solids that a ball can touch. Each is a simple core, thickened all round by its `rounding`, and may move and turn
 * at a steady rate through the tick. Nothing a ball does moves a shape. */
#pragma once

#include "engine/base/quat.h"

#include <stdbool.h>

typedef enum {
    SHAPE_WALL,  /* everything behind the plane through `centre` that faces along `axis` */
    SHAPE_BOX,   /* `half_size` from its centre */
    SHAPE_ROD,   /* the line from centre - half_size to centre + half_size: a capsule, or a sphere if that is zero */
    SHAPE_DISC,  /* flat and filled, of `radius` about `axis` */
    SHAPE_TORUS, /* the edge of that disc alone */
} ShapeKind;

typedef struct {
    double restitution, friction;
} Material;

/* What a shape is made of, and the labels by which its owner will know it in an Impact. */
typedef struct {
    Material material;
    int tag, owner;
} Finish;

typedef struct {
    Vec3 low, high;
} Bounds;

typedef struct {
    Bounds bounds; /* holds it all through the tick */
    ShapeKind kind;
    Vec3 centre, half_size, axis;
    double radius, rounding;
    Finish finish;

    bool moves;
    Quat orientation; /* these three count only if it moves */
    Vec3 velocity, spin;
} Shape;

/* How far a point is from a shape's surface (negative inside), and the way out. */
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
#define BOUNDLESS 1e9

static inline Bounds bounds_around(Vec3 centre, Vec3 reach)
{
    return (Bounds){v3_sub(centre, reach), v3_add(centre, reach)};
}

static inline bool bounds_overlap(const Bounds *a, const Bounds *b)
{
    return a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.y <= b->high.y && b->low.y <= a->high.y &&
           a->low.z <= b->high.z && b->low.z <= a->high.z;
}

static inline bool bounds_hold(const Bounds *outer, const Bounds *inner)
{
    return outer->low.x < inner->low.x && inner->high.x < outer->high.x && outer->low.y < inner->low.y &&
           inner->high.y < outer->high.y && outer->low.z < inner->low.z && inner->high.z < outer->high.z;
}
