/* Smooth solids, added to the caller's mesh. `sides` is how many facets go round one, up to 64. */
#pragma once

#include "engine/render/geometry/mesh.h"

/* Three unit vectors at right angles, right-handed. */
typedef struct {
    Vec3 x, y, z;
} Axes;

#define WORLD_AXES ((Axes){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}})

/* y lies along `up`, and z as near to `forward` as that allows. */
Axes axes_from(Vec3 up, Vec3 forward);

static inline Vec3 axes_apply(Axes axes, Vec3 local)
{
    return v3_add_scaled(v3_add_scaled(v3_scale(axes.x, local.x), axes.y, local.y), axes.z, local.z);
}

/* A flat panel from `corner`, facing along right x up, in cells of about `cell` metres. Its texture repeats once in
 * `repeat` metres. */
void solid_panel(Mesh *mesh, Vec3 corner, Vec3 right, Vec3 up, double cell, double repeat, Paint paint);

/* A box along the world's axes, with its edges rounded if `rounding` is not 0. */
void solid_box(Mesh *mesh, Vec3 centre, Vec3 half_size, double rounding, Paint paint);

/* Its texture wraps round y, as a map does round a globe. */
void solid_ellipsoid(Mesh *mesh, Vec3 centre, Axes axes, Vec3 radii, int sides, Paint paint);

/* The band of an ellipsoid between two latitudes, in radians. */
void solid_band(Mesh *mesh, Vec3 centre, Axes axes, Vec3 radii, double south, double north, int sides, Paint paint);

void solid_sphere(Mesh *mesh, Vec3 centre, double radius, int sides, Paint paint);

/* A tapered capsule. */
void solid_limb(Mesh *mesh, Vec3 from, Vec3 to, double from_radius, double to_radius, int sides, Paint paint);

/* A tube bent round an ellipse that lies across y, with half-axes along x and z. */
void solid_ring(Mesh *mesh, Vec3 centre, Axes axes, double radius_x, double radius_z, double tube, int sides,
                Paint paint);
