#include "engine/physics/segment.h"

#include "engine/base/tick.h"

/* A ball this near to a surface, in metres, can rest on it. */
static const double SKIN = 1e-4;

/* A resting ball follows its support's tangent plane, so it cuts into a surface that curves round it. This deep, in
 * metres, it is stopped and lifted out. */
static const double SLOP = 4e-4;

Contact contact_with_shape(const Shape *shape, Gap gap, Vec3 position, double radius, double seconds)
{
    const Vec3 point = v3_add_scaled(position, gap.normal, -radius);
    return (Contact){gap.normal, shape_velocity_at(shape, point, seconds), shape->finish.material};
}

/* Lists the shapes whose bounding boxes overlap the segment's. */
static int broad_phase(const World *world, const Segment *segment, const Shape *nearby[])
{
    const Bounds reach = segment_bounds(&segment->arc, world->ball.radius, TICK_SECONDS - segment->start);
    if (bounds_contain(&world->clear, &reach)) return 0;

    int count = 0;
    for (int i = 0; i < world->shape_count; i++)
        if (bounds_overlap(&reach, &world->shapes[i].bounds)) nearby[count++] = &world->shapes[i];
    return count;
}

/* Finds the resting contacts: the shapes that the ball touches without bouncing or leaving. */
static void find_supports(Segment *segment, const World *world, Body *body, const Shape *const nearby[], int count,
                          Contact contacts[])
{
    const double radius = world->ball.radius;
    for (int i = 0; i < count && segment->support_count < MAX_SUPPORTS; i++) {
        const Gap gap = shape_gap(nearby[i], body->position, segment->start);
        if (gap.distance > radius + SKIN) continue;
        if (gap.distance < radius) body->position = v3_add_scaled(body->position, gap.normal, radius - gap.distance);

        const Contact contact = contact_with_shape(nearby[i], gap, body->position, radius, segment->start);
        const double closing = contact_closing_speed(&contact, body);
        const double pressed = -v3_dot(segment->arc.acceleration, gap.normal) * TICK_SECONDS;
        if (closing > SETTLING_SPEED || closing < -max(pressed, 0) - SETTLING_SPEED / 4) continue;
        contacts[segment->support_count] = contact;
        segment->supports[segment->support_count++] = nearby[i];
        if (nearby[i]->kind == SHAPE_WALL && gap.normal.y > 0) segment->on_floor = true;
    }
    segment->arc.position = body->position;
}

/* Solves the resting contacts for the velocity at the end of the tick, and gives the arc the constant acceleration that
 * gets there. */
static void rest_on_supports(Segment *segment, const World *world, Body *body, const Contact contacts[])
{
    /* A ball that has just settled first loses its remaining speed into the surface. */
    for (int i = 0; i < segment->support_count; i++)
        if (contact_closing_speed(&contacts[i], body) > 1e-6)
            bounce_rest_on(&world->ball, body, contacts, segment->support_count);

    const double seconds = max(TICK_SECONDS - segment->start, 1e-9);
    Body end = *body;
    end.velocity = v3_add_scaled(end.velocity, segment->arc.acceleration, seconds);
    bounce_rest_on(&world->ball, &end, contacts, segment->support_count);
    segment->arc = (Arc){body->position, body->velocity, v3_scale(v3_sub(end.velocity, body->velocity), 1 / seconds)};
    segment->spin_change = v3_scale(v3_sub(end.spin, body->spin), 1 / seconds);
}

static bool rests_on(const Segment *segment, const Shape *shape)
{
    for (int i = 0; i < segment->support_count; i++)
        if (segment->supports[i] == shape) return true;
    return false;
}

FLATTEN void segment_plan(Segment *segment, const World *world, Body *body, double start)
{
    segment->arc = flight_arc(&world->ball, world->gravity, body, TICK_SECONDS - start);
    segment->spin_change = V3_ZERO;
    segment->start = start;
    segment->end = NEVER;
    segment->obstacle = NULL;
    segment->support_count = 0;
    segment->on_floor = false;

    const Shape *nearby[MAX_SHAPES];
    int count = broad_phase(world, segment, nearby);
    if (count == 0) return;

    Contact contacts[MAX_SUPPORTS];
    find_supports(segment, world, body, nearby, count, contacts);
    if (segment->support_count > 0) rest_on_supports(segment, world, body, contacts);
    if (segment->support_count > 1) count = broad_phase(world, segment, nearby);

    for (int i = 0; i < count; i++) {
        const bool supports = rests_on(segment, nearby[i]);
        if (supports && segment->support_count == 1 && nearby[i]->kind == SHAPE_WALL)
            continue; /* a plane cannot curve into its path */
        const double radius = world->ball.radius - (supports ? SLOP : 0);
        const double time = sweep_sphere(segment->arc, radius, nearby[i], start, min(segment->end, TICK_SECONDS));
        if (time < segment->end) {
            segment->end = time;
            segment->obstacle = nearby[i];
        }
    }
}
