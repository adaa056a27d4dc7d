/* Impulses here are per unit of the ball's mass, so they are changes of velocity. */
#include "engine/physics/bounce.h"

/* Balls always part at least this fast, in m/s, so they never come to rest on each other or jam in a ring. */
static const double PARTING_SPEED = 0.15;

/* A resting ball touches over a patch, whose friction stops it spinning like a top. Its radius, over the ball's. */
static const double PATCH_SHARE = 0.1;

enum { SUPPORT_ROUNDS = 12 };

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

void bounce_off_surface(const BallSpec *spec, Body *body, const Touch *touch)
{
    const double closing = touch_closing_speed(touch, body);
    const double push = (1 + restitution_at(spec, touch->material, closing)) * closing;
    const Vec3 relative = v3_sub(velocity_at_contact(spec, body, touch->normal), touch->velocity);
    const Vec3 sideways = v3_limit(grip_impulse(spec, relative, touch->normal), touch->material.friction * push);
    apply_impulse(spec, body, touch->normal, push, sideways);
}

void bounce_off_ball(const BallSpec *spec, Body *first, Body *second, Vec3 normal, Material material)
{
    /* Equal masses share each change of relative velocity equally. */
    const Vec3 opposite = v3_scale(normal, -1);
    const Vec3 relative = v3_sub(velocity_at_contact(spec, first, normal), velocity_at_contact(spec, second, opposite));
    const double closing = max(-v3_dot(relative, normal), 0);
    const double push = (closing + max(restitution_at(spec, material, closing) * closing, PARTING_SPEED)) / 2;
    const Vec3 sideways = v3_limit(v3_scale(grip_impulse(spec, relative, normal), 0.5), material.friction * push);
    apply_impulse(spec, first, normal, push, sideways);
    apply_impulse(spec, second, opposite, push, v3_scale(sideways, -1));
}

/* Takes up to `amount` off the length of `v`. */
static Vec3 wear_down(Vec3 v, double amount)
{
    return v3_sub(v, v3_limit(v, amount));
}

static void resist_rolling(const BallSpec *spec, Body *body, const Touch *support, double push)
{
    /* A torque against the spin, of a size that slows a ball which does not slip by spec->rolling * push. */
    const double per_impulse = push / (spec->inertia * spec->radius);
    const Vec3 roll = v3_across(body->spin, support->normal), twist = v3_sub(body->spin, roll);
    body->spin = v3_add(wear_down(roll, spec->rolling * (1 + spec->inertia) * per_impulse),
                        wear_down(twist, support->material.friction * PATCH_SHARE * per_impulse));
}

/* The impulse that a support has given so far. */
typedef struct {
    double push;
    Vec3 grip;
} Hold;

/* Corrects one support's impulse for the way that the ball is now moving. */
static Hold correct_hold(const BallSpec *spec, Body *body, const Touch *support, Hold hold)
{
    const double push = max(hold.push + touch_closing_speed(support, body), 0);
    const Vec3 relative = v3_sub(velocity_at_contact(spec, body, support->normal), support->velocity);
    const Vec3 wanted = v3_add(hold.grip, grip_impulse(spec, relative, support->normal));
    const Vec3 grip = v3_limit(wanted, support->material.friction * push);
    apply_impulse(spec, body, support->normal, push - hold.push, v3_sub(grip, hold.grip));
    return (Hold){push, grip};
}

static Hold take_hold(const BallSpec *spec, Body *body, const Touch *support)
{
    resist_rolling(spec, body, support, max(touch_closing_speed(support, body), 0));
    return correct_hold(spec, body, support, (Hold){0, V3_ZERO});
}

void bounce_rest_on(const BallSpec *spec, Body *body, const Touch supports[], int count)
{
    if (count == 1) {
        take_hold(spec, body, supports);
        return;
    }

    /* Each support's impulse is corrected in turn until they agree (projected Gauss-Seidel). */
    Hold holds[MAX_SUPPORTS];
    for (int i = 0; i < count; i++)
        holds[i] = take_hold(spec, body, &supports[i]);
    for (int round = 1; round < SUPPORT_ROUNDS; round++)
        for (int i = 0; i < count; i++)
            holds[i] = correct_hold(spec, body, &supports[i], holds[i]);
}
