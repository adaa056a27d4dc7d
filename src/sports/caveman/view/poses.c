/* The motions that only caveman basketball has, and the hook that plays them. */
#include "sports/caveman/view/scene.h"

/* clang-format off */
#define COILED .hips = {0, -0.26, -0.05}, .lean = 32, .feet = BOTH(0.17, 0, 0.05), .hands[1] = {-0.4, 0.75, -0.3}, .effort = 1
#define LAUNCHED .lean = -6, .feet = {{0.1, 0, -0.3}, {-0.12, 0.45, 0.3}}, .effort = 0.7
#define SLAMMED .lean = 28, .hips = {0, 0, -0.1}, .feet = BOTH(0.24, 0.3, 0.35), .effort = 1, .joy = 0.6
#define SCISSORS .lean = -24, .turn = -30, .feet = {{0.12, -0.05, -0.4}, {-0.12, 0.5, 0.36}}, .hands[1] = {-0.15, 1.75, 0.6}, .joy = 1
#define ARCHED .hips = {0, 0, 0.2}, .lean = -42, .feet = BOTH(0.2, 0.4, -0.55), .gaze = {0, 0.5, 1}, .joy = 1
#define SPLITS .feet = {{0.1, 0.56, 0.8}, {-0.1, 0.56, -0.8}}, .hands[1] = {-0.7, 1.45, 0.2}, .joy = 1
#define CORKSCREW .feet = {{0.02, -0.02, 0}, {-0.62, 0.5, 0}}, .tilt = 12, .joy = 1
#define TUCKED .lean = 26, .feet = BOTH(0.13, 0.55, 0.3), .effort = 1, .joy = 1

/* By phase, up to the slam at 1. The rules take a windmill's or a somersault's ball round from 0.1 to 0.8. */
static const Motion DUNKS[DUNK_COUNT] = {
    [DUNK_JAM] = MOTION({.time = 0}, {.time = 0.08, EASE_OUT, COILED}, {.time = 0.22, LAUNCHED},
        {.time = 0.5, EASE_OVERSHOOT, SCISSORS, .tumble = 38}, {.time = 0.76, SCISSORS, .tumble = 50},
        {.time = 1, EASE_IN, SLAMMED, .hands[1] = {-0.6, 1.1, -0.4}}),
    [DUNK_TWO_HANDS] = MOTION({.time = 0}, {.time = 0.08, EASE_OUT, COILED}, {.time = 0.22, LAUNCHED},
        {.time = 0.5, EASE_OVERSHOOT, ARCHED, .tumble = -6}, {.time = 0.76, ARCHED, .tumble = 8}, {.time = 1, EASE_IN, SLAMMED}),
    [DUNK_WINDMILL] = MOTION({.time = 0}, {.time = 0.08, EASE_OUT, COILED}, {.time = 0.2, LAUNCHED},
        {.time = 0.42, EASE_OVERSHOOT, SPLITS, .lean = 18, .turn = -30}, {.time = 0.76, SPLITS, .lean = -18, .turn = 20},
        {.time = 1, EASE_IN, SLAMMED, .hands[1] = {-0.6, 1.1, -0.4}}),
    [DUNK_SPIN] = MOTION({.time = 0}, {.time = 0.08, EASE_OUT, COILED, .twirl = -40}, {.time = 0.2, EASE_IN, CORKSCREW, .twirl = 30},
        {.time = 0.84, EASE_LINEAR, CORKSCREW, .twirl = 690}, {.time = 1, EASE_OUT, SLAMMED, .twirl = 720}),
    [DUNK_SOMERSAULT] = MOTION({.time = 0}, {.time = 0.05, EASE_OUT, COILED}, {.time = 0.1, TUCKED}, {.time = 0.8, TUCKED, .tumble = 360},
        {.time = 0.88, EASE_OUT, ARCHED, .tumble = 360}, {.time = 1, EASE_IN, SLAMMED, .tumble = 360}),
};

/* By the phase since the slam. The legs swing on under the ring. */
#define ROARING .hands = BOTH(0.2, 1.7, 0.2), .gaze = {0, 0.3, 1}, .joy = 1, .effort = 0.6
static const Motion HANG = MOTION({.time = 0, SLAMMED, .hands = BOTH(0.2, 1.5, 0.4)},
    {.time = 0.2, EASE_OUT, ROARING, .hips = {0, 0, 0.3}, .lean = -26, .feet = BOTH(0.42, 0.5, 0.8)},
    {.time = 0.45, ROARING, .feet = BOTH(0.3, 0.1, -0.15)});

