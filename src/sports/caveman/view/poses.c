/* The poses that only caveman basketball has. */
#include "sports/caveman/view/scene.h"

static void raise_arms(Pose *pose, double right, double up, double ahead)
{
    for (int limb = 0; limb < 2; limb++)
        pose->hands[limb] = pose_near(pose, limb_side(limb) * right, up, ahead);
}

/* The hands stay on the ball however the body turns, and afterwards hang on the ring for a moment. */
static void dunk(Pose *pose, const PlayerView *player, Vec3 ball)
{
    const double wheel = 2 * PI * ease(player->phase, 0.1, 0.8);
    if (player->style == DUNK_SPIN) pose->twirl = wheel;
    if (player->style == DUNK_SOMERSAULT) pose->tumble = wheel;
    Quat back = pose_turn(pose);
    back.w = -back.w;
    const Vec3 pivot = {0, POSE_PIVOT, 0}, held = v3_add(pivot, quat_rotate(back, v3_sub(ball, pivot)));
    const Vec3 right = pose_right(pose);
    const double holding = ease(player->phase, 1.45, 1.2);
    const bool one_handed = player->style == DUNK_JAM || player->style == DUNK_WINDMILL;
    pose->hands[0] = v3_lerp(pose->hands[0], v3_add_scaled(held, one_handed ? V3_UP : right, 0.13), holding);
    pose->hands[1] = v3_lerp(pose->hands[1],
                             one_handed ? pose_near(pose, -0.6, 1.1, 0.1) : v3_add_scaled(held, right, -0.13), holding);
    for (int limb = 0; limb < 2; limb++)
        pose->feet[limb] =
            pose_near(pose, limb_side(limb) * 0.22, 0.25 * holding, (one_handed && limb == 1 ? 0.4 : -0.35) * holding);
    pose->joy = 1;
}

static void attack(Pose *pose, const PlayerView *player)
{
    const double drawn = ease(player->phase, 0, 0.6), struck = ease(player->phase, 0.72, 1),
                 over = ease(player->phase, 1.4, 2);
    const Pose rest = *pose;
    if (player->style == WEAPON_CLUB) {
        pose->twirl = (0.7 * drawn - (2 * PI + 0.7) * ease(player->phase, 0.8, 1.4));
        pose->hands[1] = pose_near(pose, -0.7, lerp(1.2, 0.7, struck), 0);
        pose->tool = v3_unit_or(pose_near(pose, -1, lerp(1, -0.2, struck), 0), V3_UP);
    } else if (player->style == WEAPON_BOULDER) {
        raise_arms(pose, 0.2, lerp(1.75, 0.6, struck), lerp(-0.1, 0.6, struck));
        pose->tool = V3_UP;
    } else if (player->style == WEAPON_SLING) {
        pose->hands[1] = pose_near(pose, -0.05, 1, 0.62);
        pose->hands[0] = pose_near(pose, 0.1, 1.25, lerp(0.5, -0.15, drawn * (1 - struck)));
        pose->tool = V3_UP;
    } else {
        pose->hands[1] =
            pose_near(pose, lerp(-0.5, 0, struck), lerp(1.45, 1.05, struck), lerp(-0.4 * drawn, 0.95, struck));
        if (player->style == WEAPON_CLAWS)
            pose->hands[0] =
                pose_near(pose, lerp(0.5, 0.2, struck), lerp(1.45, 0.9, struck), lerp(-0.3 * drawn, 0.85, struck));
    }
    pose_bend(pose, 0.1 * drawn * (1 - over), v3_scale(pose->facing, lerp(-0.25 * drawn, 0.45, struck) * (1 - over)));
    for (int limb = 0; limb < 2; limb++)
        pose->hands[limb] = v3_lerp(pose->hands[limb], rest.hands[limb], over);
    pose->joy = -1;
}

static void lie_down(Pose *pose, double phase)
{
    const double flat = ease(phase, 0, 0.18) * ease(phase, 1, 0.78);
    pose->tumble = -1.45 * flat;
    pose->sink = 0.55 * flat - 0.4 * sin(PI * ramp(phase, 0, 0.3));
    raise_arms(pose, 0.62, 1.3, 0.05);
    for (int limb = 0; limb < 2; limb++)
        pose->feet[limb] =
            pose_near(pose, limb_side(limb) * 0.25, 0.1 * flat, (0.35 + 0.12 * sin(22 * phase + PI * limb)) * flat);
    pose->joy = -1;
}

void caveman_pose(Pose *pose, const PlayerView *player)
{
    if (pose_react(pose, player)) return;
    const Vec3 ball = v3_scale(v3_sub(player->focus, player->position), 1 / CAVEMAN_PLAYER_SCALE);
    pose->tool = v3_unit_or(pose_near(pose, -0.35, 0.8, 0.45), V3_UP);
    basketball_pose(pose, player, ball);
    if (player->action == ACTION_CARRY && v3_dot(ball, pose_right(pose)) < 0) { /* a left-handed dribble */
        pose->hands[1] = pose->hands[0];
        pose->hands[0] = pose_near(pose, 0.42, 0.8, 0.1);
    }
    pose->hands_pinned |= player->action == ACTION_DUNK || player->action == ACTION_ATTACK;

    const double out = sin(PI * ramp(player->phase, 0, 0.6));
    switch (player->action) {
    case ACTION_REACH: raise_arms(pose, 0.22, 1.85, 0.12); break;
    case ACTION_DUNK: dunk(pose, player, ball); break;
    case ACTION_PASS: raise_arms(pose, 0.14, 1.05, 0.65); break;
    case ACTION_SWIPE:
        pose_bend(pose, 0.16 * out, v3_scale(pose->facing, 0.5 * out));
        pose->hands[0] = v3_lerp(pose->hands[0], pose_near(pose, lerp(0.5, -0.3, player->phase), 0.6, 0.95), out);
        break;
    case ACTION_ATTACK: attack(pose, player); break;
    case ACTION_DOWN: lie_down(pose, player->phase); break;
    default: break;
    }
}
