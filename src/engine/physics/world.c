#include "engine/physics/world.h"

#include "engine/base/tick.h"
#include "engine/physics/leg.h"

#include <assert.h>

/* Only a ball crushed between a moving shape and another meets this many in a tick. It then waits for the next. */
enum { MAX_CONTACTS_PER_BALL = 256 };

/* A ball slower than this, in m/s, is lying still. */
static const double STILL_SPEED = 0.02;

/* One that lies still anywhere but on a floor is shaken loose, harder each time, as a rattling hoop would do. */
static const int SHAKE_INTERVAL = TICKS(0.4);
static const double SHAKE_SPEED = 0.3;
static const double GOLDEN_ANGLE = 2.399963229728653;

void world_init(World *world, BallSpec ball, Material ball_on_ball, double gravity)
{
    world->ball = ball;
    world->ball_on_ball = ball_on_ball;
    world->gravity = gravity;
    world->rebound_rule = (ReboundRule){NULL, NULL};
    world->clear = bounds_around(V3_ZERO, v3(BOUNDLESS, BOUNDLESS, BOUNDLESS));
    world->any_moving = false;
    world->shape_count = 0;
}

/* Draws in one side of `clear` until it is out of `solid`: the side that leaves the most room round the origin. */
static Bounds bounds_without(Bounds clear, const Bounds *solid)
{
    double *const sides[] = {&clear.high.x, &clear.high.y, &clear.high.z, &clear.low.x, &clear.low.y, &clear.low.z};
    const double room[] = {solid->low.x, solid->low.y, solid->low.z, -solid->high.x, -solid->high.y, -solid->high.z};
    int best = 0;
    for (int side = 1; side < COUNT_OF(room); side++)
        if (room[side] > room[best]) best = side;
    *sides[best] = best < 3 ? min(*sides[best], room[best]) : max(*sides[best], -room[best]);
    return clear;
}

void world_add(World *world, Shape shape)
{
    assert(world->shape_count < MAX_SHAPES);
    world->shapes[world->shape_count++] = shape;
    world->any_moving |= shape.moves;
    world->clear = bounds_without(world->clear, &shape.bounds);
}

double world_overlap(const World *world, Vec3 position, const Shape **shape)
{
    double deepest = 0;
    for (int i = 0; i < world->shape_count; i++) {
        const double depth = world->ball.radius - shape_gap(&world->shapes[i], position, 0).distance;
        if (depth > deepest) {
            deepest = depth;
            *shape = &world->shapes[i];
        }
    }
    return deepest;
}

static void record(Impacts *impacts, Impact impact)
{
    if (impacts->count < MAX_IMPACTS) impacts->items[impacts->count++] = impact;
}

static void travel(const World *world, Body *body, const Leg *leg, double until)
{
    const double seconds = until - leg->start;
    body->spin = v3_add_scaled(body->spin, leg->spin_change, seconds / 2);
    flight_follow(&world->ball, body, &leg->arc, seconds);
    body->spin = v3_add_scaled(body->spin, leg->spin_change, seconds / 2);
}

static void meet_obstacle(const World *world, Body *body, int index, Leg *leg, Impacts *impacts)
{
    const double now = leg->end;
    travel(world, body, leg, now);

    const Gap gap = shape_gap(leg->obstacle, body->position, now);
    const Touch touch = leg_touch(leg->obstacle, gap, body->position, world->ball.radius, now);
    if (touch_closing_speed(&touch, body) > SETTLING_SPEED) {
        const Vec3 velocity_in = body->velocity;
        bounce_off_surface(&world->ball, body, &touch);
        Impact impact = {now,        index,       leg->obstacle,  body->position,
                         gap.normal, velocity_in, body->velocity, body->spin};
        if (world->rebound_rule.apply) world->rebound_rule.apply(world->rebound_rule.context, &impact);
        body->velocity = impact.velocity;
        body->spin = impact.spin;
        record(impacts, impact);
    }
    leg_plan(leg, world, body, now);
}

/* Runs the last leg of the tick, and frees a ball that has lodged somewhere. */
INLINES_ITS_CALLS static void finish_tick(const World *world, Body *body, const Leg *leg)
{
    if (leg->end > TICK_SECONDS) travel(world, body, leg, TICK_SECONDS);

    const bool still = leg->support_count > 0 && v3_dot(body->velocity, body->velocity) < square(STILL_SPEED);
    body->on_floor = leg->on_floor;
    if (body->on_floor) {
        body->lodged_ticks = 0;
        if (v3_dot(body->velocity, body->velocity) + v3_dot(body->spin, body->spin) < 1e-18)
            body->velocity = body->spin = V3_ZERO; /* rounding's dust */
    } else if (still && ++body->lodged_ticks % SHAKE_INTERVAL == 0) {
        const int shakes = body->lodged_ticks / SHAKE_INTERVAL;
        body->velocity = v3_scale(v3_heading(shakes * GOLDEN_ANGLE), SHAKE_SPEED * shakes);
    }
}

