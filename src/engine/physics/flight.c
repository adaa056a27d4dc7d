#include "engine/physics/flight.h"

/* For the spin ratio S = r |spin| / speed, the lift coefficient is LIFT_SLOPE S / (1 + LIFT_KNEE S): 0.1 for a jump
 * shot's backspin, and never above 0.4. */
static const double LIFT_SLOPE = 0.5;
static const double LIFT_KNEE = 1.25;

/* What the air's forces have in common while the spin stays the same. */
typedef struct {
    double surface_speed; /* r |spin| */
    double lift, weight;
} Air;

static inline Vec3 accelerate(const BallSpec *spec, Air air, Vec3 velocity, Vec3 spin)
{
    /* The 1e-9 avoids dividing by zero for a ball with no speed and no spin. */
    const double speed = v3_length(velocity);
    const double lift = air.lift * speed / (speed + (LIFT_KNEE * air.surface_speed + 1e-9));
    Vec3 acceleration = v3_scale(velocity, -spec->drag * speed);
    acceleration.y -= air.weight;
    return v3_add_scaled(acceleration, v3_cross(spin, velocity), lift);
}

Arc flight_arc(const BallSpec *spec, double gravity, const Body *body, double seconds)
{
    /* The midpoint rule: use the acceleration that the ball will have half way through. A ball on the floor is held
     * up, and would not have fallen by then. */
    const Air air = {spec->radius * v3_length(body->spin), spec->lift * LIFT_SLOPE * spec->radius,
                     gravity * (1 - spec->buoyancy)};
    Vec3 acceleration = accelerate(spec, air, body->velocity, body->spin);
    if (!body->on_floor)
        acceleration = accelerate(spec, air, v3_add_scaled(body->velocity, acceleration, seconds / 2), body->spin);
    return (Arc){body->position, body->velocity, acceleration};
}

void flight_follow(const BallSpec *spec, Body *body, const Arc *arc, double seconds)
{
    const Arc end = arc_after(*arc, seconds);
    body->position = end.position;
    body->velocity = end.velocity;
    body->orientation = quat_turn(body->orientation, v3_scale(body->spin, seconds));
    body->spin = v3_scale(body->spin, 1 - spec->spin_decay * v3_length(arc->velocity) * seconds);
}
