#include "sports/shootout/rules/jump_shot.h"

#include "engine/match/signature.h"
#include "engine/physics/aim.h"
#include "sports/shootout/rules/shot_solver.h"

/* The top of a jump shot comes later from further out, sooner on the way to the hoop, and never at quite the same
 * time. In seconds. */
static const double TOP_AT_HOOP = 0.59, TOP_PER_METRE = 0.03, TOP_PER_PACE = -0.12, TOP_VARIATION = 0.14;
static const double SOONEST_TOP = 0.5;
static const double RAPID_FIRE_TOP = 0.8; /* a factor */
static const double RISE_SECONDS = 0.33;
static const double DUNK_HEIGHT = 1.6; /* m; no jump is higher */

/* The window's whole width in seconds, and the factors on it. */
static const double PERFECT_WINDOW[ASSIST_COUNT] = {
    [ASSIST_HIGH] = 0.130, [ASSIST_NORMAL] = 0.085, [ASSIST_LOW] = 0.050};
static const double CLOSE_RANGE = 2, CLOSE_WINDOW = 1.3, WINDOW_LOST_PER_METRE = 0.07, WINDOW_LOST_AT_SPEED = 0.35;
static const double RAINBOW_WINDOW = 2.2;
static const double TRICK_WINDOW[SHOT_KIND_COUNT] = {[SHOT_JUMP] = 1,      [SHOT_BANK] = 0.9,     [SHOT_SWISH] = 0.65,
                                                     [SHOT_BOUNCE] = 0.55, [SHOT_FADEAWAY] = 0.9, [SHOT_NO_METER] = 1};

/* What the best rating changes, as a share: touch the window, power its loss to distance, and speed its loss to
 * a run and the time to the top. */
static const double TOUCH_WINDOW = 0.05, POWER_RANGE = 0.06, SPEED_BALANCE = 0.4, SPEED_TOP = 0.08;

/* Factors on a jump under moon gravity, on the time to the top in turbo, and on the window of a sliding hoop. */
static const double MOON_TIME = 1.4, MOON_HEIGHT = 2.4, TURBO_TOP = 0.82;
static const double WINDOW_AT_TURN = 1.2, WINDOW_IN_MID_SLIDE = 0.6;

/* The warm-up's window starts this much wider, and is the usual one after so many baskets. */
static const double WARM_UP_WINDOW = 3.4, WARM_UP_BASKETS = 8;

static const double BACKSPIN = 2 * PI * 2.5; /* rad/s */
static const double DUNK_SPEED = 5;          /* m/s */

/* The ball comes down at about these angles, steep enough for it to clear the ring with room to spare. */
static const double ENTRY_ANGLE = 49 * DEGREES, SLIDING_ENTRY_ANGLE = 55 * DEGREES, HIGH_ENTRY_ANGLE = 62 * DEGREES;

/* From 5 m, a shot that only just misses the window lands this far short or long, in metres; each further second adds
 * ERROR_GROWTH; and any such shot scatters. */
static const double ERROR_AT_EDGE = 0.26, ERROR_GROWTH = 2.2, SCATTER = 0.07, WORST_ERROR = 0.75;

/* A bank's aim starts this far off, and is true within the tolerance. In metres. */
static const double BANK_STARTS_OFF = 0.4, BANK_TOLERANCE = 0.11;

static double window_scale(const Match *match)
{
    const double sliding =
        match->setup.twist == TWIST_MOVING_TARGET ? lerp(WINDOW_AT_TURN, WINDOW_IN_MID_SLIDE, hoop_pace(match)) : 1;
    if (match->setup.game != GAME_ARCADE || match->setup.challenge != ARCADE_WARM_UP) return sliding;
    return sliding * lerp(WARM_UP_WINDOW, 1, ramp(match->count, 0, WARM_UP_BASKETS));
}

double jump_shot_window(const Match *match, int seat, ShotKind kind, Vec3 spot, Vec3 velocity)
{
    const Setup *setup = &match->setup;
    const double range = signature_is_armed(match, seat, TRAIT_POWER)
                             ? CLOSE_RANGE
                             : max(v3_floor_distance(spot, hoop_position(match, 0)), CLOSE_RANGE);
    const double lost_to_range =
        WINDOW_LOST_PER_METRE * (range - CLOSE_RANGE) * (1 - POWER_RANGE * athlete_edge(setup, seat, TRAIT_POWER));
    const double balance = kind == SHOT_FADEAWAY ? 0 : SPEED_BALANCE * athlete_edge(setup, seat, TRAIT_SPEED);
    const double lost_to_pace = WINDOW_LOST_AT_SPEED * min(v3_length(velocity) / SHOOTER_TOP_SPEED, 1) * (1 - balance);
    return PERFECT_WINDOW[setup->seats[seat].assist] * TRICK_WINDOW[kind] * (CLOSE_WINDOW - lost_to_range) *
           (1 - lost_to_pace) * (1 + TOUCH_WINDOW * athlete_edge(setup, seat, TRAIT_TOUCH)) *
           (signature_is_armed(match, seat, TRAIT_TOUCH) ? RAINBOW_WINDOW : 1) * window_scale(match);
}

