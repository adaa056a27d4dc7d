#include "sports/shootout/rules/jump_shot.h"
#include "engine/physics/aim.h"
#include "sports/basketball/rules/hoop.h"

static const double NEAREST = 1.9, FURTHEST = 7.4, WIDEST = 52 * DEGREES;
static const double BANK_ANGLE = 42 * DEGREES; /* at about which it meets the board */
static const double DIFFERENCE_STEP = 0.02;    /* m */
enum { NEWTON_ITERATIONS = 5 };

bool bank_is_open(Vec3 spot)
{
    const double distance = v3_floor_distance(spot, hoop_nearest(spot));
    return distance >= NEAREST && distance <= FURTHEST && fabs(spot.z) <= distance * sine(WIDEST);
}

/* The launch toward a place on the board. Returns where it then falls through the height of the rim. */
static Vec3 try_board_point(const World *world, Aim aim, Vec3 *velocity)
{
    aim_by_fall(&world->ball, aim, BANK_ANGLE, velocity);
    Body body = body_at(aim.start, *velocity, aim.spin);
    Vec3 before = body.position;
    for (int tick = 0; tick < TICKS(4) && (body.velocity.y > 0 || body.position.y > RIM_Y); tick++) {
        before = body.position;
        world_predict_ball(world, &body);
    }
    return v3_lerp(before, body.position, ramp(RIM_Y, before.y, body.position.y));
}

/* The launch that rebounds from the nearer board and falls through `target`, at the rim's height. It is Newton's method
 * with a finite-difference Jacobian, taking the board as a whole wall with no rim in the way. */
static Vec3 bank_solve(Vec3 from, Vec3 target, Vec3 spin)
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

/* The window's whole width, in seconds. */
static const double PERFECT_WINDOW[ASSIST_COUNT] = {
    [ASSIST_HIGH] = 0.130, [ASSIST_NORMAL] = 0.085, [ASSIST_LOW] = 0.050};
static const double RISE_SECONDS = 0.33;     /* from take-off to the top */
static const double BACKSPIN = 2 * PI * 2.5; /* rad/s */

/* The ball comes down at about this angle, steep enough for it to clear the ring with room to spare. */
static const double ENTRY_ANGLE = 49 * DEGREES;

/* From 5 m, a shot that only just misses the window lands this far short or long, in metres; each further second adds
 * ERROR_GROWTH; and any such shot scatters. */
static const double ERROR_AT_EDGE = 0.28;
static const double ERROR_GROWTH = 2.2;
static const double SCATTER = 0.07;
static const double WORST_ERROR = 0.75;

double jump_shot_height(int ticks)
{
    const double from_top = (ticks - METER_TICKS) * TICK_SECONDS;
    return max(GRAVITY / 2 * (square(RISE_SECONDS) - square(from_top)), 0);
}

Meter jump_shot_meter(int held_ticks, Assist assist)
{
    const double top = METER_TICKS * TICK_SECONDS;
    return (Meter){
        .visible = true,
        .fill = 1 - fabs(held_ticks * TICK_SECONDS - top) / top,
        .sweet_from = 1 - PERFECT_WINDOW[assist] / 2 / top,
    };
}

static Vec3 solve(Vec3 from, Vec3 target, Vec3 spin)
{
    World world;
    basketball_hall_world(&world);
    Vec3 velocity = V3_ZERO; /* no hoop is out of reach from within the hall */
    aim_by_fall(&world.ball, (Aim){from, target, spin, world.gravity}, ENTRY_ANGLE, &velocity);
    return velocity;
}

Release jump_shot_release(JumpShot shot, Random *random)
{
    assert(shot.assist < ASSIST_COUNT);
    const double late_by = (shot.held_ticks - METER_TICKS) * TICK_SECONDS;
    const double outside_window = fabs(late_by) - PERFECT_WINDOW[shot.assist] / 2;
    const Vec3 from = shot.from, hoop = hoop_nearest(from);
    Release release = {.timing = CALL_PERFECT, .quality = 1, .spin = aim_backspin(from, hoop, BACKSPIN)};
    release.velocity = (shot.banks ? bank_solve : solve)(from, hoop, release.spin);
    if (outside_window <= 1e-9) return release;

    release.timing = late_by < 0 ? CALL_EARLY : CALL_LATE;
    release.quality = 0.8 * (1 - ramp(outside_window, 0, 0.3));
    const Vec3 forward = v3_unit_or(v3_flat(v3_sub(hoop, from)), V3_X);
    const double scale = 0.5 + v3_floor_distance(from, hoop) / 10;
    const double error = min(ERROR_AT_EDGE + ERROR_GROWTH * outside_window, WORST_ERROR);
    const double long_by = sign_of(late_by) * error + random_spread(random, SCATTER);
    const double wide_by = random_spread(random, SCATTER);
    const Vec3 astray =
        v3_add_scaled(hoop, v3_add_scaled(v3_scale(forward, long_by), v3_cross(forward, V3_UP), wide_by), scale);

    /* A bank takes the same error of the arm as a straight shot would. */
    release.velocity =
        v3_add(release.velocity, v3_sub(solve(from, astray, release.spin), solve(from, hoop, release.spin)));
    return release;
}
