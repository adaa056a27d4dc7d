#include "sports/shootout/rules/shot_solver.h"

#include "engine/physics/aim.h"
#include "sports/basketball/rules/hoop.h"

static const double BANK_NEAREST = 1.9, BANK_FURTHEST = 7.4, BANK_WIDEST = 52 * DEGREES;
static const double BANK_ANGLE = 42 * DEGREES; /* at about which it meets the board */
static const double BOUNCE_NEAREST = 3, BOUNCE_FURTHEST = 6.5;
static const double BOUNCE_THROW = 11.5;    /* m/s downward */
static const double DIFFERENCE_STEP = 0.02; /* m */
enum { NEWTON_ITERATIONS = 5, LEAD_ITERATIONS = 3 };

bool shot_is_possible(ShotKind kind, Vec3 spot)
{
    const double distance = v3_floor_distance(spot, hoop_nearest(spot));
    if (kind == SHOT_BOUNCE) return distance >= BOUNCE_NEAREST && distance <= BOUNCE_FURTHEST;
    return kind != SHOT_BANK ||
           (distance >= BANK_NEAREST && distance <= BANK_FURTHEST && fabs(spot.z) <= distance * sine(BANK_WIDEST));
}

static void build_open_world(World *world, const Match *match)
{
    basketball_floor_world(world);
    world->gravity *= twist_gravity_scale(match->setup.twist);
}

Vec3 shot_solve_straight(const Match *match, Vec3 from, Vec3 target, Vec3 spin, double fall)
{
    World world;
    build_open_world(&world, match);
    Vec3 velocity = V3_ZERO; /* no hoop is out of reach from within the hall */
    aim_by_fall(&world.ball, (Aim){from, target, spin, world.gravity}, fall, &velocity);
    return velocity;
}

typedef struct {
    Vec3 position;
    double seconds;
} Arrival;

/* Where and when a ball, once it has risen, falls through the height of the rim. */
static Arrival fly_to_rim(const World *world, Body body)
{
    Vec3 before = body.position;
    bool has_risen = false;
    int tick = 0;
    for (; tick < TICKS(4) && (!has_risen || body.velocity.y > 0 || body.position.y > RIM_Y); tick++) {
        before = body.position;
        has_risen |= body.velocity.y > 0;
        world_predict_ball(world, &body);
    }
    return (Arrival){v3_lerp(before, body.position, ramp(RIM_Y, before.y, body.position.y)), tick * TICK_SECONDS};
}

/* Fixed-point iteration on the time of flight. */
Vec3 shot_lead_hoop(const Match *match, Vec3 from, Vec3 spin, double fall)
{
    World world;
    build_open_world(&world, match);
    Vec3 hoop = hoop_position(match, 0);
    for (int round = 0; round < LEAD_ITERATIONS && match->setup.twist == TWIST_MOVING_TARGET; round++) {
        const Body ball = body_at(from, shot_solve_straight(match, from, hoop, spin, fall), spin);
        hoop = hoop_position(match, fly_to_rim(&world, ball).seconds);
    }
    return hoop;
}

/* The launch toward a place on the board. Returns where it then falls through the height of the rim. */
static Vec3 try_board_point(const World *world, Aim aim, Vec3 *velocity)
{
    aim_by_fall(&world->ball, aim, BANK_ANGLE, velocity);
    return fly_to_rim(world, body_at(aim.start, *velocity, aim.spin)).position;
}

/* The launch that rebounds from the nearer board and falls through `target`, at the rim's height. It is Newton's method
 * with a finite-difference Jacobian, taking the board as a whole wall with no rim in the way. */
Vec3 shot_solve_bank(Vec3 from, Vec3 target, Vec3 spin)
{
    const double end = sign_of(from.x);
    World world;
    basketball_board_world(&world, end);
    Aim aim = {from, {end * (BOARD_X - BASKETBALL_RADIUS), RIM_TOP + 0.35, 0.04 * from.z}, spin, world.gravity};
    Vec3 velocity = V3_ZERO, unused;
    for (int round = 0; round < NEWTON_ITERATIONS; round++) {
        const Vec3 landing = try_board_point(&world, aim, &velocity), miss = v3_sub(target, landing);
        Aim higher = aim, wider = aim;
        higher.target.y += DIFFERENCE_STEP;
        wider.target.z += DIFFERENCE_STEP;
        const Vec3 up = v3_sub(try_board_point(&world, higher, &unused), landing),
                   across = v3_sub(try_board_point(&world, wider, &unused), landing);
        const double determinant = up.x * across.z - across.x * up.z;
        if (fabs(determinant) < 1e-9) break;
        aim.target.y = clamp(aim.target.y + DIFFERENCE_STEP * (miss.x * across.z - across.x * miss.z) / determinant,
                             RIM_TOP + 0.1, BOARD_TOP);
        aim.target.z = clamp(aim.target.z + DIFFERENCE_STEP * (up.x * miss.z - miss.x * up.z) / determinant,
                             -BOARD_HALF_WIDTH, BOARD_HALF_WIDTH);
    }
    return velocity;
}

/* Fixed-point iteration on the level part of the throw, with nothing but the floor in the way. */
Vec3 shot_solve_bounce(Vec3 from, Vec3 target, Vec3 spin)
{
    static const double SPEED_PER_METRE = 0.9; /* about what moves the landing by a metre, in m/s */
    World world;
    basketball_floor_world(&world);
    Vec3 velocity = v3_at_height(v3_sub(target, from), -BOUNCE_THROW);
    for (int round = 0; round < NEWTON_ITERATIONS; round++) {
        const Vec3 miss = v3_sub(target, fly_to_rim(&world, body_at(from, velocity, spin)).position);
        velocity = v3_add_scaled(velocity, v3_flat(miss), SPEED_PER_METRE);
    }
    return velocity;
}
