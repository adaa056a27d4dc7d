#include "engine/physics/leg.h"

#include "engine/base/tick.h"

/* A ball this near to a surface, in metres, can rest on it. */
static const double SKIN = 1e-4;

/* A resting ball follows its support's tangent plane, so it cuts into a surface that curves round it. This deep, in
 * metres, it is stopped and lifted out. */
static const double SINK = 4e-4;

Touch leg_touch(const Shape *shape, Gap gap, Vec3 position, double radius, double seconds)
{
    const Vec3 point = v3_add_scaled(position, gap.normal, -radius);
    return (Touch){gap.normal, shape_velocity_at(shape, point, seconds), shape->finish.material};
}

/* The broad test: lists the shapes whose bounds the leg might reach. */
static int find_nearby(const World *world, const Leg *leg, const Shape *nearby[])
{
    const Bounds reach = leg_reach(&leg->arc, world->ball.radius, TICK_SECONDS - leg->start);
    if (bounds_hold(&world->clear, &reach)) return 0;

    int count = 0;
    for (int i = 0; i < world->shape_count; i++)
        if (bounds_overlap(&reach, &world->shapes[i].bounds)) nearby[count++] = &world->shapes[i];
    return count;
}

/* Fills the leg's supports from the shapes that the ball touches without bouncing or leaving. */
static void find_supports(Leg *leg, const World *world, Body *body, const Shape *const nearby[], int count,
                          Touch touches[])
{
    const double radius = world->ball.radius;
    for (int i = 0; i < count && leg->support_count < MAX_SUPPORTS; i++) {
        const Gap gap = shape_gap(nearby[i], body->position, leg->start);
        if (gap.distance > radius + SKIN) continue;
        if (gap.distance < radius) body->position = v3_add_scaled(body->position, gap.normal, radius - gap.distance);

        const Touch touch = leg_touch(nearby[i], gap, body->position, radius, leg->start);
        const double closing = touch_closing_speed(&touch, body);
        const double pressed = -v3_dot(leg->arc.acceleration, gap.normal) * TICK_SECONDS;
        if (closing > SETTLING_SPEED || closing < -max(pressed, 0) - SETTLING_SPEED / 4) continue;
        touches[leg->support_count] = touch;
        leg->supports[leg->support_count++] = nearby[i];
        if (nearby[i]->kind == SHAPE_WALL && gap.normal.y > 0) leg->on_floor = true;
    }
    leg->arc.position = body->position;
}

/* Works out how the ball would be moving at the end of the tick if its supports answered all its forces, and bends the
 * leg's arc to get there evenly. */
static void rest_on_supports(Leg *leg, const World *world, Body *body, const Touch touches[])
{
    /* A ball that is only now settling loses its last approach at once. */
    for (int i = 0; i < leg->support_count; i++)
        if (touch_closing_speed(&touches[i], body) > 1e-6)
            bounce_rest_on(&world->ball, body, touches, leg->support_count);

    const double seconds = max(TICK_SECONDS - leg->start, 1e-9);
    Body end = *body;
    end.velocity = v3_add_scaled(end.velocity, leg->arc.acceleration, seconds);
    bounce_rest_on(&world->ball, &end, touches, leg->support_count);
    leg->arc = (Arc){body->position, body->velocity, v3_scale(v3_sub(end.velocity, body->velocity), 1 / seconds)};
    leg->spin_change = v3_scale(v3_sub(end.spin, body->spin), 1 / seconds);
}

static bool rests_on(const Leg *leg, const Shape *shape)
{
    for (int i = 0; i < leg->support_count; i++)
        if (leg->supports[i] == shape) return true;
    return false;
}

INLINES_ITS_CALLS void leg_plan(Leg *leg, const World *world, Body *body, double start)
{
    leg->arc = flight_arc(&world->ball, world->gravity, body, TICK_SECONDS - start);
    leg->spin_change = V3_ZERO;
    leg->start = start;
    leg->end = NEVER;
    leg->obstacle = NULL;
    leg->support_count = 0;
    leg->on_floor = false;

    const Shape *nearby[MAX_SHAPES];
    int count = find_nearby(world, leg, nearby);
    if (count == 0) return;

    Touch touches[MAX_SUPPORTS];
    find_supports(leg, world, body, nearby, count, touches);
    if (leg->support_count > 0) rest_on_supports(leg, world, body, touches);
    if (leg->support_count > 1) count = find_nearby(world, leg, nearby);

    for (int i = 0; i < count; i++) {
        const bool supports = rests_on(leg, nearby[i]);
        if (supports && leg->support_count == 1 && nearby[i]->kind == SHAPE_WALL)
            continue; /* it cannot cut into that */
        const double radius = world->ball.radius - (supports ? SINK : 0);
        const double time = sweep_sphere(leg->arc, radius, nearby[i], start, min(leg->end, TICK_SECONDS));
        if (time < leg->end) {
            leg->end = time;
            leg->obstacle = nearby[i];
        }
    }
}
