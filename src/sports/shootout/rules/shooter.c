#include "sports/shootout/rules/shooter.h"

#include "engine/match/signature.h"

static const int FOLLOW_THROUGH_TICKS = TICKS(0.5);
static const int HOLD_PAST_TOP = TICKS(0.3); /* a shooter is then about to land, and has to let go */
static const int BLOCK_RECOVERY = TICKS(0.15), SHOULDER_TICKS = TICKS(1.2), STAGGER_TICKS = TICKS(0.6);
static const double CHEST = 0.98;       /* m */
static const double HOLD_EASING = 0.16; /* of the way to where the ball belongs, each tick */

static const double SPEED_RATING = 0.08, RAPID_FIRE_SPEED = 1.25;

/* The share of their speed that a shooter who cannot run keeps each tick. */
static const double SLIDE = 0.965, SLIDE_ON_ICE = 0.988;

/* In m/s. A drive needs the first two toward the hoop. */
static const double LAYUP_SPEED = 2.5, DUNK_SPEED = 5.2, FADEAWAY_SPEED = 4.5, LUNGE_SPEED = 7.5, AIM_SPEED = 1.1;

/* In metres: the nearest take-off for a dunk, where each drive ends, and the ball above the ring in a dunk. */
static const double DUNK_FROM = 2.2, LAYUP_TO = 1.3, DUNK_TO = 0.55, DUNK_CLEARANCE = 0.36;

Shooter shooter_at(Vec3 position)
{
    Shooter shooter = {.player = player_at(position, V3_X), .ball = NO_BALL, .ball_ticks = TICKS(2)};
    shooter.hold = player_beside(&shooter.player, 0.4, 0, CHEST);
    return shooter;
}

RunLimits shooter_limits(const Match *match, int seat)
{
    const double factor = (1 + SPEED_RATING * athlete_edge(&match->setup, seat, TRAIT_SPEED)) *
                          (signature_is_armed(match, seat, TRAIT_SPEED) ? RAPID_FIRE_SPEED : 1);
    return (RunLimits){.top_speed = SHOOTER_TOP_SPEED * factor * twist_speed_scale(match->setup.twist),
                       .acceleration = 30 * factor * twist_grip_scale(match->setup.twist)};
}

void shooter_enter(Shooter *shooter, Stance stance)
{
    shooter->stance = stance;
    shooter->stance_ticks = 0;
}

void shooter_catch(Shooter *shooter, int ball)
{
    assert(ball_is_valid(ball) && shooter->ball == NO_BALL);
    shooter->ball = ball;
    shooter->ball_ticks = 0;
}

void shooter_let_go(Shooter *shooter)
{
    if (shooter->stance == STANCE_RISING) shooter->stance = STANCE_LANDING;
    shooter->touched_at = shooter->hold;
    shooter->ball = NO_BALL;
    shooter->ball_ticks = 0;
}

bool shooter_take_press(Shooter *shooter, Button button)
{
    if (shooter->stance != STANCE_FREE || !(shooter->wanted & button)) return false;
    shooter->wanted &= (uint8_t)~button;
    return true;
}

static void rise(Shooter *shooter, Match *match, int seat, ShooterInput input)
{
    Player *player = &shooter->player;
    const Vec3 to_hoop = hoop_offset_from(match, player->position), forward = v3_unit_or(to_hoop, V3_X);
    const double distance = v3_length(to_hoop), speed = v3_dot(player->velocity, forward);
    ShotKind kind = input.called;
    if (input.may_drive && distance <= DRIVE_RANGE && speed >= LAYUP_SPEED)
        kind = speed >= DUNK_SPEED && distance >= DUNK_FROM ? SHOT_DUNK : SHOT_LAYUP;
    if (kind == SHOT_FADEAWAY) player->velocity = v3_scale(forward, -FADEAWAY_SPEED);

    shooter_enter(shooter, STANCE_RISING);
    shooter->jump = jump_shot_begin(match, seat, kind, player);
    if (!shot_is_drive(kind)) return;
    const double seconds = shooter->jump.top_ticks * TICK_SECONDS;
    const Vec3 hoop_moves = v3_sub(hoop_position(match, seconds), hoop_position(match, 0));
    player->velocity = v3_add_scaled(v3_scale(forward, (distance - (kind == SHOT_DUNK ? DUNK_TO : LAYUP_TO)) / seconds),
                                     hoop_moves, 1 / seconds);
}