static bool is_asleep(const World *world, const Body *body)
{
    return body->on_floor && !world->any_moving &&
           v3_dot(body->velocity, body->velocity) + v3_dot(body->spin, body->spin) == 0;
}

/* Most ticks are spent in the open, and need no leg. Returns false, with the ball unmoved, if this one might not be. */
INLINES_ITS_CALLS static bool fly_in_the_open(const World *world, Body *body)
{
    if (body->on_floor) return false;
    const Arc arc = flight_arc(&world->ball, world->gravity, body, TICK_SECONDS);
    const Bounds reach = leg_reach(&arc, world->ball.radius, TICK_SECONDS);
    if (!bounds_hold(&world->clear, &reach)) return false;
    flight_follow(&world->ball, body, &arc, TICK_SECONDS);
    return true;
}

void world_step_ball(const World *world, Body *body, Impacts *impacts)
{
    if (fly_in_the_open(world, body) || is_asleep(world, body)) return;
    Leg leg;
    leg_plan(&leg, world, body, 0);
    for (int contacts = 0; leg.end <= TICK_SECONDS && contacts < MAX_CONTACTS_PER_BALL; contacts++)
        meet_obstacle(world, body, 0, &leg, impacts);
    finish_tick(world, body, &leg);
}

void world_foresee_ball(const World *world, Body *body)
{
    Impacts unread;
    unread.count = 0;
    world_step_ball(world, body, &unread);
}

/* The next contact of all: between two balls, or, if they are one and the same, between that ball and its obstacle. */
typedef struct {
    double time;
    int first, second;
} Meeting;

static double sweep_pair(const World *world, const Leg *first, const Leg *second, double until)
{
    /* Seen from the second ball, the first is a point flying at a fixed sphere of twice the radius. */
    const double start = max(first->start, second->start), contact_distance = 2 * world->ball.radius;
    const Arc a = leg_at(first, start), b = leg_at(second, start);
    const Arc relative = {v3_sub(a.position, b.position), v3_sub(a.velocity, b.velocity),
                          v3_sub(a.acceleration, b.acceleration)};
    const Bounds reach = sweep_bounds(&relative, contact_distance, until - start), origin = {V3_ZERO, V3_ZERO};
    if (!bounds_overlap(&reach, &origin)) return NEVER;

    static const Shape POINT = {.kind = SHAPE_ROD};
    return sweep_sphere(relative, contact_distance, &POINT, start, until);
}

static Meeting next_meeting(const World *world, const Leg legs[], int count)
{
    Meeting next = {NEVER, 0, 0};
    for (int i = 0; i < count; i++)
        if (legs[i].end < next.time) next = (Meeting){legs[i].end, i, i};
    for (int i = 0; i < count; i++)
        for (int k = i + 1; k < count; k++) {
            const double time = sweep_pair(world, &legs[i], &legs[k], min(next.time, TICK_SECONDS));
            if (time < next.time) next = (Meeting){time, i, k};
        }
    return next;
}

static void meet_ball(const World *world, Body *const bodies[], Leg legs[], Meeting meeting, Impacts *impacts)
{
    Body *first = bodies[meeting.first], *second = bodies[meeting.second];
    travel(world, first, &legs[meeting.first], meeting.time);
    travel(world, second, &legs[meeting.second], meeting.time);

    const Vec3 normal = v3_unit_or(v3_sub(first->position, second->position), V3_X);
    const Vec3 first_in = first->velocity, second_in = second->velocity;
    bounce_off_ball(&world->ball, first, second, normal, world->ball_on_ball);
    if (v3_dot(v3_sub(second_in, first_in), normal) > SETTLING_SPEED) {
        record(impacts, (Impact){meeting.time, meeting.first, NULL, first->position, normal, first_in, first->velocity,
                                 first->spin});
        record(impacts, (Impact){meeting.time, meeting.second, NULL, second->position, v3_scale(normal, -1), second_in,
                                 second->velocity, second->spin});
    }
    leg_plan(&legs[meeting.first], world, first, meeting.time);
    leg_plan(&legs[meeting.second], world, second, meeting.time);
}

void world_step_balls(const World *world, Body *const bodies[], int count, Impacts *impacts)
{
    assert(count >= 1 && count <= MAX_BODIES);
    if (count == 1) {
        world_step_ball(world, bodies[0], impacts);
        return;
    }

    Leg legs[MAX_BODIES];
    for (int i = 0; i < count; i++)
        leg_plan(&legs[i], world, bodies[i], 0);

    for (int contacts = 0; contacts < MAX_CONTACTS_PER_BALL * count; contacts++) {
        const Meeting next = next_meeting(world, legs, count);
        if (next.time > TICK_SECONDS) break;
        if (next.first == next.second)
            meet_obstacle(world, bodies[next.first], next.first, &legs[next.first], impacts);
        else
            meet_ball(world, bodies, legs, next, impacts);
    }
    for (int i = 0; i < count; i++)
        finish_tick(world, bodies[i], &legs[i]);
}
