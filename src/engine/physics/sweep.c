/* Conservative advancement (Mirtich, 1996). From the gap, the rate at which it is closing and a bound on how fast that
 * rate can change, a quadratic gives a time before which there can be no contact. Jumping to that time again and again
 * converges on the contact from the safe side, as fast as Newton's method. Against a fixed wall the first iteration is
 * exact. */
#include "engine/physics/sweep.h"

#include "engine/base/tick.h"

static const double TOUCHING = 1e-7; /* m */
enum { MAX_ITERATIONS = 64 };

/* The first time at which gap + rate t + bend t^2 / 2 falls to zero, given that it starts above. */
static double first_root(double gap, double rate, double bend)
{
    const double discriminant = rate * rate - 2 * bend * gap;
    if (discriminant < 0) return NEVER;
    if (rate <= 0) {
        const double divisor = sqrt(discriminant) - rate;
        return divisor > 0 ? 2 * gap / divisor : NEVER;
    }
    return bend < 0 ? (sqrt(discriminant) + rate) / -bend : NEVER;
}

/* A convex shape that is not turning stays behind its tangent plane. Returns how much faster than that plane, in m/s^2,
 * any other may close in, and shortens `seconds` to the time for which the bound holds. */
static double closing_acceleration_bound(const Shape *shape, Arc arc, double *seconds)
{
    if (!shape->moves && shape->kind != SHAPE_TORUS) return 0;

    const double pull = v3_length(arc.acceleration), turn_rate = v3_length(shape->spin);
    const double reach = v3_distance(arc.position, shape->centre);
    const double speed = v3_distance(arc.velocity, shape->velocity) + pull * *seconds;
    const double far = reach + speed * *seconds + v3_length(shape->velocity) * TICK_SECONDS;

    /* Seen from a turning shape, the ball feels Coriolis and centrifugal accelerations, and gravity swings round. */
    double bound = turn_rate * (2 * speed + turn_rate * far + pull * *seconds);
    if (shape->kind == SHAPE_TORUS) {
        /* The ring curves round a ball inside it, by 1 / (the ball's distance from the axis). */
        const double from_axis = v3_length(v3_across(v3_sub(arc.position, shape->centre), shape->axis)) + TOUCHING;
        *seconds = min(*seconds, from_axis / 2 / (speed + TOUCHING));
        bound += 2 * speed * speed / from_axis;
    }
    return bound;
}

double sweep_sphere(Arc arc, double radius, const Shape *shape, double start, double end)
{
    double time = start;
    for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
        const Arc now = arc_after(arc, time - start);
        const Gap gap = shape_gap(shape, now.position, time);
        const Vec3 relative = v3_sub(now.velocity, shape_velocity_at(shape, now.position, time));
        const double rate = v3_dot(relative, gap.normal);
        const double clearance = max(gap.distance - radius, TOUCHING / 2);
        if (clearance <= TOUCHING && rate < 0) return time;

        double holds_for = end - time;
        const double bend = v3_dot(now.acceleration, gap.normal) - closing_acceleration_bound(shape, now, &holds_for);
        const double zero = first_root(clearance, rate, bend);
        if (zero > holds_for && holds_for == end - time) return NEVER;

        double safe = min(zero, holds_for);
        if (shape->kind == SHAPE_TORUS) {
            /* Near the axis that bound is useless, but no gap closes faster than the ball moves. */
            safe = max(safe, first_root(clearance, -v3_length(relative), -v3_length(now.acceleration)));
        }
        time += safe;
        if (time > end) return NEVER;
    }
    return time; /* a graze too fine to settle: stop here, where the ball is still outside */
}
