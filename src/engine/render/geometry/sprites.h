/* Flat shapes with smooth edges, added to the caller's mesh for shaders/sprite.glsl. They are blended in the order that
 * they were added. */
#pragma once

#include "engine/render/geometry/mesh.h"

typedef struct {
    Colour colour;
    double glow;     /* 0 covers what is behind it; 1 only adds light */
    Badge badge;     /* its shape */
    double outline;  /* the width of its edge, over its radius; 0 fills it */
    double softness; /* how far in from the edge it fades, over its radius; 0 is crisp */
} SpriteStyle;

/* A square badge reaches only this share of the way to its given edges. */
#define SQUARE_BADGE 0.88

/* `right` and `up` reach from the centre to its edges. */
void sprite_flat(Mesh *mesh, Vec3 centre, Vec3 right, Vec3 up, SpriteStyle style);

/* Lies on the floor. */
void sprite_on_floor(Mesh *mesh, Vec3 centre, double radius, SpriteStyle style);

/* Faces the eye. */
void sprite_facing(Mesh *mesh, Vec3 eye, Vec3 centre, double radius, SpriteStyle style);

/* A point along a ribbon. */
typedef struct {
    Vec3 position;
    double radius;
    double opacity;
} RibbonPoint;

/* A ribbon through the points that keeps its face to the eye. */
void sprite_ribbon(Mesh *mesh, Vec3 eye, const RibbonPoint points[], int count, SpriteStyle style);
void sprite_line(Mesh *mesh, Vec3 eye, Vec3 from, Vec3 to, double radius, SpriteStyle style);

/* Crossed lines, such as strings, across an ellipse whose half-axes are `right` and `up`. */
void sprite_lattice(Mesh *mesh, Vec3 eye, Vec3 centre, Vec3 right, Vec3 up, Colour colour);

/* A bright line in a halo. */
void sprite_neon(Mesh *mesh, Vec3 eye, Vec3 from, Vec3 to, Colour colour, double radius);

/* A `share` of a circular line on the floor. */
void sprite_floor_arc(Mesh *mesh, Vec3 centre, double radius, double half_width, double share, SpriteStyle style);
