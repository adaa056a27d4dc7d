/* Impulses here are per unit of the ball's mass, so they are changes of velocity. */
#include "engine/physics/bounce.h"

/* Balls always part at least this fast, in m/s, so they never come to rest on each other or jam in a ring. */
static const double MIN_SEPARATION_SPEED = 0.15;

/* Torsional friction stops a resting ball spinning like a top. This is the contact patch's radius over the ball's. */
static const double PATCH_SHARE = 0.1;

enum { SOLVER_ITERATIONS = 12 };

/* The velocity of the ball's own surface at the contact. */
static Vec3 velocity_at_contact(const BallSpec *spec, const Body *body, Vec3 normal)
{
    return v3_add_scaled(body->velocity, v3_cross(normal, body->spin), spec->radius);
}

/* The sideways impulse that ends a slip: -slip a / (1 + a), for a = I / (m r^2). */
static Vec3 grip_impulse(const BallSpec *spec, Vec3 relative_velocity, Vec3 normal)
{
    return v3_scale(v3_across(relative_velocity, normal), -spec->inertia / (1 + spec->inertia));
}

static void apply_impulse(const BallSpec *spec, Body *body, Vec3 normal, double push, Vec3 sideways)
{
    body->velocity = v3_add(v3_add_scaled(body->velocity, normal, push), sideways);
    body->spin = v3_add_scaled(body->spin, v3_cross(sideways, normal), 1 / (spec->inertia * spec->radius));
}

static double restitution_at(const BallSpec *spec, Material material, double impact_speed)
{
    return min(material.restitution * spec->liveliness / (1 + spec->softening * impact_speed), 1);
}

void bounce_off_surface(const BallSpec *spec, Body *body, const Contact *contact)
{
    const double closing = contact_closing_speed(contact, body);
    const double push = (1 + restitution_at(spec, contact->material, closing)) * closing;
    const Vec3 relative = v3_sub(velocity_at_contact(spec, body, contact->normal), contact->velocity);
    const Vec3 sideways = v3_limit(grip_impulse(spec, relative, contact->normal), contact->material.friction * push);
    apply_impulse(spec, body, contact->normal, push, sideways);
}

void bounce_off_ball(const BallSpec *spec, Body *first, Body *second, Vec3 normal, Material material)
{
    /* Equal masses share each change of relative velocity equally. */
    const Vec3 opposite = v3_scale(normal, -1);
    const Vec3 relative = v3_sub(velocity_at_contact(spec, first, normal), velocity_at_contact(spec, second, opposite));
    const double closing = max(-v3_dot(relative, normal), 0);
    const double push = (closing + max(restitution_at(spec, material, closing) * closing, MIN_SEPARATION_SPEED)) / 2;
    const Vec3 sideways = v3_limit(v3_scale(grip_impulse(spec, relative, normal), 0.5), material.friction * push);
    apply_impulse(spec, first, normal, push, sideways);
    apply_impulse(spec, second, opposite, push, v3_scale(sideways, -1));
}

/* Takes up to `amount` off the length of `v`. */
static Vec3 shorten(Vec3 v, double amount)
{
    return v3_sub(v, v3_limit(v, amount));
}

static void resist_rolling(const BallSpec *spec, Body *body, const Contact *support, double push)
{
    /* A torque against the spin, of a size that slows a ball which does not slip by spec->rolling * push. */
    const double per_impulse = push / (spec->inertia * spec->radius);
    const Vec3 roll = v3_across(body->spin, support->normal), twist = v3_sub(body->spin, roll);
    body->spin = v3_add(shorten(roll, spec->rolling * (1 + spec->inertia) * per_impulse),
                        shorten(twist, support->material.friction * PATCH_SHARE * per_impulse));
}

/* The accumulated normal and friction impulses of one support. */
typedef struct {
    double push;
    Vec3 grip;
} Impulse;

/* Clamps the accumulated impulse, not each correction, as in Catto's sequential impulses. */
static Impulse solve_contact(const BallSpec *spec, Body *body, const Contact *support, Impulse total)
{
    const double push = max(total.push + contact_closing_speed(support, body), 0);
    const Vec3 relative = v3_sub(velocity_at_contact(spec, body, support->normal), support->velocity);
    const Vec3 wanted = v3_add(total.grip, grip_impulse(spec, relative, support->normal));
    const Vec3 grip = v3_limit(wanted, support->material.friction * push);
    apply_impulse(spec, body, support->normal, push - total.push, v3_sub(grip, total.grip));
    return (Impulse){push, grip};
}

static Impulse begin_contact(const BallSpec *spec, Body *body, const Contact *support)
{
    resist_rolling(spec, body, support, max(contact_closing_speed(support, body), 0));
    return solve_contact(spec, body, support, (Impulse){0, V3_ZERO});
}

void bounce_rest_on(const BallSpec *spec, Body *body, const Contact supports[], int count)
{
    assert(count >= 1 && count <= MAX_SUPPORTS);
    if (count == 1) {
        begin_contact(spec, body, supports);
        return;
    }

    /* Each support's impulse is corrected in turn until they agree (projected Gauss-Seidel). */
    Impulse totals[MAX_SUPPORTS];
    for (int i = 0; i < count; i++)
        totals[i] = begin_contact(spec, body, &supports[i]);
    for (int iteration = 1; iteration < SOLVER_ITERATIONS; iteration++)
        for (int i = 0; i < count; i++)
            totals[i] = solve_contact(spec, body, &supports[i], totals[i]);
}
