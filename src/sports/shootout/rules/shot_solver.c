/* Finds the launch that puts a shot through the hoop, straight, off the board or off the floor, and adds the player's
 * errors to it. */
#include "engine/match/signature.h"
#include "engine/physics/aim.h"
#include "sports/basketball/rules/hoop.h"
#include "sports/shootout/rules/jump_shot.h"

static const double DUNK_SPEED = 5; /* m/s */

/* The ball comes down at about these angles, steep enough for it to clear the ring with room to spare. */
static const double ENTRY_ANGLE = 49 * DEGREES, SLIDING_ENTRY_ANGLE = 55 * DEGREES, HIGH_ENTRY_ANGLE = 62 * DEGREES;

/* From 5 m, a shot that only just misses the window lands this far short or long, in metres; each further second adds
 * ERROR_GROWTH; and any such shot scatters. */
static const double ERROR_AT_EDGE = 0.26, ERROR_GROWTH = 2.2, SCATTER = 0.07, WORST_ERROR = 0.75;

static const double BANK_NEAREST = 1.9, BANK_FURTHEST = 7.4, BANK_WIDEST = 52 * DEGREES;
static const double BANK_ANGLE = 42 * DEGREES; /* at about which it meets the board */
static const double BANK_TOLERANCE = 0.11;     /* m from the right aim, within which it is true */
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

/* With nothing but the floor in the way. */
static void build_open_world(World *world, const Match *match)
{
    basketball_empty_world(world);
    world_add(world, shape_wall(V3_ZERO, V3_UP, court_finish(SURFACE_FLOOR, MAPLE)));
    world->gravity *= twist_gravity_scale(match->setup.twist);
}

