#include "engine/physics/world.h"

#include "engine/base/tick.h"
#include "engine/physics/segment.h"

/* Only a ball crushed between a moving shape and another has this many in a tick. It then waits for the next tick. */
enum { MAX_CONTACTS_PER_BALL = 256 };

/* A ball slower than this, in m/s, is lying still. */
static const double STILL_SPEED = 0.02;

/* One that is stuck anywhere but on a floor is shaken loose, harder and in a new direction each time. */
static const int SHAKE_INTERVAL = TICKS(0.4);
static const double SHAKE_SPEED = 0.3;
static const double GOLDEN_ANGLE = 2.399963229728653;

void world_init(World *world, BallSpec ball, Material ball_on_ball, double gravity)
{
    assert(ball.radius > 0 && ball.inertia > 0);
    world->ball = ball;
    world->ball_on_ball = ball_on_ball;
    world->gravity = gravity;
    world->rebound_rule = (ReboundRule){NULL, NULL};
    world->clear = bounds_around(V3_ZERO, v3(UNBOUNDED, UNBOUNDED, UNBOUNDED));
    world->any_moving = false;
    world->shape_count = 0;
}

/* Moves in one side of `clear` until it excludes `solid`: the side that leaves the most space round the origin. */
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

/* `body` has already bounced. */
static Impact impact_of(const Body *body, int index, double seconds, Vec3 normal, Vec3 velocity_in)
{
    Impact impact = {.seconds = seconds, .body = index, .normal = normal, .velocity_in = velocity_in};
    impact.position = body->position;
    impact.velocity = body->velocity;
    impact.spin = body->spin;
    return impact;
}

static void record(Impacts *impacts, Impact impact)
{
    if (impacts->count < MAX_IMPACTS) impacts->items[impacts->count++] = impact;
}

static void advance(const World *world, Body *body, const Segment *segment, double until)
{
    const double seconds = until - segment->start;
    body->spin = v3_add_scaled(body->spin, segment->spin_change, seconds / 2);
    flight_follow(&world->ball, body, &segment->arc, seconds);
    body->spin = v3_add_scaled(body->spin, segment->spin_change, seconds / 2);
}

static void collide_with_shape(const World *world, Body *body, int index, Segment *segment, Impacts *impacts)
{
    const double now = segment->end;
    advance(world, body, segment, now);

    const Gap gap = shape_gap(segment->obstacle, body->position, now);
    const Contact contact = contact_with_shape(segment->obstacle, gap, body->position, world->ball.radius, now);
    if (contact_closing_speed(&contact, body) > SETTLING_SPEED) {
        const Vec3 velocity_in = body->velocity;
        bounce_off_surface(&world->ball, body, &contact);
        Impact impact = impact_of(body, index, now, gap.normal, velocity_in);
        impact.shape = segment->obstacle;
        if (world->rebound_rule.apply) world->rebound_rule.apply(world->rebound_rule.context, &impact);
        body->velocity = impact.velocity;
        body->spin = impact.spin;
        record(impacts, impact);
    }
    segment_plan(segment, world, body, now);
}

