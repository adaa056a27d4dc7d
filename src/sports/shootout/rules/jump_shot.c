#include "sports/shootout/rules/jump_shot.h"

#include "engine/match/signature.h"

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

static const double BANK_STARTS_OFF = 0.4; /* m from the right aim */

static double window_scale(const Match *match)
{
    const double pace = fabs(hoop_velocity(match).z) / (HOOP_SLIDE_REACH * HOOP_SLIDE_RATE);
    const double sliding = hoop_slides(match) ? lerp(WINDOW_AT_TURN, WINDOW_IN_MID_SLIDE, pace) : 1;
    if (match->setup.game != GAME_ARCADE || match->setup.challenge != ARCADE_WARM_UP) return sliding;
    return sliding * lerp(WARM_UP_WINDOW, 1, ramp(match->count, 0, WARM_UP_BASKETS));
}

double jump_shot_window(const Match *match, int seat, ShotKind kind, Vec3 spot, Vec3 velocity)
{
    const Setup *setup = &match->setup;
    const double distance = max(v3_length(hoop_offset_from(match, spot)), CLOSE_RANGE);
    const double range = signature_is_armed(match, seat, TRAIT_POWER) ? CLOSE_RANGE : distance;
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
    const Vec3 from = player->position, to_hoop = hoop_offset_from(match, from);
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

void jump_hash(Hash *hash, const Jump *jump)
{
    HASH_NUMBERS(hash, jump->kind, jump->top_ticks, jump->rise_ticks, jump->height, jump->window, jump->off_aim);
    hash_vec3(hash, jump->from);
}
