#include "engine/render/geometry/solids.h"

#include <assert.h>

enum { MAX_SIDES = 64 };

/* A point on the profile of a surface of revolution about y, with the outward direction there. */
typedef struct {
    double radius, height;
    double outward, upward;
    double v;
} ProfilePoint;

Axes axes_from(Vec3 up, Vec3 forward)
{
    const Vec3 y = v3_unit_or(up, V3_UP);
    const Vec3 z = v3_unit_or(v3_across(forward, y), v3_unit_or(v3_cross(V3_X, y), V3_Z));
    return (Axes){v3_cross(y, z), y, z};
}

void solid_panel(Mesh *mesh, Vec3 corner, Vec3 right, Vec3 up, double cell, double repeat, Paint paint)
{
    const double width = v3_length(right), height = v3_length(up);
    const int columns = (int)max(ceil(width / cell), 1), rows = (int)max(ceil(height / cell), 1);
    const Vec3 normal = v3_unit_or(v3_cross(right, up), V3_UP);
    for (int row = 0; row <= rows; row++)
        for (int column = 0; column <= columns; column++) {
            const double across = (double)column / columns, along = (double)row / rows;
            mesh_add_vertex(mesh, v3_add_scaled(v3_add_scaled(corner, right, across), up, along), normal,
                            across * width / repeat, along * height / repeat, paint);
        }
    mesh_stitch(mesh, columns, rows);
}

static Vec3 multiply(Vec3 a, Vec3 b)
{
    return v3(a.x * b.x, a.y * b.y, a.z * b.z);
}

static void add_box_face(Mesh *mesh, Vec3 centre, Vec3 core, double rounding, Axes face, Paint paint)
{
    /* A rounded face has a rim of extra vertices, whose normals lean out to meet the next face's. */
    const int last = rounding > 0 ? 3 : 1;
    for (int row = 0; row <= last; row++)
        for (int column = 0; column <= last; column++) {
            const Vec3 corner = {2 * column < last ? -1 : 1, 2 * row < last ? -1 : 1, 1};
            const Vec3 lean = {last > 1 && column % last == 0 ? corner.x : 0,
                               last > 1 && row % last == 0 ? corner.y : 0, 1};
            const Vec3 normal = v3_unit_or(axes_apply(face, lean), face.z);
            const Vec3 position =
                v3_add_scaled(v3_add(centre, multiply(axes_apply(face, corner), core)), normal, rounding);
            mesh_add_vertex(mesh, position, normal, 0, 0, paint);
        }
    mesh_stitch(mesh, last, last);
}

void solid_box(Mesh *mesh, Vec3 centre, Vec3 half_size, double rounding, Paint paint)
{
    static const Vec3 NORMALS[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    const Vec3 core = v3_sub(half_size, v3(rounding, rounding, rounding));
    for (int face = 0; face < COUNT_OF(NORMALS); face++)
        add_box_face(mesh, centre, core, rounding, axes_from(NORMALS[face].y == 0 ? V3_UP : V3_X, NORMALS[face]),
                     paint);
}

/* Revolves a profile, given from the bottom up, about y, and stretches the result. */
static void lathe(Mesh *mesh, Vec3 centre, Axes axes, Vec3 stretch, const ProfilePoint profile[], int count, int sides,
                  Paint paint)
{
    assert(sides <= MAX_SIDES);
    double across[MAX_SIDES + 1], along[MAX_SIDES + 1];
    for (int side = 0; side <= sides; side++) {
        across[side] = sin(2 * PI * side / sides);
        along[side] = cos(2 * PI * side / sides);
    }
    const Vec3 shrink = {1 / stretch.x, 1 / stretch.y, 1 / stretch.z};
    for (const ProfilePoint *point = profile; point < profile + count; point++)
        for (int side = 0; side <= sides; side++) {
            const Vec3 place = {point->radius * across[side], point->height, point->radius * along[side]};
            const Vec3 normal = {point->outward * across[side], point->upward, point->outward * along[side]};
            mesh_add_vertex(mesh, v3_add(centre, axes_apply(axes, multiply(place, stretch))),
                            v3_unit_or(axes_apply(axes, multiply(normal, shrink)), axes.y), (double)side / sides,
                            point->v, paint);
        }
    mesh_stitch(mesh, sides, count - 1);
}

/* Writes the profile of an arc of a sphere, and returns its number of points. */
static int arc_profile(ProfilePoint profile[], double radius, double height, double south, double north, int sides)
{
    const int steps = (int)max(round((north - south) / (2 * PI) * sides), 1);
    for (int step = 0; step <= steps; step++) {
        const double latitude = lerp(south, north, (double)step / steps), outward = cos(latitude),
                     upward = sin(latitude);
        profile[step] =
            (ProfilePoint){radius * outward, height + radius * upward, outward, upward, 0.5 - latitude / PI};
    }
    return steps + 1;
}

void solid_band(Mesh *mesh, Vec3 centre, Axes axes, Vec3 radii, double south, double north, int sides, Paint paint)
{
    ProfilePoint profile[MAX_SIDES];
    lathe(mesh, centre, axes, radii, profile, arc_profile(profile, 1, 0, south, north, sides), sides, paint);
}

void solid_ellipsoid(Mesh *mesh, Vec3 centre, Axes axes, Vec3 radii, int sides, Paint paint)
{
    solid_band(mesh, centre, axes, radii, -PI / 2, PI / 2, sides, paint);
}

void solid_sphere(Mesh *mesh, Vec3 centre, double radius, int sides, Paint paint)
{
    solid_ellipsoid(mesh, centre, WORLD_AXES, v3(radius, radius, radius), sides, paint);
}

void solid_limb(Mesh *mesh, Vec3 from, Vec3 to, double from_radius, double to_radius, int sides, Paint paint)
{
    ProfilePoint profile[MAX_SIDES];
    int count = arc_profile(profile, from_radius, 0, -PI / 2, 0, sides);
    count += arc_profile(profile + count, to_radius, v3_distance(from, to), 0, PI / 2, sides);
    lathe(mesh, from, axes_from(v3_sub(to, from), V3_Z), v3(1, 1, 1), profile, count, sides, paint);
}

void solid_ring(Mesh *mesh, Vec3 centre, Axes axes, double radius_x, double radius_z, double tube, int sides,
                Paint paint)
{
    ProfilePoint profile[MAX_SIDES];
    const int count = arc_profile(profile, tube, 0, -PI, PI, sides / 4 + 2);
    for (int i = 0; i < count; i++)
        profile[i].radius += radius_x;
    lathe(mesh, centre, axes, v3(1, 1, radius_z / radius_x), profile, count, sides, paint);
}
