/* Scalar maths. Like all of base/, it is deterministic across platforms: it uses only + - * /, sqrt and exact
 * operations such as floor, never the C library's sin, cos or exp. */
#pragma once

#include <assert.h>
#include <math.h>

#define PI 3.14159265358979323846
#define DEGREES (PI / 180)
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline double min(double a, double b)
{
    return a < b ? a : b;
}

static inline double max(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
    return min(max(value, low), high);
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

static inline double square(double value)
{
    return value * value;
}

/* -1 or +1; zero counts as positive. */
static inline double sign_of(double value)
{
    return value < 0 ? -1 : 1;
}

static inline double lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* Inverse lerp: where `value` lies between `from` (0) and `to` (1), clamped to that range. */
static inline double ramp(double value, double from, double to)
{
    return clamp((value - from) / (to - from), 0, 1);
}

/* Smoothstep, 3 t^2 - 2 t^3, of that ramp. */
static inline double ease(double value, double from, double to)
{
    const double share = ramp(value, from, to);
    return share * share * (3 - 2 * share);
}

/* Moves `value` toward `goal` by at most `step`. */
static inline double approach(double value, double goal, double step)
{
    return value + clamp(goal - value, -step, step);
}

/* Deterministic, and within 1e-11 of the true values for angles of a few turns. */
double sine(double radians);
double cosine(double radians);