static bool is_driving(const Shooter *shooter)
{
    return shooter->stance == STANCE_RISING && shot_is_drive(shooter->jump.kind);
}

/* After how long a stance ends by itself. */
static int length_of_stance(const Shooter *shooter)
{
    const int landing = shooter->jump.top_ticks + shooter->jump.rise_ticks;
    switch (shooter->stance) {
    case STANCE_FAKING: return FAKE_TICKS;
    case STANCE_BLOCKING: return landing + BLOCK_RECOVERY;
    case STANCE_SHOULDERING: return SHOULDER_TICKS;
    case STANCE_STAGGERED: return STAGGER_TICKS;
    default: return landing;
    }
}

void shooter_confine(Shooter *shooter)
{
    player_confine(&shooter->player, SHOOTER_AREA_LOW, SHOOTER_AREA_HIGH);
}

static void move(Shooter *shooter, const Match *match, int seat, Vec3 wish, StepContext step)
{
    Player *player = &shooter->player;
    if (shooter->stance == STANCE_FREE) {
        if (player_run(player, shooter_limits(match, seat), wish))
            match_cue(step, EVENT_SQUEAK, seat, player->position);
        player_turn(player, v3_length(wish) > 0.1 ? wish : hoop_offset_from(match, player->position));
    } else {
        if (shooter_is_lunging(shooter))
            player->velocity = v3_scale(player->facing, LUNGE_SPEED);
        else if (!is_driving(shooter))
            player->velocity = v3_scale(player->velocity, match->setup.twist == TWIST_ICE ? SLIDE_ON_ICE : SLIDE);
        player->position = v3_add_scaled(player->position, player->velocity, TICK_SECONDS);
        if (shooter->stance <= STANCE_FAKING) player_turn(player, hoop_offset_from(match, player->position));
    }

    /* Only a drive goes under the hoop, and the shooter then eases out again. */
    const bool is_under = v3_length(hoop_offset_from(match, player->position)) < SHOOTER_CLEAR_OF_HOOP - 0.1;
    if (!is_driving(shooter))
        player_keep_clear(player, hoop_position(match, 0), SHOOTER_CLEAR_OF_HOOP, is_under ? 0.03 : 1);
    shooter_confine(shooter);
}

static void handle_ball(Shooter *shooter, const Match *match, int seat, StepContext step)
{
    const Player *player = &shooter->player;
    const int ticks = shooter->stance_ticks, top = shooter->jump.top_ticks;
    if (shooter_is_winding_up(shooter)) {
        const double lift = ease(ticks, TICKS(0.1), top - TICKS(0.15));
        shooter->hold = v3_lerp(
            shooter->hold, player_beside(player, 0.42, 0.12 * lift, lerp(CHEST, SHOOTER_OVERHEAD, lift)), HOLD_EASING);
        const Vec3 over_ring = v3_add_scaled(hoop_position(match, 0), V3_UP, DUNK_CLEARANCE);
        if (shooter->jump.kind == SHOT_DUNK)
            shooter->hold =
                v3_lerp(shooter->hold, v3_sub(over_ring, shooter_feet(shooter)), ease(ticks, top - TICKS(0.12), top));
    } else if (shooter->stance == STANCE_FREE && shooter->ball != NO_BALL) {
        shooter->hold = v3_lerp(shooter->hold, player_beside(player, 0.34, 0.36, 0), HOLD_EASING);
        shooter->hold.y = basketball_dribble_height(shooter->ball_ticks, CHEST);
        if (shooter->ball_ticks % DRIBBLE_TICKS == DRIBBLE_TICKS / 2)
            match_cue(step, EVENT_DRIBBLE, seat, shooter_hands(shooter));
    } else {
        const bool tucked = shooter->stance >= STANCE_BLOCKING; /* under the left arm */
        shooter->hold =
            v3_lerp(shooter->hold, player_beside(player, tucked ? 0.1 : 0.4, tucked ? -0.36 : 0, CHEST), HOLD_EASING);
    }
}