/* It comes down at about `fall` radians below the horizontal. */
static Vec3 solve_straight(const World *world, Vec3 from, Vec3 target, Vec3 spin, double fall)
{
    Vec3 velocity = V3_ZERO; /* no hoop is out of reach from within the hall */
    aim_by_fall(&world->ball, (Aim){from, target, spin, world->gravity}, fall, &velocity);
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

/* Where the hoop will be when a straight shot reaches it, by fixed-point iteration on the time of flight. */
static Vec3 lead_hoop(const World *world, const Match *match, Vec3 from, Vec3 spin, double fall)
{
    Vec3 hoop = hoop_position(match, 0);
    for (int round = 0; round < LEAD_ITERATIONS && hoop_slides(match); round++) {
        const Body ball = body_at(from, solve_straight(world, from, hoop, spin, fall), spin);
        hoop = hoop_position(match, fly_to_rim(world, ball).seconds);
    }
    return hoop;
}

/* The launch toward a place on the board. Returns where it then falls through the height of the rim. */
static Vec3 try_board_point(const World *world, Aim aim, Vec3 *velocity)
{
    aim_by_fall(&world->ball, aim, BANK_ANGLE, velocity);
    return fly_to_rim(world, body_at(aim.start, *velocity, aim.spin)).position;
}

/* The launch that rebounds from the board and falls through `target`, at the rim's height. It is Newton's method
 * with a finite-difference Jacobian, taking the board as a whole wall with no rim in the way. */
static Vec3 solve_bank(Vec3 from, Vec3 target, Vec3 spin)
{
    World world;
    basketball_empty_world(&world);
    world_add(&world, shape_wall(v3(BOARD_X, 0, 0), v3(-1, 0, 0), court_finish(SURFACE_BOARD, BOARD_GLASS)));
    Aim aim = {from, {BOARD_X - BASKETBALL_RADIUS, RIM_TOP + 0.35, 0.04 * from.z}, spin, world.gravity};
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

/* Fixed-point iteration on the level part of the throw. */
static Vec3 solve_bounce(const World *world, Vec3 from, Vec3 target, Vec3 spin)
{
    static const double SPEED_PER_METRE = 0.9; /* about what moves the landing by a metre, in m/s */
    Vec3 velocity = v3_at_height(v3_sub(target, from), -BOUNCE_THROW);
    for (int round = 0; round < NEWTON_ITERATIONS; round++) {
        const Vec3 miss = v3_sub(target, fly_to_rim(world, body_at(from, velocity, spin)).position);
        velocity = v3_add_scaled(velocity, v3_flat(miss), SPEED_PER_METRE);
    }
    return velocity;
}

Release jump_shot_lob(const Match *match, Vec3 hands)
{
    World world;
    build_open_world(&world, match);
    const Vec3 hoop = lead_hoop(&world, match, hands, V3_ZERO, HIGH_ENTRY_ANGLE);
    const Vec3 velocity = solve_straight(&world, hands, hoop, V3_ZERO, HIGH_ENTRY_ANGLE);
    return (Release){.velocity = velocity, .timing = CALL_PERFECT, .quality = 1};
}

/* How far from the middle of the ring a mistimed shot comes down. */
static Vec3 timing_error(Vec3 hands, Vec3 hoop, double late_by, double outside_window, Random *random)
{
    const Vec3 to_hoop = v3_flat(v3_sub(hoop, hands)), forward = v3_unit_or(to_hoop, V3_X);
    const double error = min(ERROR_AT_EDGE + ERROR_GROWTH * outside_window, WORST_ERROR);
    const double long_by = sign_of(late_by) * error + random_spread(random, SCATTER);
    const double wide_by = random_spread(random, SCATTER);
    return v3_scale(v3_add_scaled(v3_scale(forward, long_by), v3_cross(forward, V3_UP), wide_by),
                    0.5 + v3_length(to_hoop) / 10);
}

Release jump_shot_release(Match *match, int seat, const Jump *jump, Vec3 hands, int held_ticks)
{
    if (jump->kind == SHOT_LAYUP) return jump_shot_lob(match, hands);
    if (jump->kind == SHOT_DUNK)
        return (Release){v3_at_height(hoop_velocity(match), -DUNK_SPEED), .timing = CALL_PERFECT, .quality = 1};

    World world;
    build_open_world(&world, match);
    const bool high = signature_is_armed(match, seat, TRAIT_TOUCH) && jump->kind != SHOT_BANK;
    const double fall = high ? HIGH_ENTRY_ANGLE : hoop_slides(match) ? SLIDING_ENTRY_ANGLE : ENTRY_ANGLE;
    const Vec3 spin = aim_backspin(hands, hoop_position(match, 0), SHOT_BACKSPIN);
    const Vec3 hoop = lead_hoop(&world, match, hands, spin, fall);
    const double late_by = (held_ticks - jump->top_ticks) * TICK_SECONDS, outside = fabs(late_by) - jump->window / 2;
    Release release = {.timing = CALL_PERFECT, .quality = 1, .spin = spin};
    Vec3 target = hoop;
    if (fabs(jump->off_aim) > BANK_TOLERANCE) {
        release.timing = jump->off_aim > 0 ? CALL_RIGHT : CALL_LEFT;
        release.quality = 0.5;
        target.z += 2 * jump->off_aim;
    }
    if (outside > 0) {
        release.timing = late_by < 0 ? CALL_EARLY : CALL_LATE;
        release.quality = 0.8 * (1 - ramp(outside, 0, 0.3));
        target = v3_add(target, timing_error(hands, hoop, late_by, outside, &match->random));
    }

    release.velocity = jump->kind == SHOT_BOUNCE ? solve_bounce(&world, hands, target, spin)
                                                 : solve_straight(&world, hands, target, spin, fall);

    /* A bank takes the same error of the arm as a straight shot would. */
    if (jump->kind == SHOT_BANK)
        release.velocity = v3_add(solve_bank(hands, hoop, spin),
                                  v3_sub(release.velocity, solve_straight(&world, hands, hoop, spin, fall)));
    return release;
}
