#include "sports/squash/rules/racket.h"

static const double WIDTH_BY_SPEED = 4.8; /* m^2/s */
static const double SECONDS_TO_SPEED = 0.1;
static const double TURN_RATE = 90 * DEGREES, WIDEST_TURN = 60 * DEGREES, FIRST_TILT = 14 * DEGREES;
static const double HALF_THICKNESS = 0.012, BALL_ROOM = 2.5 * SQUASH_BALL_RADIUS;
static const Vec3 TO_FRONT = {0, 0, -1};

double racket_top_speed(double width)
{
    assert(width > 0);
    return WIDTH_BY_SPEED / width;
}

Racket racket_at(Vec3 position, double width)
{
    return (Racket){
        .radius = width / 2, .top_speed = racket_top_speed(width), .position = position, .angles = {FIRST_TILT, 0}};
}

static Quat quat_about(Vec3 axis, double angle)
{
    return (Quat){v3_scale(axis, sine(angle / 2)), cosine(angle / 2)};
}

static Quat orientation_of(const double angles[2])
{
    return quat_then(quat_about(V3_X, angles[0]), quat_about(V3_UP, angles[1]));
}

Vec3 racket_facing(const Racket *racket)
{
    return quat_rotate(orientation_of(racket->angles), TO_FRONT);
}

/* How far a disc reaches along an axis, from the part of its facing that lies along that axis. */
static double reach_along(const Racket *racket, double facing)
{
    return racket->radius * sqrt(max(1 - facing * facing, 0)) + HALF_THICKNESS + BALL_ROOM;
}

void racket_steer(Racket *racket, Vec3 wish, const double turn[2], const SquashCourt *court)
{
    double angles[2];
    for (int axis = 0; axis < 2; axis++) {
        angles[axis] = clamp(racket->angles[axis] + turn[axis] * TURN_RATE * TICK_SECONDS, -WIDEST_TURN, WIDEST_TURN);
        racket->turning[axis] = (angles[axis] - racket->angles[axis]) * TICKS_PER_SECOND;
    }
    const Vec3 facing = quat_rotate(orientation_of(angles), TO_FRONT);
    const Vec3 reach = {reach_along(racket, facing.x), reach_along(racket, facing.y), reach_along(racket, facing.z)};

    const Vec3 change = v3_sub(v3_scale(v3_limit(wish, 1), racket->top_speed), racket->velocity);
    const Vec3 velocity =
        v3_add(racket->velocity, v3_limit(change, racket->top_speed / SECONDS_TO_SPEED * TICK_SECONDS));
    const Vec3 free = v3_add_scaled(racket->position, velocity, TICK_SECONDS);
    const Vec3 next = {clamp(free.x, reach.x - court->half_x, court->half_x - reach.x),
                       clamp(free.y, reach.y, court->height - reach.y),
                       clamp(free.z, reach.z - court->half_z, court->half_z - reach.z)};
    racket->velocity = v3_scale(v3_sub(next, racket->position), TICKS_PER_SECOND);
}

Shape racket_shape(const Racket *racket, Material material, int seat)
{
    const Shape disc = shape_disc(racket->position, TO_FRONT, racket->radius, HALF_THICKNESS,
                                  (Finish){.material = material, .tag = SURFACE_RACKET, .owner = seat});
    const Vec3 hinge = quat_rotate(quat_about(V3_UP, racket->angles[1]), V3_X);
    return shape_moving(disc, orientation_of(racket->angles), racket->velocity,
                        v3_add_scaled(v3_scale(hinge, racket->turning[0]), V3_UP, racket->turning[1]));
}

void racket_advance(Racket *racket)
{
    racket->position = v3_add_scaled(racket->position, racket->velocity, TICK_SECONDS);
    for (int axis = 0; axis < 2; axis++)
        racket->angles[axis] += racket->turning[axis] * TICK_SECONDS;
}

void racket_hash(Hash *hash, const Racket *racket)
{
    HASH_VECTORS(hash, racket->position, racket->velocity);
    HASH_NUMBERS(hash, racket->radius, racket->top_speed, racket->angles[0], racket->angles[1], racket->turning[0],
                 racket->turning[1]);
}
