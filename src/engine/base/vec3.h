/* Three-dimensional vectors, passed by value. Right-handed, with y up. */
#pragma once

#include "engine/base/scalar.h"

typedef struct {
    double x, y, z;
} Vec3;

#define V3_ZERO ((Vec3){0, 0, 0})
#define V3_X ((Vec3){1, 0, 0})
#define V3_UP ((Vec3){0, 1, 0})
#define V3_Z ((Vec3){0, 0, 1})

static inline Vec3 v3(double x, double y, double z)
{
    return (Vec3){x, y, z};
}

static inline Vec3 v3_add(Vec3 a, Vec3 b)
{
    return v3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec3 v3_sub(Vec3 a, Vec3 b)
{
    return v3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec3 v3_scale(Vec3 v, double factor)
{
    return v3(v.x * factor, v.y * factor, v.z * factor);
}

/* a + b * factor */
static inline Vec3 v3_add_scaled(Vec3 a, Vec3 b, double factor)
{
    return v3_add(a, v3_scale(b, factor));
}

static inline Vec3 v3_lerp(Vec3 from, Vec3 to, double share)
{
    return v3_add_scaled(from, v3_sub(to, from), share);
}

static inline double v3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 v3_cross(Vec3 a, Vec3 b)
{
    return v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double v3_length(Vec3 v)
{
    return sqrt(v3_dot(v, v));
}

static inline double v3_distance(Vec3 a, Vec3 b)
{
    return v3_length(v3_sub(a, b));
}

/* The direction of `v`, or `fallback` when `v` is too short to have one. */
static inline Vec3 v3_unit_or(Vec3 v, Vec3 fallback)
{
    const double length = v3_length(v);
    return length > 1e-12 ? v3_scale(v, 1 / length) : fallback;
}

/* `v`, shortened if it is longer than `limit`. */
static inline Vec3 v3_limit(Vec3 v, double limit)
{
    const double squared = v3_dot(v, v);
    return squared > limit * limit ? v3_scale(v, limit / sqrt(squared)) : v;
}

/* `v` projected onto the plane whose unit normal is `normal`. */
static inline Vec3 v3_across(Vec3 v, Vec3 normal)
{
    return v3_add_scaled(v, normal, -v3_dot(v, normal));
}

static inline Vec3 v3_at_height(Vec3 v, double y)
{
    return v3(v.x, y, v.z);
}

static inline Vec3 v3_flat(Vec3 v)
{
    return v3_at_height(v, 0);
}

/* The distance between two points as seen from above. */
static inline double v3_floor_distance(Vec3 a, Vec3 b)
{
    return v3_length(v3_flat(v3_sub(a, b)));
}

/* The horizontal unit vector at an angle from +x toward +z. */
static inline Vec3 v3_heading(double radians)
{
    return v3(cosine(radians), 0, sine(radians));
}
