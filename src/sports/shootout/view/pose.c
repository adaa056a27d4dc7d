/* A shooter's motions, and the hook that plays them and pins the hands to the ball. */
#include "sports/shootout/view/scene.h"

/* clang-format off */
#define COILED .hips = {0, -0.27, -0.08}, .lean = 24, .feet = BOTH(0.2, 0, 0.04), .effort = 0.7
#define UPRIGHT .lean = -7, .feet = {{0.08, 0, -0.08}, {-0.1, 0.2, -0.25}}, .gaze = {0, 0.4, 1}
#define FADING .hips = {0, 0, 0.1}, .lean = -16, .feet = {{0.12, 0.5, 0.7}, {-0.12, 0.1, 0.15}}, .gaze = {0, 0.2, 1}
#define KNEE_UP .lean = -6, .tilt = -20, .feet = {{0.12, 0.6, 0.38}, {-0.08, 0, -0.3}}, .hands[1] = {-0.65, 1.05, -0.1}, .joy = 1
#define FLYING .hips = {-0.12, 0, 0.12}, .lean = -18, .tilt = -26, .feet = {{0.34, 0.55, -0.65}, {-0.34, 0.55, 0.5}}, .hands[1] = {-0.75, 1.3, 0.1}, .joy = 1
#define SLAMMED .lean = 20, .tilt = -14, .feet = BOTH(0.36, 0.35, 0.3), .hands[1] = {-0.65, 1.2, -0.35}, .effort = 1, .joy = 0.6
#define LANDED .hips = {0, -0.2, 0}, .lean = 14, .feet = BOTH(0.2, 0, 0)
#define WRIST_DOWN .hands = {{0.16, 1.72, 0.42}, {-0.42, 1.3, 0.15}}
#define BALL_TUCKED .hands[1] = {-0.44, 0.88, 0.16}

/* By phase, up to the top of the jump at 1. A drive tilts aside, or the head would hide the ball from the camera. */
static const Motion RISE = MOTION({.time = 0}, {.time = 0.38, EASE_OUT, COILED}, {.time = 0.75, EASE_OVERSHOOT, UPRIGHT},
    {.time = 1, UPRIGHT, .effort = 0.4});
static const Motion RISE_AWAY = MOTION({.time = 0}, {.time = 0.38, EASE_OUT, COILED, .turn = -25},
    {.time = 0.8, EASE_OVERSHOOT, FADING}, {.time = 1, FADING, .effort = 1});
static const Motion LAY_UP = MOTION({.time = 0}, {.time = 0.22, EASE_OUT, COILED}, {.time = 0.6, EASE_OVERSHOOT, KNEE_UP},
    {.time = 1, KNEE_UP, .turn = 20});
static const Motion DUNK = MOTION({.time = 0}, {.time = 0.18, EASE_OUT, COILED, .hands[1] = {-0.4, 0.75, -0.35}},
    {.time = 0.5, EASE_OVERSHOOT, FLYING, .turn = -25}, {.time = 0.82, FLYING, .turn = -35}, {.time = 1, EASE_IN, SLAMMED});

/* By the phase since the ball left. */
static const Motion FOLLOW_THROUGH = MOTION({.time = 0, UPRIGHT, WRIST_DOWN}, {.time = 0.45, UPRIGHT, WRIST_DOWN, .turn = 14},
    {.time = 0.75, EASE_IN, LANDED, WRIST_DOWN}, {.time = 1});
static const Motion FALL_AWAY = MOTION({.time = 0, FADING, WRIST_DOWN}, {.time = 0.4, FADING, WRIST_DOWN, .tumble = -16},
    {.time = 0.75, EASE_IN, LANDED, WRIST_DOWN}, {.time = 1});