#define STRETCHED .hands = {{0.2, 1.95, 0.15}, {-0.3, 1.8, 0.1}}, .lean = -8, .effort = 1
static const Motion REACH = MOTION({.time = 0, .hips = {0, -0.18, 0}, .lean = 20, .hands = BOTH(0.35, 0.8, 0.1)},
    {.time = 0.2, EASE_OVERSHOOT, STRETCHED, .feet = BOTH(0.08, 0, -0.1)},
    {.time = 0.6, STRETCHED, .feet = {{0.3, 0.3, -0.25}, {-0.3, 0.35, 0.2}}},
    {.time = 0.88, .hands = BOTH(0.6, 1.3, 0.1), .feet = BOTH(0.22, 0, 0)},
    {.time = 1, .hips = {0, -0.2, 0}, .lean = 16, .hands = BOTH(0.5, 0.9, 0.2)});

static const Motion PASS = MOTION({.time = 0, .hands = BOTH(0.2, 1.05, 0.25), .lean = -8},
    {.time = 0.45, EASE_OVERSHOOT, .hands = BOTH(0.1, 1.15, 0.75), .hips = {0, -0.1, 0.14}, .lean = 24},
    {.time = 1, .hands = BOTH(0.3, 1.1, 0.68), .hips = {0, -0.06, 0.1}, .lean = 16});

/* The hand arrives at 0.16. */
#define LUNGING .hips = {0, -0.24, 0.2}, .lean = 38, .hands[1] = {-0.55, 1.1, -0.35}, .effort = 1
static const Motion SWIPE = MOTION({.time = 0, .turn = -35, .hands[0] = {0.65, 1.1, -0.1}},
    {.time = 0.18, EASE_OUT, LUNGING, .turn = 15, .hands[0] = {0.25, 0.8, 0.85}},
    {.time = 0.5, EASE_OUT, LUNGING, .turn = 50, .hands[0] = {-0.25, 0.95, 0.55}}, {.time = 1});

/* The weapon is in the left hand. The blow lands at 1, and is over at 2. */
#define ANGRY .joy = -1, .effort = 1
#define PUNCHED .hips = {0, -0.14, 0.25}, .lean = 26, .turn = -40, .hands = {{0.4, 0.9, -0.2}, {-0.6, 1.2, 0.75}}, ANGRY
#define SLASHED .hips = {0, -0.2, 0.25}, .lean = 44, .hands = {{-0.15, 0.85, 0.7}, {0.15, 0.75, 0.7}}, ANGRY
#define CLUB_OUT .hands = {{0.6, 1.2, 0}, {-0.8, 0.85, 0}}, .tool = {-1, -0.1, 0}, .hips = {0, -0.14, 0}, .tilt = 16, ANGRY
#define BOWLED .hips = {0, -0.24, 0.2}, .lean = 45, .hands = BOTH(0.2, 0.85, 0.65), .tool = {0, 1, 0.5}, ANGRY
#define SLING_OUT .hands[1] = {-0.42, 1.1, 0.5}, .tool = {0, 1, 0}, .turn = -40, .gaze = {-0.8, 0, 1}, ANGRY
static const Motion ATTACKS[WEAPON_COUNT] = {
    [WEAPON_FISTS] = MOTION({.time = 0},
        {.time = 0.65, EASE_OUT, .hips = {0, -0.08, -0.12}, .lean = -14, .turn = 55, .hands = {{0.1, 1.15, 0.4}, {-0.5, 1.4, -0.35}}, ANGRY},
        {.time = 1, EASE_IN, PUNCHED}, {.time = 1.4, PUNCHED, .tilt = 10}, {.time = 2}),
    [WEAPON_CLAWS] = MOTION({.time = 0},
        {.time = 0.65, EASE_OUT, .lean = -20, .jump = 0.14, .hands = BOTH(0.62, 1.65, -0.1), ANGRY},
        {.time = 1, EASE_IN, SLASHED}, {.time = 1.4, SLASHED, .turn = 12}, {.time = 2}),
    [WEAPON_CLUB] = MOTION({.time = 0},
        {.time = 0.75, EASE_OUT, .twirl = 60, .turn = 30, .lean = -16, .hands[1] = {-0.5, 1.55, -0.3}, .tool = {-0.5, 1, -0.8}, ANGRY},
        {.time = 1, EASE_IN, CLUB_OUT, .twirl = -110}, {.time = 1.55, EASE_OUT, CLUB_OUT, .twirl = -385}, {.time = 2, .twirl = -360}),
    [WEAPON_BOULDER] = MOTION({.time = 0}, {.time = 0.2, .hips = {0, -0.22, 0}, .lean = 20, .hands = BOTH(0.2, 0.8, 0.4), ANGRY},
        {.time = 0.78, EASE_OVERSHOOT, .hips = {0, 0, 0.08}, .lean = -26, .hands = BOTH(0.18, 1.8, -0.1), .tool = {0, 1, 0}, ANGRY},
        {.time = 1, EASE_IN, BOWLED}, {.time = 1.45, BOWLED, .tumble = 10}, {.time = 2}),
    [WEAPON_SLING] = MOTION({.time = 0}, {.time = 0.3, EASE_OUT, SLING_OUT, .hands[0] = {-0.25, 1.25, 0.4}},
        {.time = 0.95, EASE_OUT, SLING_OUT, .hands[0] = {0.45, 1.3, -0.1}, .hips = {0, -0.16, -0.12}, .lean = -14},
        {.time = 1.3, EASE_OVERSHOOT, SLING_OUT, .hands[0] = {0.7, 1.5, -0.1}, .lean = 12}, {.time = 2}),
};