static Jump under_gravity(const Match *match, Jump jump)
{
    if (match->setup.twist != TWIST_MOON) return jump;
    jump.top_ticks = (int)(jump.top_ticks * MOON_TIME);
    jump.rise_ticks = (int)(jump.rise_ticks * MOON_TIME);
    if (!shot_is_drive(jump.kind)) jump.height = min(jump.height * MOON_HEIGHT, DUNK_HEIGHT);
    return jump;
}

Jump jump_to_block(const Match *match)
{
    return under_gravity(match, (Jump){.top_ticks = TICKS(0.48), .rise_ticks = TICKS(0.4), .height = 1});
}

Jump jump_shot_begin(Match *match, int seat, ShotKind kind, const Player *player)
{
    const Vec3 from = player->position, to_hoop = v3_flat(v3_sub(hoop_position(match, 0), from));
    if (kind == SHOT_LAYUP) return under_gravity(match, (Jump){kind, from, TICKS(0.6), TICKS(0.42), .height = 0.85});
    if (kind == SHOT_DUNK)
        return under_gravity(match, (Jump){kind, from, TICKS(0.72), TICKS(0.55), .height = DUNK_HEIGHT});

    const double pace = v3_dot(player->velocity, v3_unit_or(to_hoop, V3_X)) / SHOOTER_TOP_SPEED;
    const double variation = random_between(&match->random, -TOP_VARIATION, TOP_VARIATION);
    const double top = (TOP_AT_HOOP + TOP_PER_METRE * v3_length(to_hoop) + TOP_PER_PACE * pace + variation) *
                       (1 - SPEED_TOP * athlete_edge(&match->setup, seat, TRAIT_SPEED)) *
                       (signature_is_armed(match, seat, TRAIT_SPEED) ? RAPID_FIRE_TOP : 1) *
                       (match->setup.twist == TWIST_TURBO ? TURBO_TOP : 1);
    const Jump jump = {.kind = kind,
                       .from = from,
                       .top_ticks = TICKS(max(top, SOONEST_TOP)),
                       .rise_ticks = TICKS(RISE_SECONDS),
                       .height = GRAVITY / 2 * square(RISE_SECONDS),
                       .window = jump_shot_window(match, seat, kind, from, player->velocity),
                       .off_aim = kind == SHOT_BANK ? -sign_of(from.z) * BANK_STARTS_OFF : 0};
    return under_gravity(match, jump);
}

double jump_height(const Jump *jump, int ticks)
{
    return jump->height * max(1 - square((double)(ticks - jump->top_ticks) / jump->rise_ticks), 0);
}

Meter jump_shot_meter(const Jump *jump, int held_ticks)
{
    /* A hidden meter stays empty, but is still there: a player who taps has A held for them while it is. */
    if (jump->kind == SHOT_NO_METER) return (Meter){.visible = true, .sweet_from = 1};
    const double top = jump->top_ticks * TICK_SECONDS;
    return (Meter){.visible = !shot_is_drive(jump->kind),
                   .fill = 1 - fabs(held_ticks * TICK_SECONDS - top) / top,
                   .sweet_from = 1 - jump->window / 2 / top};
}

Release jump_shot_lob(const Match *match, Vec3 hands)
{
    const Vec3 hoop = shot_lead_hoop(match, hands, V3_ZERO, HIGH_ENTRY_ANGLE);
    const Vec3 velocity = shot_solve_straight(match, hands, hoop, V3_ZERO, HIGH_ENTRY_ANGLE);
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
        return (Release){v3_at_height(hoop_velocity(match, 0), -DUNK_SPEED), .timing = CALL_PERFECT, .quality = 1};

    const bool high = signature_is_armed(match, seat, TRAIT_TOUCH) && jump->kind != SHOT_BANK;
    const double fall = high                                        ? HIGH_ENTRY_ANGLE
                        : match->setup.twist == TWIST_MOVING_TARGET ? SLIDING_ENTRY_ANGLE
                                                                    : ENTRY_ANGLE;
    const Vec3 spin = aim_backspin(hands, hoop_position(match, 0), BACKSPIN),
               hoop = shot_lead_hoop(match, hands, spin, fall);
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

    release.velocity = jump->kind == SHOT_BOUNCE ? shot_solve_bounce(hands, target, spin)
                                                 : shot_solve_straight(match, hands, target, spin, fall);

    /* A bank takes the same error of the arm as a straight shot would. */
    if (jump->kind == SHOT_BANK)
        release.velocity = v3_add(shot_solve_bank(hands, hoop, spin),
                                  v3_sub(release.velocity, shot_solve_straight(match, hands, hoop, spin, fall)));
    return release;
}

void jump_hash(Hash *hash, const Jump *jump)
{
    HASH_NUMBERS(hash, jump->kind, jump->top_ticks, jump->rise_ticks, jump->height, jump->window, jump->off_aim);
    hash_vec3(hash, jump->from);
}