bool shooter_step(Shooter *shooter, Match *match, int seat, ShooterInput input, StepContext step)
{
    const Controls controls = input.controls;
    shooter->wanted = controls.held & (shooter->wanted | controls.pressed);
    shooter->stance_ticks++;
    shooter->ball_ticks++;
    shooter->safe_ticks = max_int(shooter->safe_ticks - 1, 0);
    if (shooter->stance != STANCE_FREE && shooter->stance_ticks >= length_of_stance(shooter))
        shooter_enter(shooter, STANCE_FREE);

    const bool lets_go = !(controls.held & BUTTON_A) && !is_driving(shooter);
    if (shooter->stance == STANCE_RISING) {
        if (!input.may_shoot || (lets_go && (controls.held & BUTTON_CANCEL))) {
            shooter->stance = STANCE_LANDING;
        } else if (lets_go && shooter->stance_ticks < FAKE_HOLD_TICKS) {
            shooter->stance = STANCE_FAKING;
            match_cue(step, EVENT_FAKE, seat, shooter->player.position);
        } else if (shooter->jump.kind == SHOT_BANK) {
            shooter->jump.off_aim += controls.move.z * AIM_SPEED * TICK_SECONDS;
        }
    }
    if (input.may_shoot && shooter->ball != NO_BALL && match->signatures[seat].stage != SIGNATURE_WINDING_UP &&
        shooter_take_press(shooter, BUTTON_A))
        rise(shooter, match, seat, input);
    move(shooter, match, seat, controls.move, step);
    handle_ball(shooter, match, seat, step);
    const int limit = shooter->jump.top_ticks + (is_driving(shooter) ? 0 : HOLD_PAST_TOP);
    return shooter->stance == STANCE_RISING && (lets_go || shooter->stance_ticks >= limit);
}

Vec3 shooter_feet(const Shooter *shooter)
{
    const Stance stance = shooter->stance;
    const bool jumping = stance == STANCE_RISING || stance == STANCE_LANDING || stance == STANCE_BLOCKING;
    return v3_at_height(shooter->player.position, jumping ? jump_height(&shooter->jump, shooter->stance_ticks) : 0);
}

Vec3 shooter_hands(const Shooter *shooter)
{
    return v3_add(shooter_feet(shooter), shooter->hold);
}

PlayerView shooter_view(const Shooter *shooter)
{
    static const Action ACTIONS[] = {
        [STANCE_BLOCKING] = ACTION_BLOCK, [STANCE_SHOULDERING] = ACTION_SHOULDER, [STANCE_STAGGERED] = ACTION_STAGGER};
    PlayerView view = player_view(&shooter->player);
    view.position = shooter_feet(shooter);
    view.focus = shooter_hands(shooter);
    view.style = (int)shooter->jump.kind;
    if (shooter_is_winding_up(shooter)) {
        view.action = ACTION_WIND_UP;
        view.phase = ramp(shooter->stance_ticks, 0, shooter->jump.top_ticks);
        if (shooter->stance == STANCE_RISING) view.meter = jump_shot_meter(&shooter->jump, shooter->stance_ticks);
    } else if (shooter->stance >= STANCE_BLOCKING) {
        view.action = ACTIONS[shooter->stance];
        view.phase = ramp(shooter->stance_ticks, 0, length_of_stance(shooter));
        view.focus = v3_add(view.position, shooter->touched_at);
    } else if (shooter->ball != NO_BALL) {
        view.action = ACTION_CARRY;
    } else if (shooter->ball_ticks < FOLLOW_THROUGH_TICKS) {
        view.action = ACTION_FOLLOW_THROUGH;
        view.phase = ramp(shooter->ball_ticks, 0, FOLLOW_THROUGH_TICKS);
        view.focus = v3_add(view.position, shooter->touched_at);
    }
    return view;
}

void shooter_hash(Hash *hash, const Shooter *shooter)
{
    player_hash(hash, &shooter->player);
    jump_hash(hash, &shooter->jump);
    HASH_NUMBERS(hash, shooter->stance, shooter->stance_ticks, shooter->ball, shooter->ball_ticks, shooter->safe_ticks,
                 shooter->times_hit, shooter->wanted);
    HASH_VECTORS(hash, shooter->hold, shooter->touched_at);
}