static const Motion THROW_DOWN = MOTION({.time = 0, UPRIGHT, .hands = BOTH(0.15, 1.75, 0.3)},
    {.time = 0.2, EASE_OVERSHOOT, .lean = 48, .hands = BOTH(0.15, 0.7, 0.45), .feet = BOTH(0.25, 0.3, -0.25), .effort = 1},
    {.time = 0.75, LANDED}, {.time = 1});
static const Motion AFTER_LAY_UP = MOTION({.time = 0, KNEE_UP, .turn = 20, .hands[0] = {0.16, 1.8, 0.35}},
    {.time = 0.5, KNEE_UP, .hands[0] = {0.2, 1.85, 0.15}}, {.time = 0.85, EASE_IN, LANDED}, {.time = 1});

/* It hangs on the ring, lifted against its fall, while the legs swing under it. */
#define HANGING .hands = BOTH(0.2, 1.75, 0.25), .gaze = {0, 0.3, 1}, .joy = 1, .effort = 0.6
static const Motion AFTER_DUNK = MOTION({.time = 0, SLAMMED},
    {.time = 0.3, EASE_OUT, HANGING, .jump = -0.22, .hips = {0, 0, 0.25}, .lean = -24, .feet = BOTH(0.55, 0.5, 0.6)},
    {.time = 0.75, HANGING, .jump = 0.3, .tilt = 10, .feet = {{0.3, 0.35, -0.3}, {-0.2, 0.05, -0.1}}},
    {.time = 1, EASE_IN, LANDED, .hands = BOTH(0.6, 1.5, 0.1), .joy = 1});

/* The left arm stays round any ball. */
static const Motion BLOCK = MOTION({.time = 0}, {.time = 0.07, EASE_OUT, COILED, BALL_TUCKED, .hands[0] = {0.4, 0.7, -0.25}},
    {.time = 0.3, EASE_OVERSHOOT, .lean = -14, .tilt = -12, BALL_TUCKED, .hands[0] = {0.3, 2.05, -0.1},
        .feet = {{0.3, 0.1, -0.2}, {-0.35, 0.4, -0.3}}, .effort = 1},
    {.time = BLOCK_SWAT_PHASE, EASE_IN, .lean = 22, .turn = 25, BALL_TUCKED, .hands[0] = {0.15, 1.85, 0.45}, .feet = BOTH(0.3, 0.25, 0.25), .effort = 1},
    {.time = 0.88, EASE_IN, LANDED, BALL_TUCKED}, {.time = 1});

/* Rocks back, lunges with the right shoulder leading, and stumbles if it met nobody. */
#define CHARGING .hips = {0, -0.2, 0.2}, .lean = 40, .turn = 65, .feet = {{0.12, 0, 0.55}, {-0.15, 0.15, -0.6}}, \
    .hands[0] = {-0.05, 0.9, 0.3}, BALL_TUCKED, .joy = -0.6, .effort = 1
static const Motion SHOULDER = MOTION({.time = 0},
    {.time = 0.27, EASE_OUT, .hips = {0, -0.2, -0.2}, .lean = -22, .turn = -35, .feet = {{0.18, 0.3, 0.25}, {-0.18, 0, -0.3}},
        .hands[0] = {0.5, 1.1, -0.2}, BALL_TUCKED, .joy = -0.6, .effort = 0.6},
    {.time = 0.35, EASE_IN, CHARGING}, {.time = 0.5, CHARGING},
    {.time = 0.7, EASE_OUT, .lean = 46, .hands[0] = {0.7, 1.3, 0.1}, BALL_TUCKED, .feet[1] = {-0.15, 0.5, -0.6}, .joy = -1}, {.time = 1});

static const Motion STAGGER = MOTION({.time = 0},
    {.time = 0.15, EASE_OUT, .jump = 0.2, .tumble = -28, .lean = -15, .hands[0] = {0.6, 1.6, 0.3}, BALL_TUCKED, .feet = BOTH(0.25, 0.3, 0.35), .joy = -1},
    {.time = 0.45, .tilt = 24, .twirl = 35, .hands[0] = {0.7, 0.9, -0.3}, BALL_TUCKED, .feet[1] = {-0.5, 0.4, 0}, .joy = -1},
    {.time = 0.75, LANDED, .tilt = -14, .hands[0] = {0.65, 1.3, 0.2}, BALL_TUCKED, .joy = -1}, {.time = 1, .joy = -0.5});

