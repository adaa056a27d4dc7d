#include "sports/squash/rules/striker.h"

static const double LAST_STEP[ASSIST_COUNT] = {[ASSIST_HIGH] = 2.0, [ASSIST_NORMAL] = 1.4, [ASSIST_LOW] = 0.85}; /* m */
static const double FRESH_FOR = 4;        /* m run in one rally */
static const double STROKE_FATIGUE = 0.6; /* a stroke tires like this many metres */
static const int FULLY_PREPARED = TICKS(0.35);
static const int FOLLOW_THROUGH_TICKS = TICKS(0.36);
static const double AIM_THRESHOLD = 0.45; /* how far the stick must lean to ask for something */

RunLimits striker_run_limits(const Striker *striker)
{
    if (striker->flawless) return (RunLimits){.top_speed = 7, .acceleration = 22};
    const double tiredness = ramp(striker->fatigue, FRESH_FOR, EXHAUSTED_AT);
    return (RunLimits){.top_speed = lerp(5, 2.4, tiredness), .acceleration = lerp(10, 2.2, tiredness)};
}

Striker striker_at(Vec3 position)
{
    return (Striker){.player = player_at(position, v3(0, 0, -1)), .ticks_since_stroke = FOLLOW_THROUGH_TICKS};
}

void striker_prepare(Striker *striker, Controls controls)
{
    if (striker->button) striker->prepared_ticks++;
    if (controls.pressed & BUTTON_C) striker->button = BUTTON_C;
    if (controls.pressed & BUTTON_B) striker->button = BUTTON_B;
    if (controls.pressed & BUTTON_A) striker->button = BUTTON_A;
}

void striker_cancel_stroke(Striker *striker)
{
    striker->button = 0;
    striker->prepared_ticks = 0;
    striker->stepping_in = false;
}

/* Someone who is running to the marker, and will get there, is not dragged off for a worse ball on the way. */
static bool prefers_marker(const Striker *striker, RunLimits limits, Vec3 wish, Incoming incoming)
{
    const Vec3 offset = v3_sub(incoming.marker->stand, striker->player.position);
    if (striker->stepping_in || v3_dot(wish, v3_unit_or(offset, V3_ZERO)) < 0.5) return false;
    const Intercept anywhere = footwork_plan(incoming.forecast, incoming.now, &striker->player, limits, INFINITY);
    return anywhere.cost < striker->intercept.cost - 0.1;
}

bool striker_track_ball(Striker *striker, RunLimits limits, Vec3 wish, Incoming incoming)
{
    if (!striker->button) return false;
    striker->intercept =
        footwork_plan(incoming.forecast, incoming.now, &striker->player, limits, LAST_STEP[incoming.assist]);
    striker->stepping_in = striker->intercept.reachable && !prefers_marker(striker, limits, wish, incoming);
    return striker->stepping_in && striker->intercept.tick == incoming.now;
}

static StrokeKind kind_for(uint8_t button, Vec3 aim)
{
    if (button == BUTTON_C) return STROKE_LOB;
    if (aim.z > AIM_THRESHOLD && fabs(aim.x) < AIM_THRESHOLD) return STROKE_BOAST;
    if (button == BUTTON_B) return STROKE_DROP;
    return aim.z < -AIM_THRESHOLD ? STROKE_KILL : STROKE_DRIVE;
}

Stroke striker_choose(const Striker *striker, Vec3 aim, const Body *ball)
{
    const StrokeKind kind = kind_for(striker->button, aim);
    const double own_side = sign_of(ball->position.x);
    const double readiness = lerp(0.55, 1, ramp(striker->prepared_ticks, 0, FULLY_PREPARED));
    const double touch =
        kind == STROKE_DROP ? lerp(1, 0.3, ramp(ball->position.z, -1.5, 3)) : 1; /* it fades with distance */
    const double steadiness =
        lerp(1, 0.1, ramp(striker->flawless ? 0 : striker->fatigue, EXHAUSTED_AT, 2 * EXHAUSTED_AT));
    const double rushed = ramp(v3_length(ball->velocity), 7, 16);
    return (Stroke){
        .kind = kind,
        .side = kind == STROKE_BOAST          ? -own_side
                : fabs(aim.x) > AIM_THRESHOLD ? sign_of(aim.x)
                                              : own_side,
        .quality =
            footwork_comfort(&striker->player, ball->position) * readiness * touch * steadiness * (1 - 0.25 * rushed),
        .exact = striker->flawless,
    };
}

void striker_follow_through(Striker *striker, Vec3 ball)
{
    striker_cancel_stroke(striker);
    striker->ticks_since_stroke = 0;
    striker->struck_at = ball;
    striker->hits++;
    striker->fatigue += STROKE_FATIGUE;
}

void striker_move(Striker *striker, int seat, RunLimits limits, Vec3 wish, StepContext step)
{
    Player *player = &striker->player;
    if (striker->stepping_in) wish = player_wish_to_reach(player, limits, striker->intercept.stand);
    if (player_run(player, limits, wish)) match_cue(step, EVENT_SQUEAK, seat, player->position);
    player_confine(player, footwork_inside_court(v3(-INFINITY, 0, -INFINITY)),
                   footwork_inside_court(v3(INFINITY, 0, INFINITY)));

    /* Side on to the ball for a stroke; otherwise half toward the run, with an eye on the front wall. */
    const Vec3 front = v3(0, 0, -1);
    if (striker->stepping_in)
        player_turn(player, v3_add_scaled(v3_sub(striker->intercept.ball, striker->intercept.stand), front, 0.55));
    else if (striker->ticks_since_stroke > FOLLOW_THROUGH_TICKS / 2)
        player_turn(player, v3_add_scaled(player->velocity, front, 2));
    striker->ticks_since_stroke++;
    striker->fatigue += v3_length(player->velocity) * TICK_SECONDS;
}

PlayerView striker_view(const Striker *striker, Vec3 ball, int ticks_to_contact)
{
    PlayerView view = player_view(&striker->player);
    view.focus = striker->stepping_in ? striker->intercept.ball : ball;
    if (striker->ticks_since_stroke < FOLLOW_THROUGH_TICKS) {
        view.action = ACTION_FOLLOW_THROUGH;
        view.phase = ramp(striker->ticks_since_stroke, 1, FOLLOW_THROUGH_TICKS);
        view.focus = striker->struck_at;
    } else if (striker->stepping_in && ticks_to_contact <= SWING_TICKS) {
        view.action = ACTION_SWING;
        view.phase = ramp(ticks_to_contact, SWING_TICKS, 0);
    } else if (striker->button) {
        view.action = ACTION_WIND_UP;
        view.phase = ramp(striker->prepared_ticks, 0, FULLY_PREPARED);
    }
    return view;
}

void striker_hash(Hash *hash, const Striker *striker)
{
    player_hash(hash, &striker->player);
    intercept_hash(hash, &striker->intercept);
    hash_vec3(hash, striker->struck_at);
    HASH_NUMBERS(hash, striker->flawless, striker->button, striker->prepared_ticks, striker->stepping_in,
                 striker->fatigue, striker->ticks_since_stroke, striker->hits, striker->winners);
}
