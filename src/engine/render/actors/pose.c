#include "engine/render/actors/pose.h"

#include "sports/interim.h"

static const double HIP_HEIGHT = 0.66, SPINE = 0.5;
static const double STRIDE = 2.1;     /* metres for a step with each foot */
static const double EASING_RATE = 22; /* 1/s */

static Vec3 right_of(Vec3 facing)
{
    return v3_cross(facing, V3_UP);
}

Vec3 pose_near(const Pose *pose, double right, double up, double ahead)
{
    return v3_at_height(v3_add_scaled(v3_scale(right_of(pose->facing), right), pose->facing, ahead), up);
}

static double side_of(int limb)
{
    return limb == 0 ? 1 : -1;
}

void pose_bend(Pose *pose, double crouch, Vec3 lean)
{
    const Vec3 spine = v3_unit_or(v3_add(v3_sub(pose->neck, pose->hips), v3_scale(lean, SPINE)), V3_UP);
    pose->hips.y -= crouch;
    pose->neck = v3_add_scaled(pose->hips, spine, SPINE);
}

/* Standing ready, blending into a run. */
static Pose on_the_move(const PlayerView *player, double time)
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
        const double side = side_of(limb), swing = side * sin(cycle) * pace;
        const double lift = max(side * cos(cycle), 0) * 0.24 * pace;
        pose.feet[limb] = v3_add_scaled(pose_near(&pose, side * lerp(0.19, 0.12, pace), lift, 0), travel, 0.4 * swing);
        pose.hands[limb] = pose_near(&pose, side * 0.33, 0.76 + bob + 0.1 * pace - 0.08 * swing, 0.16 - 0.27 * swing);
    }
    pose.racket = v3_unit_or(pose_near(&pose, 0.55, 0.7, 0.45), V3_UP);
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
        pose->hands[limb] = pose_near(pose, side_of(limb) * 0.5, 1.5 + hop + 0.1 * sin(seconds * 14 + limb), 0.1);
    }
    pose->racket = v3_unit_or(pose_near(pose, 0.3, 1, 0), V3_UP);
    pose->gaze = v3_at_height(pose->facing, 0.3);
    pose->joy = 1;
}

static void sulk(Pose *pose, double seconds)
{
    pose_bend(pose, 0.03, v3_scale(pose->facing, 0.35));
    for (int limb = 0; limb < 2; limb++)
        pose->hands[limb] = pose_near(pose, side_of(limb) * 0.26, 0.52, 0.24);
    pose->racket = v3_unit_or(pose_near(pose, 0.2, -0.5, 0.8), V3_UP);
    pose->gaze = pose_near(pose, 0.3 * sin(seconds * 6), -0.5, 1);
    pose->joy = -1;
}

static void handle_basketball(Pose *pose, const PlayerView *player, Vec3 ball)
{
    const double reach = BASKETBALL_RADIUS + 0.04;
    if (player->action == ACTION_CARRY) {
        pose->hands[0] = v3_at_height(ball, max(ball.y + reach, 0.72));
    } else if (player->action == ACTION_WIND_UP) {
        const double dip = sin(PI * ramp(player->phase, 0, 0.55)), raised = ease(player->phase, 0.3, 0.8);
        pose_bend(pose, 0.2 * dip, v3_scale(pose->facing, 0.25 * dip - 0.1 * raised));
        pose->hands[0] =
            v3_add_scaled(ball, v3_unit_or(pose_near(pose, 1 - 0.8 * raised, -raised, -0.5 * raised), V3_X), reach);
        pose->hands[1] = v3_add_scaled(ball, right_of(pose->facing), -reach);
    } else if (player->action == ACTION_FOLLOW_THROUGH) {
        const double held = ease(player->phase, 1, 0.65), flick = ease(player->phase, 0, 0.3);
        pose->hands[0] =
            v3_lerp(pose->hands[0], v3_add(ball, pose_near(pose, 0.08, -reach - 0.06 * flick, 0.04 * flick)), held);
        pose->hands[1] = v3_lerp(pose->hands[1], pose_near(pose, -0.36, 1.35, 0.25), held);
    }
    if (player->action != ACTION_CARRY) pose->gaze = v3_at_height(pose->facing, 0.2);
    for (int limb = 0; limb < 2 && player->position.y > player->ground; limb++)
        pose->feet[limb] = pose_near(pose, side_of(limb) * 0.12, 0.04 + 0.16 * limb * ramp(player->position.y, 0, 0.4),
                                     -0.05 - 0.12 * limb);
}

