#include "sports/shootout/rules/shooter.h"

#include "sports/basketball/rules/hoop.h"

static const int DRIBBLE_TICKS = TICKS(0.4);
static const int LANDING_TICKS = TICKS(1.0);
static const int FOLLOW_THROUGH_TICKS = TICKS(0.5);
static const double CHEST = 0.98, OVERHEAD = 1.82; /* heights of the ball, in metres */
static const double HOLD_EASING = 0.16;            /* of the way to where the ball belongs, each tick */

static void enter(Shooter *shooter, Stance stance)
{
    shooter->stance = stance;
    shooter->stance_ticks = 0;
}

Shooter shooter_at(Vec3 position)
{
    Shooter shooter = {.player = player_at(position, V3_X), .ball = NO_BALL, .stance_ticks = FOLLOW_THROUGH_TICKS};
    shooter.hold = player_beside(&shooter.player, 0.4, 0, CHEST);
    return shooter;
}

void shooter_catch(Shooter *shooter, int ball)
{
    assert(ball_is_valid(ball) && shooter->ball == NO_BALL);
    shooter->ball = ball;
    enter(shooter, STANCE_CARRYING);
}

static void run(Shooter *shooter, int seat, Vec3 wish, StepContext step)
{
    Player *player = &shooter->player;
    const bool jumping = shooter->jump_ticks > 0;
    if (player_run(player, SHOOTER_RUN_LIMITS, jumping ? V3_ZERO : wish))
        match_cue(step, EVENT_SQUEAK, seat, player->position);

    const Vec3 hoop = hoop_nearest(player->position);
    player_keep_clear(player, hoop, SHOOTER_CLEAR_OF_HOOP, 1);
    player_confine(player, SHOOTER_AREA_LOW, SHOOTER_AREA_HIGH);
    player_turn(player, !jumping && v3_length(wish) > 0.1 ? wish : v3_sub(hoop, player->position));
}

static void handle_ball(Shooter *shooter, int seat, StepContext step)
{
    const Player *player = &shooter->player;
    if (shooter->stance == STANCE_RISING) {
        const double lift = ease(shooter->stance_ticks, TICKS(0.15), TICKS(0.5));
        shooter->hold =
            v3_lerp(shooter->hold, player_beside(player, 0.42, 0.12 * lift, lerp(CHEST, OVERHEAD, lift)), HOLD_EASING);
    } else if (shooter->stance == STANCE_CARRYING) {
        const int beat = shooter->stance_ticks % DRIBBLE_TICKS;
        const double from_floor = fabs(2.0 * beat / DRIBBLE_TICKS - 1);
        shooter->hold = v3_lerp(shooter->hold, player_beside(player, 0.34, 0.36, 0), HOLD_EASING);
        shooter->hold.y = lerp(BASKETBALL_RADIUS, CHEST, from_floor * (2 - from_floor));
        if (beat == DRIBBLE_TICKS / 2) match_cue(step, EVENT_DRIBBLE, seat, shooter_hands(shooter));
    } else {
        shooter->hold = v3_lerp(shooter->hold, player_beside(player, 0.4, 0, CHEST), HOLD_EASING);
    }
}

bool shooter_step(Shooter *shooter, int seat, Controls controls, bool may_shoot, StepContext step)
{
    const bool holding = controls.held & BUTTON_A;
    shooter->wants_to_shoot = holding && (shooter->wants_to_shoot || (controls.pressed & BUTTON_A));
    shooter->stance_ticks++;
    if (shooter->jump_ticks > 0) shooter->jump_ticks = (shooter->jump_ticks + 1) % LANDING_TICKS;

    const bool interrupted = !holding && (controls.held & BUTTON_CANCEL);
    if (shooter->stance == STANCE_RISING && (!may_shoot || interrupted)) enter(shooter, STANCE_CARRYING);
    if (shooter->stance == STANCE_CARRYING && shooter->wants_to_shoot && may_shoot && shooter->jump_ticks == 0) {
        enter(shooter, STANCE_RISING);
        shooter->jump_ticks = 1;
    }
    run(shooter, seat, controls.move, step);
    handle_ball(shooter, seat, step);
    return shooter->stance == STANCE_RISING && (!holding || shooter->stance_ticks >= HOLD_LIMIT_TICKS);
}

void shooter_let_go(Shooter *shooter)
{
    if (jump_shot_height(shooter->jump_ticks) == 0) shooter->jump_ticks = 0;
    shooter->released_from = shooter->hold;
    shooter->ball = NO_BALL;
    shooter->wants_to_shoot = false;
    enter(shooter, STANCE_EMPTY_HANDED);
}

static Vec3 feet(const Shooter *shooter)
{
    return v3_at_height(shooter->player.position, jump_shot_height(shooter->jump_ticks));
}

Vec3 shooter_hands(const Shooter *shooter)
{
    return v3_add(feet(shooter), shooter->hold);
}

PlayerView shooter_view(const Shooter *shooter, Assist assist)
{
    PlayerView view = player_view(&shooter->player);
    view.position = feet(shooter);
    view.focus = shooter_hands(shooter);
    if (shooter->stance == STANCE_CARRYING) {
        view.action = ACTION_CARRY;
    } else if (shooter->stance == STANCE_RISING) {
        view.action = ACTION_WIND_UP;
        view.phase = ramp(shooter->stance_ticks, 0, METER_TICKS);
        view.meter = jump_shot_meter(shooter->stance_ticks, assist);
    } else if (shooter->stance_ticks < FOLLOW_THROUGH_TICKS) {
        view.action = ACTION_FOLLOW_THROUGH;
        view.phase = ramp(shooter->stance_ticks, 0, FOLLOW_THROUGH_TICKS);
        view.focus = v3_add(view.position, shooter->released_from);
    }
    return view;
}

void shooter_hash(Hash *hash, const Shooter *shooter)
{
    player_hash(hash, &shooter->player);
    HASH_NUMBERS(hash, shooter->stance, shooter->stance_ticks, shooter->jump_ticks, shooter->ball,
                 shooter->wants_to_shoot);
    HASH_VECTORS(hash, shooter->hold, shooter->released_from);
}