/* Runs the last segment of the tick, and frees a ball that has lodged somewhere. */
FLATTEN static void finish_tick(const World *world, Body *body, const Segment *segment)
{
    if (segment->end > TICK_SECONDS) advance(world, body, segment, TICK_SECONDS);

    const bool still = segment->support_count > 0 && v3_dot(body->velocity, body->velocity) < square(STILL_SPEED);
    body->on_floor = segment->on_floor;
    if (body->on_floor) {
        body->lodged_ticks = 0;
        if (v3_dot(body->velocity, body->velocity) + v3_dot(body->spin, body->spin) < 1e-18)
            body->velocity = body->spin = V3_ZERO; /* it sleeps once only rounding error is left */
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

/* The fast path for a tick far from every shape. Returns false, with the ball unmoved, if it might touch one. */
FLATTEN static bool step_in_free_flight(const World *world, Body *body)
{
    if (body->on_floor) return false;
    const Arc arc = flight_arc(&world->ball, world->gravity, body, TICK_SECONDS);
    const Bounds reach = segment_bounds(&arc, world->ball.radius, TICK_SECONDS);
    if (!bounds_contain(&world->clear, &reach)) return false;
    flight_follow(&world->ball, body, &arc, TICK_SECONDS);
    return true;
}

void world_step_ball(const World *world, Body *body, Impacts *impacts)
{
    if (step_in_free_flight(world, body) || is_asleep(world, body)) return;
    Segment segment;
    segment_plan(&segment, world, body, 0);
    for (int contacts = 0; segment.end <= TICK_SECONDS && contacts < MAX_CONTACTS_PER_BALL; contacts++)
        collide_with_shape(world, body, 0, &segment, impacts);
    finish_tick(world, body, &segment);
}

void world_predict_ball(const World *world, Body *body)
{
    Impacts ignored;
    ignored.count = 0;
    world_step_ball(world, body, &ignored);
}

/* The next contact of all: between two balls, or, if they are one and the same, between that ball and its obstacle. */
typedef struct {
    double time;
    int first, second;
} Collision;

static double sweep_pair(const World *world, const Segment *first, const Segment *second, double until)
{
    /* Seen from the second ball, the first is a point flying at a fixed sphere of twice the radius. */
    const double start = max(first->start, second->start), contact_distance = 2 * world->ball.radius;
    const Arc a = segment_at(first, start), b = segment_at(second, start);
    const Arc relative = {v3_sub(a.position, b.position), v3_sub(a.velocity, b.velocity),
                          v3_sub(a.acceleration, b.acceleration)};
    const Bounds reach = sweep_bounds(&relative, contact_distance, until - start), origin = {V3_ZERO, V3_ZERO};
    if (!bounds_overlap(&reach, &origin)) return NEVER;

    static const Shape POINT = {.kind = SHAPE_CAPSULE};
    return sweep_sphere(relative, contact_distance, &POINT, start, until);
}

static Collision next_collision(const World *world, const Segment segments[], int count)
{
    Collision next = {NEVER, 0, 0};
    for (int i = 0; i < count; i++)
        if (segments[i].end < next.time) next = (Collision){segments[i].end, i, i};
    for (int i = 0; i < count; i++)
        for (int k = i + 1; k < count; k++) {
            const double time = sweep_pair(world, &segments[i], &segments[k], min(next.time, TICK_SECONDS));
            if (time < next.time) next = (Collision){time, i, k};
        }
    return next;
}

static void collide_balls(const World *world, Body *const bodies[], Segment segments[], Collision collision,
                          Impacts *impacts)
{
    Body *first = bodies[collision.first], *second = bodies[collision.second];
    advance(world, first, &segments[collision.first], collision.time);
    advance(world, second, &segments[collision.second], collision.time);

    const Vec3 normal = v3_unit_or(v3_sub(first->position, second->position), V3_X);
    const Vec3 first_in = first->velocity, second_in = second->velocity;
    bounce_off_ball(&world->ball, first, second, normal, world->ball_on_ball);
    if (v3_dot(v3_sub(second_in, first_in), normal) > SETTLING_SPEED) {
        record(impacts, impact_of(first, collision.first, collision.time, normal, first_in));
        record(impacts, impact_of(second, collision.second, collision.time, v3_scale(normal, -1), second_in));
    }
    segment_plan(&segments[collision.first], world, first, collision.time);
    segment_plan(&segments[collision.second], world, second, collision.time);
}

void world_step_balls(const World *world, Body *const bodies[], int count, Impacts *impacts)
{
    assert(count >= 1 && count <= MAX_BODIES);
    if (count == 1) {
        world_step_ball(world, bodies[0], impacts);
        return;
    }

    Segment segments[MAX_BODIES];
    for (int i = 0; i < count; i++)
        segment_plan(&segments[i], world, bodies[i], 0);

    for (int contacts = 0; contacts < MAX_CONTACTS_PER_BALL * count; contacts++) {
        const Collision next = next_collision(world, segments, count);
        if (next.time > TICK_SECONDS) break;
        if (next.first == next.second)
            collide_with_shape(world, bodies[next.first], next.first, &segments[next.first], impacts);
        else
            collide_balls(world, bodies, segments, next, impacts);
    }
    for (int i = 0; i < count; i++)
        finish_tick(world, bodies[i], &segments[i]);
}
