/* Rotations as unit quaternions, passed by value. */
#pragma once

#include "engine/base/vec3.h"

typedef struct {
    Vec3 axis; /* scaled by the sine of half the angle */
    double w;
} Quat;

#define QUAT_IDENTITY ((Quat){{0, 0, 0}, 1})

static inline Quat quat_normalise(Quat q)
{
    const double scale = 1 / sqrt(v3_dot(q.axis, q.axis) + q.w * q.w);
    return (Quat){v3_scale(q.axis, scale), q.w * scale};
}

static inline Quat quat_inverse(Quat q)
{
    return (Quat){v3_scale(q.axis, -1), q.w};
}

/* The rotation `first`, followed by `second`. */
static inline Quat quat_then(Quat first, Quat second)
{
    const Vec3 sum = v3_add_scaled(v3_scale(first.axis, second.w), second.axis, first.w);
    return (Quat){v3_add(sum, v3_cross(second.axis, first.axis)), first.w * second.w - v3_dot(first.axis, second.axis)};
}

static inline Vec3 quat_rotate(Quat q, Vec3 v)
{
    const Vec3 twice = v3_scale(v3_cross(q.axis, v), 2);
    return v3_add(v3_add_scaled(v, twice, q.w), v3_cross(q.axis, twice));
}

/* Turns `q` further by `turn`, whose length is the angle in radians. With t the tangent of a quarter of that angle, the
 * turn is (2 t, 1 - t^2) / (1 + t^2), a unit quaternion whatever t is, so no square root is needed. The Pade
 * approximant tan a = a (15 - a^2) / (15 - 6 a^2) gives t: a turn of 2 radians is out by 2e-5. */
static inline Quat quat_turn(Quat q, Vec3 turn)
{
    const double quarter_squared = v3_dot(turn, turn) / 16;
    const double rise = 15 - quarter_squared, run = 15 - 6 * quarter_squared;
    const double rise_squared = quarter_squared * square(rise), scale = 1 / (square(run) + rise_squared);
    return quat_then(q, (Quat){v3_scale(turn, rise * run / 2 * scale), (square(run) - rise_squared) * scale});
}

/* Normalised lerp (nlerp), along the shorter arc. */
static inline Quat quat_lerp(Quat from, Quat to, double share)
{
    const double side = sign_of(v3_dot(from.axis, to.axis) + from.w * to.w);
    return quat_normalise((Quat){v3_lerp(from.axis, v3_scale(to.axis, side), share), lerp(from.w, to.w * side, share)});
}
