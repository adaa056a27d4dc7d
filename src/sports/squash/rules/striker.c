#include "sports/squash/rules/striker.h"

#include "engine/match/signature.h"

static const double LAST_STEP[ASSIST_COUNT] = {[ASSIST_HIGH] = 2.0, [ASSIST_NORMAL] = 1.4, [ASSIST_LOW] = 0.85}; /* m */
static const int REPLAN_TICKS = TICKS(0.05), FOLLOW_THROUGH_TICKS = TICKS(0.36);

static const RunLimits FRESH = {.top_speed = 4.3, .acceleration = 9}, TIRED = {.top_speed = 2.6, .acceleration = 3.5};
static const RunLimits FLAWLESS = {.top_speed = 8.5, .acceleration = 34};
static const RunLimits SECOND_WIND = {.top_speed = 6.8, .acceleration = 20};
static const RunLimits STUCK = {.top_speed = 0.1, .acceleration = 9};
static const double FRESH_FOR = 3, EXHAUSTED_AT = 19; /* m run in one rally */
static const double STROKE_FATIGUE = 0.6;             /* a stroke tires like this many metres */

/* Being set on the T gives rest, a quicker start and a cleaner stroke. */
static const double SET_SPEED = 1.5; /* m/s */
static const double T_REST = 1.2;    /* m of fatigue a second */
static const double T_ACCELERATION = 1.2;

static const double DIVE_STRETCH = 1.25; /* m beyond an easy reach */
static const double DIVE_ARM = 1.1;      /* m from the player to the ball, at the contact */
static const int DIVE_PRESS_TICKS = TICKS(0.5), RISE_TICKS = TICKS(0.6);
static const int RECOVERY_TICKS = TICKS(0.3); /* the end of a stumble, over which it is animated */

/* The share of speed that the best rating adds. The worst costs less, because slowness would hurt too much. */
static const double SPEED_EDGE = 0.045, SLOWNESS_EDGE = 0.02;

typedef struct {
    double legs, tiring, touch; /* factors on a Striker's */
    double stamina_edge;        /* the share of tiring that the best power saves, and the worst adds */
} Tuning;

/* Partners share the running, and with the legs of singles they would reach everything. Pace does not pass two players
 * and nicks decide more, so in doubles power needs more stamina, and touch counts less. */
static const Tuning SINGLES = {.legs = 1, .tiring = 1, .touch = 1, .stamina_edge = 0.03};
static const Tuning DOUBLES = {.legs = 0.84, .tiring = 2, .touch = 0.4, .stamina_edge = 0.2};

Striker striker_make(const Setup *setup, int seat, double half_x)
{
    const Tuning *tuning = setup->game == GAME_DOUBLES ? &DOUBLES : &SINGLES;
    const TwistScales scales = squash_twist_scales(setup->twist);
    const double speed = athlete_edge(setup, seat, TRAIT_SPEED), power = athlete_edge(setup, seat, TRAIT_POWER);
    return (Striker){.half_x = half_x,
                     .edges = {speed, power, athlete_edge(setup, seat, TRAIT_TOUCH) * tuning->touch},
                     .legs = (1 + (speed > 0 ? SPEED_EDGE : SLOWNESS_EDGE) * speed) * tuning->legs * scales.legs,
                     .grip = scales.grip,
                     .tiring = tuning->tiring * (1 - tuning->stamina_edge * power),
                     .haste = max(scales.legs, 1),
                     .flawless = setup->seats[seat].flawless,
                     .ticks_since_stroke = FOLLOW_THROUGH_TICKS};
}

double striker_tiredness(const Striker *striker)
{
    return striker->flawless ? 0 : ramp(striker->fatigue, FRESH_FOR, EXHAUSTED_AT);
}

static RunLimits run_limits(const Striker *striker)
{
    if (striker->stuck && !striker->flawless) return STUCK;
    if (striker->flawless || striker->second_wind) {
        const RunLimits fast = striker->flawless ? FLAWLESS : SECOND_WIND;
        return (RunLimits){fast.top_speed * striker->haste, fast.acceleration * square(striker->haste)};
    }
    const double tiredness = striker_tiredness(striker), legs = striker->legs;
    return (RunLimits){.top_speed = lerp(FRESH.top_speed, TIRED.top_speed, tiredness) * legs,
                       .acceleration = lerp(FRESH.acceleration, TIRED.acceleration, tiredness) * legs * striker->grip *
                                       (striker->was_set ? T_ACCELERATION : 1)};
}

