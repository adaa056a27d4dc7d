/* A shooter's poses, beyond the dribble and the jump shot that basketball_pose gives. */
#include "sports/shootout/view/pose.h"

#include "sports/basketball/view/scene.h"
#include "sports/shootout/rules/frame.h"

/* The left arm stays round any ball. */
static Vec3 tucked_hand(const Pose *pose)
{
    return pose_near(pose, -0.44, 0.88, 0.16);
}

static void block(Pose *pose, const PlayerView *player)
{
    const double reach = ease(player->phase, 0.03, 0.25) * ease(player->phase, 0.9, 0.7);
    const double swat = ease(player->phase, 0.4, 0.6), landing = sin(PI * ramp(player->phase, 0.83, 1));
    pose_bend(pose, 0.22 * landing, v3_scale(pose->facing, 0.3 * swat * reach));
    pose->hands[0] = v3_lerp(pose->hands[0], pose_near(pose, 0.22, 2 - 0.2 * swat, 0.05 + 0.5 * swat), reach);
    pose->hands[1] = tucked_hand(pose);
    pose->gaze = v3_at_height(pose->facing, 0.5 * reach);
}

/* Rocks back, lunges with the right shoulder leading, and stumbles if it met nobody. */
static void shoulder(Pose *pose, const PlayerView *player)
{
    const double lunge = ease(player->phase, 0.27, 0.36), held = ease(player->phase, 1, 0.7);
    const Vec3 ahead = pose->facing;
    pose_bend(pose, 0.2 * held, v3_scale(ahead, lerp(-0.45, 0.8, lunge) * held));
    pose->feet[0] = pose_near(pose, 0.15, 0, 0.4 * lunge * held);
    pose->feet[1] = pose_near(pose, -0.15, 0, -0.45 * held);
    pose->hands[0] = pose_near(pose, -0.1, 0.85, 0.45 * lunge);
    pose->hands[1] = tucked_hand(pose);
    pose->facing = v3_unit_or(pose_near(pose, -1.5 * held, 0, 1), ahead);
    pose->joy = -0.5;
}

static void stagger(Pose *pose, const PlayerView *player)
{
    const double reel = ease(player->phase, 1, 0.4);
    pose_bend(pose, 0.12 * reel, v3_scale(v3_unit_or(player->velocity, V3_ZERO), 0.7 * reel));
    pose->hands[0] = pose_near(pose, 0.6, 1.2 + 0.3 * sin(18 * player->phase), 0.3 * cos(18 * player->phase));
    pose->hands[1] = tucked_hand(pose);
    pose->feet[0].y += 0.3 * reel;
    pose->joy = -1;
}

/* What each kind of shot adds, as it rises and until it has landed. */
static void style_shot(Pose *pose, const PlayerView *player)
{
    const double air = ramp(player->position.y, 0, 0.4);
    if (player->style == SHOT_FADEAWAY) {
        pose_bend(pose, 0, v3_scale(pose->facing, -0.2 * air));
        pose->feet[0] = v3_add(pose->feet[0], pose_near(pose, 0, 0.3 * air, 0.5 * air));
    } else if (player->style == SHOT_LAYUP || player->style == SHOT_DUNK) {
        pose->feet[0] = v3_add(pose->feet[0], pose_near(pose, 0.05, 0.4 * air, 0.35 * air));
        pose->feet[1] = v3_add(pose->feet[1], pose_near(pose, -0.1, 0.1 * air, -0.35 * air));
        if (player->style == SHOT_LAYUP) pose->hands[1] = v3_lerp(pose->hands[1], pose_near(pose, -0.55, 1, 0), air);
        pose->joy = 1;
    } else if (player->style == SHOT_BOUNCE && player->action == ACTION_FOLLOW_THROUGH) {
        const double slam = ease(player->phase, 0, 0.15) * ease(player->phase, 1, 0.6);
        pose_bend(pose, 0, v3_scale(pose->facing, 0.5 * slam));
        for (int limb = 0; limb < 2; limb++)
            pose->hands[limb] = v3_lerp(pose->hands[limb], pose_near(pose, 0.15 * limb_side(limb), 0.7, 0.55), slam);
    }
}

void shootout_pose(Pose *pose, const PlayerView *player)
{
    if (pose_react(pose, player)) return;
    basketball_pose(pose, player, v3_sub(player->focus, player->position));
    switch (player->action) {
    case ACTION_BLOCK: block(pose, player); break;
    case ACTION_SHOULDER: shoulder(pose, player); break;
    case ACTION_STAGGER: stagger(pose, player); break;
    case ACTION_WIND_UP:
    case ACTION_FOLLOW_THROUGH: style_shot(pose, player); break;
    default: break;
    }
}
