#include "sports/shootout/rules/jump_shot.h"

#include "engine/physics/aim.h"
#include "sports/basketball/rules/hoop.h"
#include "sports/shootout/rules/bank.h"

static const double PERFECT_WINDOW[ASSIST_COUNT] = {0.130, 0.085, 0.050}; /* seconds, in all */
static const double RISE_SECONDS = 0.33;                                  /* from take-off to the top */
static const double BACKSPIN = 2 * PI * 2.5;                              /* rad/s */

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