Runner striker_runner(const Striker *striker)
{
    return (Runner){&striker->player, run_limits(striker), striker->half_x};
}

bool striker_is_set(const Striker *striker)
{
    const Player *player = &striker->player;
    const Vec3 offset = v3_sub(player->position, footwork_nearest_t(player->position, striker->half_x));
    return striker->footing == FOOTING_STEADY && v3_dot(offset, offset) < square(T_RADIUS) &&
           v3_dot(player->velocity, player->velocity) < square(SET_SPEED);
}

static void set_footing(Striker *striker, Footing footing, int ticks)
{
    striker->footing = footing;
    striker->footing_ticks = ticks;
}

void striker_cancel_stroke(Striker *striker)
{
    striker->backswing = (Backswing){0};
    striker->stepping_in = striker->must_dive = false;
    if (striker->footing == FOOTING_DIVING) set_footing(striker, FOOTING_RISING, RISE_TICKS);
}

void striker_stumble(Striker *striker, int ticks)
{
    if (striker->footing == FOOTING_STEADY && !striker->flawless) set_footing(striker, FOOTING_STUMBLING, ticks);
}

void striker_stick(Striker *striker, bool stuck)
{
    if (stuck && !striker->stuck) striker->player.velocity = V3_ZERO;
    striker->stuck = stuck;
}

static void dive(Striker *striker, Intercept intercept, int ticks)
{
    const Vec3 way = v3_flat(v3_sub(intercept.ball, striker->player.position));
    striker->player.facing = v3_unit_or(way, V3_X);
    striker->player.velocity = v3_scale(striker->player.facing, (v3_length(way) - DIVE_ARM) / (ticks * TICK_SECONDS));
    striker->intercept = intercept;
    striker->stepping_in = true;
    striker->must_dive = false;
    set_footing(striker, FOOTING_DIVING, 0);
}

static void plan_steps(Striker *striker, int seat, Vec3 wish, Incoming incoming, StepContext step)
{
    const Runner runner = striker_runner(striker);
    const bool prepared = striker->backswing.button, was_stepping_in = striker->stepping_in;
    if (prepared)
        striker->intercept = footwork_plan(incoming.forecast, incoming.now, runner, LAST_STEP[incoming.assist]);
    striker->stepping_in = prepared && striker->intercept.reachable;
    if (striker->stepping_in && was_stepping_in) return;

    /* Someone who is running to the marker, and will get there, is not dragged off for a worse ball on the way. */
    const Intercept anywhere = footwork_plan(incoming.forecast, incoming.now, runner, INFINITY);
    const Vec3 to_marker = v3_unit_or(v3_sub(incoming.marker->stand, striker->player.position), V3_ZERO);
    if (v3_dot(wish, to_marker) >= 0.5 && anywhere.cost < striker->intercept.cost - 0.1) striker->stepping_in = false;

    const int ticks = anywhere.tick - incoming.now;
    striker->must_dive = ticks > REPLAN_TICKS && !anywhere.reachable && anywhere.stretch <= DIVE_STRETCH;
    if (!striker->must_dive || !prepared || striker->backswing.ticks_since_press > DIVE_PRESS_TICKS ||
        ticks > DIVE_TICKS)
        return;
    dive(striker, anywhere, ticks);
    match_cue(step, EVENT_SQUASH_DIVE, seat, striker->player.position);
}

bool striker_track_ball(Striker *striker, int seat, Vec3 wish, Incoming incoming, StepContext step)
{
    if (striker->footing == FOOTING_RISING) return false;
    Backswing *backswing = &striker->backswing;
    const bool due = (striker->stepping_in && striker->intercept.tick <= incoming.now) ||
                     (backswing->button && backswing->ticks_since_press == 0) || incoming.now % REPLAN_TICKS == 0;
    if (due && striker->footing != FOOTING_DIVING) plan_steps(striker, seat, wish, incoming, step);
    if (!striker->stepping_in) return false;

    /* In a dive the direction is still that of the run, and is no aim. */
    backswing_aim(backswing, striker->footing == FOOTING_DIVING ? V3_ZERO : wish, striker->intercept.ball);
    return striker->intercept.tick == incoming.now;
}

void striker_follow_through(Striker *striker, Vec3 ball)
{
    striker->shaken = striker->footing == FOOTING_DIVING;
    striker->was_set = false;
    striker->attacks_in_a_row = stroke_is_attack(striker->backswing.kind) ? striker->attacks_in_a_row + 1 : 0;
    striker_cancel_stroke(striker);
    striker->ticks_since_stroke = 0;
    striker->struck_at = ball;
    striker->hits++;
    striker->fatigue += STROKE_FATIGUE;
}

