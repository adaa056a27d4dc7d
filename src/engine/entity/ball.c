#include "engine/entity/ball.h"

#include "engine/base/tick.h"

#include <string.h>

_Static_assert((int)MAX_BALLS <= (int)MAX_BODIES, "the physics must be able to step every ball at once");

void ball_place(Ball *ball, Vec3 position, Vec3 velocity)
{
    *ball = (Ball){.body = body_at(position, velocity, V3_ZERO), .cut = ball->cut + 1, .came_from = position};
}

void ball_carry(Ball *ball, Vec3 position)
{
    ball->came_from = ball->body.position;
    ball->body.velocity = v3_scale(v3_sub(position, ball->came_from), TICKS_PER_SECOND);
    ball->body.position = position;
    ball->body.on_floor = false;
    ball->waypoint_count = 0;
}

static Event contact_event(const Impact *impact, int ball)
{
    return (Event){
        .kind = EVENT_CONTACT,
        .time = impact->seconds,
        .ball = ball,
        .seat = impact->shape ? impact->shape->finish.owner : NO_SEAT,
        .surface = impact->shape ? impact->shape->finish.tag : SURFACE_BALL,
        .position = impact->position,
        .normal = impact->normal,
        .velocity_in = impact->velocity_in,
        .velocity = impact->velocity,
        .spin = impact->spin,
    };
}

void balls_step(const World *world, Ball balls[], const int numbers[], int count, StepContext step)
{
    assert(count >= 0 && count <= MAX_BALLS);
    if (count == 0) return;
    Body *bodies[MAX_BALLS];
    for (int i = 0; i < count; i++) {
        assert(ball_is_valid(numbers[i]));
        Ball *ball = &balls[numbers[i]];
        ball->came_from = ball->body.position;
        ball->waypoint_count = 0;
        bodies[i] = &ball->body;
    }

    Impacts impacts;
    impacts.count = 0;
    world_step_balls(world, bodies, count, &impacts);

    for (int i = 0; i < impacts.count; i++) {
        const Impact *impact = &impacts.items[i];
        Ball *ball = &balls[numbers[impact->body]];
        if (ball->waypoint_count < MAX_WAYPOINTS)
            ball->waypoints[ball->waypoint_count++] = (Waypoint){impact->seconds * TICKS_PER_SECOND, impact->position};
        step_add_event(step, contact_event(impact, numbers[impact->body]));
    }
}

void ball_step(const World *world, Ball *ball, StepContext step)
{
    balls_step(world, ball, (const int[]){0}, 1, step);
}

BallView ball_view(const Ball *ball, double radius)
{
    BallView view = {
        .visible = true,
        .seat = NO_SEAT,
        .cut = ball->cut,
        .size = 1,
        .radius = radius,
        .position = ball->body.position,
        .velocity = ball->body.velocity,
        .spin = ball->body.spin,
        .orientation = ball->body.orientation,
        .waypoint_count = ball->waypoint_count,
    };
    memcpy(view.waypoints, ball->waypoints, sizeof view.waypoints);
    return view;
}

void ball_hash(Hash *hash, const Ball *ball)
{
    const Body *body = &ball->body;
    HASH_VECTORS(hash, body->position, body->velocity, body->spin, body->orientation.axis, ball->came_from);
    HASH_NUMBERS(hash, body->orientation.w, body->on_floor, body->lodged_ticks, ball->cut, ball->waypoint_count);
    for (const Waypoint *waypoint = ball->waypoints; waypoint < ball->waypoints + MAX_WAYPOINTS; waypoint++) {
        hash_real(hash, waypoint->share);
        hash_vec3(hash, waypoint->position);
    }
}
