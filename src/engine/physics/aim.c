/* The shooting method: aim as if in a vacuum, fly that launch with drag and lift, move the vacuum's target back by the
 * miss, and repeat. */
#include "engine/physics/aim.h"

#include "engine/base/tick.h"
#include "engine/physics/flight.h"

static const double TOLERANCE = 2e-4; /* m */
enum { MAX_AIM_ITERATIONS = 40 };

Vec3 aim_backspin(Vec3 start, Vec3 target, double rate)
{
    return v3_scale(v3_cross(v3_unit_or(v3_flat(v3_sub(target, start)), V3_X), V3_UP), rate);
}

/* Flies tick by tick as the world does, so that the two agree. */
static Body fly(const BallSpec *spec, const Aim *aim, Vec3 velocity, double seconds)
{
    Body body = body_at(aim->start, velocity, aim->spin);
    for (int tick = 0; tick * TICK_SECONDS < seconds; tick++) {
        const Arc arc = flight_arc(spec, aim->gravity, &body, TICK_SECONDS);
        flight_follow(spec, &body, &arc, min(seconds - tick * TICK_SECONDS, TICK_SECONDS));
    }
    return body;
}

/* Drag damps the effect of a change of launch, by about the square root of the fraction of its speed that the ball
 * keeps. The correction is scaled up to match. */
static Vec3 vacuum_correction(const BallSpec *spec, Vec3 miss, Vec3 velocity, double seconds)
{
    return v3_scale(miss, -sqrt(1 + spec->drag * v3_length(velocity) * seconds));
}

bool aim_by_time(const BallSpec *spec, Aim aim, double seconds, Vec3 *velocity)
{
    if (!(seconds > 0 && seconds <= AIM_MAX_SECONDS)) return false;
    Vec3 offset = v3_sub(aim.target, aim.start);
    for (int iteration = 0; iteration < MAX_AIM_ITERATIONS; iteration++) {
        *velocity = v3_add_scaled(v3_scale(offset, 1 / seconds), V3_UP, aim.gravity * seconds / 2);
        if (v3_length(*velocity) > AIM_MAX_SPEED) return false;

        const Vec3 miss = v3_sub(fly(spec, &aim, *velocity, seconds).position, aim.target);
        if (v3_length(miss) < TOLERANCE) return true;
        offset = v3_add(offset, vacuum_correction(spec, miss, *velocity, seconds));
    }
    return false;
}

bool aim_by_fall(const BallSpec *spec, Aim aim, double fall, Vec3 *velocity)
{
    /* In a vacuum, a ball that comes down at angle e over distance d and rise h flies for sqrt(2 (d tan e + h) / g). */
    const double drop = v3_floor_distance(aim.start, aim.target) * sine(fall) / cosine(fall);
    const double rise = aim.target.y - aim.start.y;
    return aim_by_time(spec, aim, sqrt(2 * (max(drop, 2 * rise) + rise) / aim.gravity), velocity);
}

bool aim_by_arc(const BallSpec *spec, Aim aim, double elevation, Vec3 *velocity)
{
    if (!(fabs(elevation) < PI / 2 && aim.gravity > 0)) return false;
    const double slope = sine(elevation) / cosine(elevation);
    Vec3 offset = v3_sub(aim.target, aim.start);
    for (int iteration = 0; iteration < MAX_AIM_ITERATIONS; iteration++) {
        /* In a vacuum the ball falls g t^2 / 2 below the line that it was launched along. */
        const double rise = v3_length(v3_flat(offset)) * slope, fall = rise - offset.y;
        if (fall <= 0) return false;
        const double seconds = sqrt(2 * fall / aim.gravity);
        *velocity = v3_scale(v3_at_height(offset, rise), 1 / seconds);
        if (seconds > AIM_MAX_SECONDS || v3_length(*velocity) > AIM_MAX_SPEED) return false;

        const Vec3 miss = v3_sub(fly(spec, &aim, *velocity, seconds).position, aim.target);
        if (v3_length(miss) < TOLERANCE) return true;
        offset = v3_add(offset, vacuum_correction(spec, miss, *velocity, seconds));
    }
    return false;
}