/* Side on to the ball for a stroke; otherwise half toward the run, with an eye on the front wall. */
static void turn(Striker *striker)
{
    const Vec3 front = v3(0, 0, -1);
    Player *player = &striker->player;
    if (striker->stepping_in)
        player_turn(player, v3_add_scaled(v3_sub(striker->intercept.ball, striker->intercept.stand), front, 0.55));
    else if (striker->ticks_since_stroke > FOLLOW_THROUGH_TICKS / 2)
        player_turn(player, v3_add_scaled(player->velocity, front, 2));
}

void striker_move(Striker *striker, int seat, Vec3 wish, StepContext step)
{
    Player *player = &striker->player;
    if (striker->footing == FOOTING_DIVING) {
        player->position = v3_add_scaled(player->position, player->velocity, TICK_SECONDS);
    } else if (striker->footing != FOOTING_STEADY) {
        player_run(player, FLAWLESS, V3_ZERO);
        if (--striker->footing_ticks == 0) striker->footing = FOOTING_STEADY;
    } else {
        const RunLimits limits = run_limits(striker);
        if (striker->stepping_in) wish = player_wish_to_reach(player, limits, striker->intercept.stand);
        if (player_run(player, limits, wish)) match_cue(step, EVENT_SQUEAK, seat, player->position);
        turn(striker);
    }
    const Vec3 corner = footwork_inside_court(v3(INFINITY, 0, INFINITY), striker->half_x);
    player_confine(player, v3_scale(corner, -1), corner);

    striker->ticks_since_stroke++;
    const double effort = striker_is_set(striker) ? -T_REST : striker->tiring * v3_length(player->velocity);
    striker->fatigue = striker->second_wind ? 0 : clamp(striker->fatigue + effort * TICK_SECONDS, 0, EXHAUSTED_AT);
}

PlayerView striker_view(const Striker *striker, Vec3 ball, int ticks_to_contact)
{
    PlayerView view = player_view(&striker->player);
    view.focus = striker->stepping_in ? striker->intercept.ball : ball;
    if (striker->footing == FOOTING_DIVING) {
        view.action = ACTION_SQUASH_DIVE;
        view.phase = ramp(ticks_to_contact, DIVE_TICKS, 0);
    } else if (striker->footing == FOOTING_RISING) {
        view.action = ACTION_SQUASH_RISE;
        view.phase = ramp(striker->footing_ticks, RISE_TICKS, 0);
        view.focus = striker->intercept.ball;
    } else if (striker->ticks_since_stroke < FOLLOW_THROUGH_TICKS) {
        view.action = ACTION_FOLLOW_THROUGH;
        view.phase = ramp(striker->ticks_since_stroke, 1, FOLLOW_THROUGH_TICKS);
        view.focus = striker->struck_at;
    } else if (striker->stepping_in && ticks_to_contact <= SWING_TICKS) {
        view.action = ACTION_SWING;
        view.phase = ramp(ticks_to_contact, SWING_TICKS, 0);
    } else if (striker->footing == FOOTING_STUMBLING) {
        view.action = ACTION_SQUASH_STUMBLE;
        view.phase = ramp(striker->footing_ticks, RECOVERY_TICKS, 0);
    } else if (striker->backswing.button) {
        view.action = backswing_is_hidden(&striker->backswing) ? ACTION_SQUASH_HOLD : ACTION_WIND_UP;
        view.phase = ramp(striker->backswing.ticks, 0, BACKSWING_TICKS);
    }
    return view;
}

void striker_hash(Hash *hash, const Striker *striker)
{
    player_hash(hash, &striker->player);
    backswing_hash(hash, &striker->backswing);
    intercept_hash(hash, &striker->intercept);
    hash_vec3(hash, striker->struck_at);
    HASH_NUMBERS(hash, striker->half_x, striker->edges[0], striker->edges[1], striker->edges[2], striker->flawless,
                 striker->stepping_in, striker->must_dive, striker->footing, striker->footing_ticks, striker->fatigue,
                 striker->grip, striker->haste, striker->stuck, striker->legs, striker->tiring, striker->was_set,
                 striker->shaken, striker->second_wind, striker->ticks_since_stroke, striker->attacks_in_a_row,
                 striker->hits, striker->winners);
}