/* `turn` runs from 1 with the racket back, through 0 on the ball, to -1 at the end of the follow-through. */
static void swing_racket(Pose *pose, Vec3 ball, double turn, double commitment)
{
    const Vec3 toward = v3_unit_or(v3_flat(ball), right_of(pose->facing));
    const double distance = v3_length(v3_flat(ball)), away = fabs(turn);
    const double lunge = clamp(distance - 0.85, 0, 0.55) * (1 - 0.7 * away) * commitment;
    const double crouch = (0.22 * ramp(ball.y, 0.9, 0.1) + 0.25 * lunge) * commitment;
    pose->hips = v3_add_scaled(pose->hips, toward, lunge * 0.7);
    pose->neck = v3_add_scaled(pose->neck, toward, lunge * 0.7);
    pose->feet[0] = v3_add_scaled(pose->feet[0], toward, lunge * 1.4);
    pose_bend(pose, crouch, v3_scale(toward, lunge + crouch));

    /* The racket goes round the body, and is travelling toward the front wall as it meets the ball. */
    const double sense = sign_of(toward.x), heading = atan2(toward.z, toward.x) + sense * turn * 1.5;
    const Vec3 outward = v3_heading(heading);
    const Vec3 face = v3_at_height(v3_scale(outward, lerp(distance, 0.7, away)), lerp(ball.y, 1.6, square(away)));
    const Vec3 elbow = v3_add(v3_scale(outward, -0.15), v3_at_height(pose->neck, pose->neck.y - 0.3 - 0.3 * away));
    pose->racket = v3_lerp(pose->racket, v3_unit_or(v3_sub(face, elbow), outward), commitment);
    pose->hands[0] = v3_lerp(pose->hands[0], v3_add_scaled(face, pose->racket, -RACKET_LENGTH), commitment);
    pose->facing = v3_unit_or(v3_add_scaled(pose->facing, outward, 0.7 * commitment), pose->facing);
    pose->hands[1] = v3_add(v3_flat(pose->hips), pose_near(pose, -0.45, pose->hips.y + 0.25, -0.05));
    pose->joy = 0;
}

static void handle_racket(Pose *pose, const PlayerView *player, Vec3 ball)
{
    pose->gaze = v3_add_scaled(pose->facing, v3_unit_or(v3_sub(ball, pose->neck), V3_ZERO), 0.8);
    if (player->action == ACTION_CARRY) pose->hands[1] = v3_add(ball, v3(0, -0.1, 0));
    if (player->action == ACTION_WIND_UP) swing_racket(pose, v3(sign_of(ball.x) * 0.7, 0.9, 0), 1, 1);
    if (player->action == ACTION_SWING) swing_racket(pose, ball, 1 - square(player->phase), 1);
    if (player->action == ACTION_FOLLOW_THROUGH)
        swing_racket(pose, v3_limit(ball, 2.4), -ease(player->phase, -0.5, 0.5) * 2 + 1, ease(player->phase, 1, 0.6));
}

Pose pose_for(const PlayerView *player, Mode mode, double time)
{
    Pose pose = on_the_move(player, time);
    const Vec3 ball =
        v3_scale(v3_sub(player->focus, player->position), mode == MODE_CAVEMAN ? 1 / CAVEMAN_PLAYER_SCALE : 1);
    if (mode == MODE_CAVEMAN) pose.racket = v3_unit_or(pose_near(&pose, -0.35, 0.8, 0.45), V3_UP);
    if (player->action == ACTION_CELEBRATE)
        celebrate(&pose, player->phase);
    else if (player->action == ACTION_SULK)
        sulk(&pose, player->phase);
    else if (mode == MODE_SQUASH)
        handle_racket(&pose, player, ball);
    else
        handle_basketball(&pose, player, ball);
    pose_add_stunt(&pose, player, ball);
    return pose;
}

Pose pose_follow(const Pose *pose, const PlayerView *player, Mode mode, double time, double seconds)
{
    Pose next = pose_for(player, mode, time);
    const double lag = exp(-EASING_RATE * seconds);
    const bool on_ball = player->action == ACTION_SWING || player->action == ACTION_DUNK ||
                         player->action == ACTION_ATTACK || player->action == ACTION_FOLLOW_THROUGH ||
                         (mode != MODE_SQUASH && (player->action == ACTION_CARRY || player->action == ACTION_WIND_UP));
    const double hand_lag = on_ball ? 0 : lag;
    next.hips = v3_lerp(next.hips, pose->hips, lag);
    next.neck = v3_lerp(next.neck, pose->neck, lag);
    next.facing = v3_lerp(next.facing, pose->facing, lag);
    next.gaze = v3_lerp(next.gaze, pose->gaze, lag);
    next.joy = lerp(next.joy, pose->joy, lag);
    next.racket = v3_lerp(next.racket, pose->racket, hand_lag);
    for (int limb = 0; limb < 2; limb++)
        next.hands[limb] = v3_lerp(next.hands[limb], pose->hands[limb], hand_lag);
    return next;
}
