#include "engine/render/actors/pose.h"

static const double HIP_HEIGHT = 0.66, SPINE = 0.5;
static const double STRIDE = 2.1;     /* metres for a step with each foot */
static const double EASING_RATE = 22; /* 1/s */

Vec3 pose_near(const Pose *pose, double right, double up, double ahead)
{
    return v3_at_height(v3_add_scaled(v3_scale(pose_right(pose), right), pose->facing, ahead), up);
}

void pose_bend(Pose *pose, double crouch, Vec3 lean)
{
    const Vec3 spine = v3_unit_or(v3_add(v3_sub(pose->neck, pose->hips), v3_scale(lean, SPINE)), V3_UP);
    pose->hips.y -= crouch;
    pose->neck = v3_add_scaled(pose->hips, spine, SPINE);
}

/* Standing ready, blending into a run. */
static Pose stand_or_run(const PlayerView *player, double time)
{
    const double pace = ease(v3_length(player->velocity), 0, 2.5), cycle = 2 * PI * player->stride / STRIDE;
    const Vec3 travel = v3_unit_or(player->velocity, player->facing);
    const double bob = lerp(0.012 * sin(time * 5) - 0.03, 0.045 * fabs(cos(cycle)) - 0.05, pace);
    Pose pose = {.hips = {0, HIP_HEIGHT + bob, 0},
                 .neck = {0, HIP_HEIGHT + bob + SPINE, 0},
                 .facing = player->facing,
                 .joy = 0.3};
    pose_bend(&pose, 0, v3_add_scaled(v3_scale(player->facing, 0.08), player->velocity, 0.045));

    for (int limb = 0; limb < 2; limb++) {
        const double side = limb_side(limb), swing = side * sin(cycle) * pace;
        const double lift = max(side * cos(cycle), 0) * 0.24 * pace;
        pose.feet[limb] = v3_add_scaled(pose_near(&pose, side * lerp(0.19, 0.12, pace), lift, 0), travel, 0.4 * swing);
        pose.hands[limb] = pose_near(&pose, side * 0.33, 0.76 + bob + 0.1 * pace - 0.08 * swing, 0.16 - 0.27 * swing);
    }
    pose.tool = v3_unit_or(pose_near(&pose, 0.55, 0.7, 0.45), V3_UP);
    pose.gaze = player->facing;
    return pose;
}

static void celebrate(Pose *pose, double seconds)
{
    const double hop = 0.2 * fabs(sin(seconds * 7));
    pose->hips.y += hop;
    pose->neck.y += hop;
    for (int limb = 0; limb < 2; limb++) {
        pose->feet[limb].y += hop;
        pose->hands[limb] = pose_near(pose, limb_side(limb) * 0.5, 1.5 + hop + 0.1 * sin(seconds * 14 + limb), 0.1);
    }
    pose->tool = v3_unit_or(pose_near(pose, 0.3, 1, 0), V3_UP);
    pose->gaze = v3_at_height(pose->facing, 0.3);
    pose->joy = 1;
}

static void sulk(Pose *pose, double seconds)
{
    pose_bend(pose, 0.03, v3_scale(pose->facing, 0.35));
    for (int limb = 0; limb < 2; limb++)
        pose->hands[limb] = pose_near(pose, limb_side(limb) * 0.26, 0.52, 0.24);
    pose->tool = v3_unit_or(pose_near(pose, 0.2, -0.5, 0.8), V3_UP);
    pose->gaze = pose_near(pose, 0.3 * sin(seconds * 6), -0.5, 1);
    pose->joy = -1;
}

bool pose_react(Pose *pose, const PlayerView *player)
{
    if (player->action == ACTION_CELEBRATE) celebrate(pose, player->phase);
    if (player->action == ACTION_SULK) sulk(pose, player->phase);
    return player->action == ACTION_CELEBRATE || player->action == ACTION_SULK;
}

Pose pose_for(const PlayerView *player, PoseHook *hook, double time)
{
    Pose pose = stand_or_run(player, time);
    if (hook)
        hook(&pose, player);
    else
        pose_react(&pose, player);
    return pose;
}

Quat pose_turn(const Pose *pose)
{
    const Vec3 axis = pose->twirl != 0 ? V3_UP : v3_unit_or(v3_cross(V3_UP, pose->facing), V3_X);
    const double angle = pose->twirl + pose->tumble;
    return (Quat){.axis = v3_scale(axis, sin(angle / 2)), .w = cos(angle / 2)};
}

Pose pose_ease(const Pose *pose, Pose goal, double seconds)
{
    const double lag = exp(-EASING_RATE * seconds), hand_lag = goal.hands_pinned ? 0 : lag;
    goal.hips = v3_lerp(goal.hips, pose->hips, lag);
    goal.neck = v3_lerp(goal.neck, pose->neck, lag);
    goal.facing = v3_lerp(goal.facing, pose->facing, lag);
    goal.gaze = v3_lerp(goal.gaze, pose->gaze, lag);
    goal.joy = lerp(goal.joy, pose->joy, lag);
    goal.tool = v3_lerp(goal.tool, pose->tool, hand_lag);
    for (int limb = 0; limb < 2; limb++)
        goal.hands[limb] = v3_lerp(goal.hands[limb], pose->hands[limb], hand_lag);
    return goal;
}
