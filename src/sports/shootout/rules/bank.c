#include "sports/shootout/rules/bank.h"

#include "engine/base/tick.h"
#include "engine/physics/aim.h"
#include "sports/basketball/rules/court.h"
#include "sports/basketball/rules/hoop.h"

static const double NEAREST = 1.9, FURTHEST = 7.4, WIDEST = 52 * DEGREES;
static const double FALL = 42 * DEGREES; /* at about which it meets the board */
static const double NUDGE = 0.02;        /* m */
enum { ROUNDS = 5 };

bool bank_is_open(Vec3 spot)
{
    const double distance = v3_floor_distance(spot, hoop_nearest(spot));
    return distance >= NEAREST && distance <= FURTHEST && fabs(spot.z) <= distance * sine(WIDEST);
}

/* The launch toward a place on the board. Returns where it then falls through the height of the rim. */
static Vec3 try_place(const World *world, Aim aim, Vec3 *velocity)
{
    aim_by_fall(&world->ball, aim, FALL, velocity);
    Body body = body_at(aim.start, *velocity, aim.spin);
    Vec3 before = body.position;
    for (int tick = 0; tick < TICKS(4) && (body.velocity.y > 0 || body.position.y > RIM_Y); tick++) {
        before = body.position;
        world_foresee_ball(world, &body);
    }
    return v3_lerp(before, body.position, ramp(RIM_Y, before.y, body.position.y));
}

/* Newton's method, with the board taken as a whole wall and no rim in the way. */
Vec3 bank_solve(Vec3 from, Vec3 target, Vec3 spin)
{
    const double end = sign_of(from.x);
    World world;
    basketball_board_world(&world, end);
    Aim aim = {from, {end * (BOARD_X - BASKETBALL_RADIUS), RIM_TOP + 0.35, 0.04 * from.z}, spin, world.gravity};
    Vec3 velocity = V3_ZERO, unused;
    for (int round = 0; round < ROUNDS; round++) {
        const Vec3 landing = try_place(&world, aim, &velocity), miss = v3_sub(target, landing);
        Aim higher = aim, wider = aim;
        higher.target.y += NUDGE;
        wider.target.z += NUDGE;
        const Vec3 up = v3_sub(try_place(&world, higher, &unused), landing),
                   across = v3_sub(try_place(&world, wider, &unused), landing);
        const double determinant = up.x * across.z - across.x * up.z;
        if (fabs(determinant) < 1e-9) break;
        aim.target.y = clamp(aim.target.y + NUDGE * (miss.x * across.z - across.x * miss.z) / determinant,
                             RIM_TOP + 0.1, BOARD_TOP);
        aim.target.z = clamp(aim.target.z + NUDGE * (up.x * miss.z - miss.x * up.z) / determinant, -BOARD_HALF_WIDTH,
                             BOARD_HALF_WIDTH);
    }
    return velocity;
}