#define SPRAWLED .hands = BOTH(0.68, 1.35, 0.05), .joy = -1, .gaze = {0, 0, 1}
static const Motion KNOCKED_DOWN = MOTION({.time = 0, .lean = 35, .hands = BOTH(0.3, 1.1, 0.55), .joy = -1},
    {.time = 0.16, EASE_OUT, SPRAWLED, .tumble = -70, .jump = 0.4, .feet = BOTH(0.3, 0.3, 0.45)},
    {.time = 0.33, EASE_IN, SPRAWLED, .tumble = -90, .jump = -0.55, .feet = BOTH(0.28, 0.4, 0.6)},
    {.time = 0.43, EASE_OUT, SPRAWLED, .tumble = -80, .jump = -0.42, .feet = {{0.3, 0.3, 0.55}, {-0.3, 0.1, 0.2}}},
    {.time = 0.55, EASE_IN, SPRAWLED, .tumble = -85, .jump = -0.55, .feet = {{0.3, 0.1, 0.2}, {-0.3, 0.3, 0.5}}},
    {.time = 0.76, SPRAWLED, .tumble = -85, .jump = -0.55, .feet = BOTH(0.15, 0.5, 0.4)},
    {.time = 0.92, EASE_OUT, .hips = {0, -0.22, 0}, .lean = 25, .hands = BOTH(0.45, 0.8, 0.2), .joy = -1}, {.time = 1});
/* clang-format on */

/* The hands are on the ball until the slam, and then on the ring, which is the focus, while they can reach it. */
static void dunk(Pose *pose, const PlayerView *player, Vec3 focus)
{
    static const double GRIP = 0.14, RING = 0.22; /* m from the focus */
    const bool hangs = player->phase > 1;
    const bool one_handed = !hangs && (player->style == DUNK_JAM || player->style == DUNK_WINDMILL);
    const Vec3 right = v3_cross(player->facing, V3_UP);
    const double holding = hangs ? ramp(focus.y, 1.95, 1.7) : ramp(v3_distance(focus, v3(0, POSE_PIVOT, 0)), 1.7, 1.4);
    motion_play(pose, hangs ? &HANG : &DUNKS[player->style], player->phase - hangs);
    if (hangs) focus = v3_add_scaled(focus, player->facing, -RING);
    pose_pin_hand(pose, 0, v3_add_scaled(focus, right, GRIP), holding);
    if (!one_handed) pose_pin_hand(pose, 1, v3_add_scaled(focus, right, -GRIP), holding);
}

void caveman_pose(Pose *pose, const PlayerView *player)
{
    if (pose_react(pose, player)) return;
    const Vec3 ball = v3_scale(v3_sub(player->focus, player->position), 1 / CAVEMAN_PLAYER_SCALE);
    pose->tool = v3_unit_or(pose_near(pose, -0.35, 0.8, 0.45), V3_UP);
    switch (player->action) {
    case ACTION_REACH: motion_play(pose, &REACH, player->style == 0 ? player->phase : min(player->phase, 0.6)); break;
    case ACTION_DUNK: dunk(pose, player, ball); break;
    case ACTION_PASS: motion_play(pose, &PASS, player->phase); break;
    case ACTION_SWIPE: motion_play(pose, &SWIPE, player->phase); break;
    case ACTION_ATTACK: motion_play(pose, &ATTACKS[player->style], player->phase); break;
    case ACTION_DOWN: motion_play(pose, &KNOCKED_DOWN, player->phase); break;
    default: basketball_pose(pose, player, ball); break;
    }
    pose->hands_pinned |= player->action == ACTION_ATTACK;                      /* a blow is too quick to ease */
    if (player->action == ACTION_CARRY && v3_dot(ball, pose_right(pose)) < 0) { /* a left-handed dribble */
        pose->hands[1] = pose->hands[0];
        pose->hands[0] = pose_near(pose, 0.42, 0.8, 0.1);
    }
}