/* Low over the ball, with the free arm out to guard it. */
static const Motion DRIBBLE = MOTION({.time = 0, .hips = {0, -0.08, 0}, .lean = 10, .hands[1] = {-0.45, 1, 0.3}}, {.time = 1});
/* clang-format on */

static const struct {
    const Motion *rise, *follow_through;
} SHOTS[SHOT_KIND_COUNT] = {
    [SHOT_BOUNCE] = {&RISE, &THROW_DOWN},
    [SHOT_FADEAWAY] = {&RISE_AWAY, &FALL_AWAY},
    [SHOT_LAYUP] = {&LAY_UP, &AFTER_LAY_UP},
    [SHOT_DUNK] = {&DUNK, &AFTER_DUNK},
};

static const double PALM = BASKETBALL_RADIUS + 0.04; /* m from the middle of the ball */

static void hold_ring(Pose *pose, const PlayerView *player, Vec3 ring)
{
    const Vec3 edge = v3_add_scaled(ring, player->facing, -0.6 * RIM_RADIUS);
    const double holding = ease(player->phase, 0.9, 0.75) * ramp(v3_length(v3_flat(ring)), 1.5, 1.1);
    for (int limb = 0; limb < 2; limb++)
        pose_pin_hand(pose, limb, v3_add_scaled(edge, pose_right(pose), 0.8 * RIM_RADIUS * limb_side(limb)), holding);
}

static void pose_shot(Pose *pose, const PlayerView *player, Vec3 ball)
{
    const bool is_special = player->style < SHOT_KIND_COUNT && SHOTS[player->style].rise;
    const bool is_drive = player->style == SHOT_LAYUP || player->style == SHOT_DUNK;
    const double raised = ease(player->phase, 0.3, 0.8);
    const Vec3 right = pose_right(pose),
               behind = v3_unit_or(pose_near(pose, 1 - 0.8 * raised, -raised, -0.5 * raised), V3_X);
    if (player->action == ACTION_FOLLOW_THROUGH) {
        motion_play(pose, is_special ? SHOTS[player->style].follow_through : &FOLLOW_THROUGH, player->phase);
        if (player->style == SHOT_DUNK)
            hold_ring(pose, player, ball);
        else
            pose_pin_hand(pose, 0, v3_add_scaled(ball, V3_UP, -PALM), ease(player->phase, 0.15, 0));
        return;
    }
    motion_play(pose, is_special ? SHOTS[player->style].rise : &RISE, player->phase);
    pose_pin_hand(pose, 1, v3_add_scaled(ball, right, -PALM), is_drive ? ease(player->phase, 0.45, 0.25) : 1);
    pose_pin_hand(pose, 0, v3_add_scaled(ball, behind, PALM), 1);
}

void shootout_pose(Pose *pose, const PlayerView *player)
{
    if (pose_react(pose, player)) return;
    const Vec3 ball = v3_sub(player->focus, player->position);
    switch (player->action) {
    case ACTION_BLOCK: motion_play(pose, &BLOCK, player->phase); break;
    case ACTION_SHOULDER: motion_play(pose, &SHOULDER, player->phase); break;
    case ACTION_STAGGER: motion_play(pose, &STAGGER, player->phase); break;
    case ACTION_WIND_UP:
    case ACTION_FOLLOW_THROUGH: pose_shot(pose, player, ball); break;
    case ACTION_CARRY:
        motion_play(pose, &DRIBBLE, 0);
        basketball_pose(pose, player, ball);
        break;
    default: basketball_pose(pose, player, ball); break;
    }
}
