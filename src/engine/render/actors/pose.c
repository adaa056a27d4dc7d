#include "engine/render/actors/pose.h"

#include "engine/render/actors/motion.h"

static const double FULL_RUN = 5.5;       /* m/s */
static const double LONGEST_REACH = 0.33; /* m, of a planted foot ahead of the hips or behind them */

Vec3 pose_near(const Pose *pose, double right, double up, double ahead)
{
    return v3_at_height(v3_add_scaled(v3_scale(pose_right(pose), right), pose->facing, ahead), up);
}

void pose_bend(Pose *pose, double crouch, Vec3 lean)
{
    const double length = POSE_SPINE * (1 + pose->physique.spine);
    const Vec3 spine = v3_unit_or(v3_add_scaled(v3_sub(pose->neck, pose->hips), lean, length), V3_UP);
    pose->hips.y -= crouch;
    pose->neck = v3_add_scaled(pose->hips, spine, length);
}

double pose_stride_length(double speed)
{
    return 0.45 + 0.33 * speed;
}

/* How far ahead a foot is, and how high. It lands as `cycle` passes a whole number, and while it is down it moves back
 * exactly as fast as the body moves on. Then the heel kicks up behind, and the knee drives through. */
static Vec3 foot_in_stride(double cycle, double speed)
{
    const double length = pose_stride_length(speed), reach = min(length / 4, LONGEST_REACH), down = 2 * reach / length;
    const double at = cycle - floor(cycle), swing = ramp(at, down, 1), run = ramp(speed, 0, FULL_RUN);
    if (at < down) return v3(0, 0, reach - length * at);
    return v3(0, lerp(0.07, 0.36, run) * sin(PI * pow(swing, 0.75)),
              reach * (2 * ease(swing, 0, 1) - 1) - 0.26 * run * sin(2 * PI * swing));
}

Pose pose_stand(const PlayerView *player, Physique physique, double time, double strides)
{
    const double speed = v3_length(v3_flat(player->velocity)), moving = ease(speed, 0, 0.5),
                 run = ease(speed, 0, FULL_RUN);
    const Vec3 travel = v3_unit_or(v3_flat(player->velocity), player->facing);
    const double breath = 0.014 * sin(time * 5), swing = cos(2 * PI * (strides + 0.06)) * lerp(0.3 * moving, 1, run);
    const double bob = lerp(breath - 0.04, -0.055 - 0.05 * cos(4 * PI * (strides - 0.13)), run);
    const Vec3 hips = {0, POSE_HIP_HEIGHT * (1 + physique.legs) + bob, 0};
    Pose pose = {.hips = hips,
                 .neck = v3_add_scaled(hips, V3_UP, POSE_SPINE * (1 + physique.spine)),
                 .facing = player->facing,
                 .gaze = player->facing,
                 .joy = 0.3,
                 .effort = 0.5 * ramp(speed, 3, 7),
                 .watching = 1,
                 .physique = physique,
                 .reactions = &REACTIONS[0]};
    pose_bend(&pose, 0, v3_add_scaled(v3_scale(player->facing, 0.08), travel, 0.06 * min(speed, 7)));

    for (int limb = 0; limb < 2; limb++) {
        const double side = limb_side(limb), forward = -side * swing;
        const Vec3 step = v3_scale(foot_in_stride(strides + limb / 2.0, speed), moving);
        const double apart = lerp(0.19, 0.11, run) * (1 + physique.girth / 2);
        pose.feet[limb] = v3_add_scaled(pose_near(&pose, side * apart, step.y, 0), travel, step.z);
        pose.hands[limb] =
            v3_add(pose.neck, pose_near(&pose, side * (0.33 + POSE_SHOULDER * physique.shoulders - 0.05 * forward),
                                        -0.38 + 0.08 * run + 0.12 * forward, 0.12 - 0.1 * run + 0.32 * forward));
    }
    pose.tool = v3_unit_or(pose_near(&pose, 0.55, 0.7, 0.45), V3_UP);
    return pose;
}

bool pose_react(Pose *pose, const PlayerView *player)
{
    if (player->action != ACTION_CELEBRATE && player->action != ACTION_SULK) return false;
    const bool won = player->action == ACTION_CELEBRATE;
    const Pose running = *pose;
    pose->joy = won ? 1 : -1;
    pose->effort = pose->watching = 0;
    pose->tool = v3_unit_or(won ? pose_near(pose, 0.4, 1, 0) : pose_near(pose, 0.5, -0.5, 0.6), V3_UP);
    motion_play(pose, won ? &pose->reactions->celebration : &pose->reactions->sulk, player->phase);
    for (int limb = 0; limb < 2; limb++)
        pose->feet[limb] = v3_lerp(pose->feet[limb], running.feet[limb], ease(v3_length(player->velocity), 0.5, 2));
    return true;
}

Pose pose_for(const PlayerView *player, PoseHook *hook, double time)
{
    Pose pose = pose_stand(player, (Physique){0}, time, player->stride / pose_stride_length(FULL_RUN));
    if (hook)
        hook(&pose, player);
    else
        pose_react(&pose, player);
    return pose;
}

static Quat rotation(Vec3 axis, double angle)
{
    return (Quat){.axis = v3_scale(axis, sin(angle / 2)), .w = cos(angle / 2)};
}

Quat pose_turn(const Pose *pose)
{
    return quat_then(rotation(v3_unit_or(v3_cross(V3_UP, pose->facing), V3_X), pose->tumble),
                     rotation(V3_UP, pose->twirl));
}

Pose pose_with_hands_turned(const Pose *pose)
{
    const Quat turn = pose_turn(pose);
    Pose turned = *pose;
    turned.tool = quat_rotate(turn, pose->tool);
    for (int limb = 0; limb < 2; limb++)
        turned.hands[limb] = v3_add(v3(0, POSE_PIVOT - pose->sink, 0),
                                    quat_rotate(turn, v3_sub(pose->hands[limb], v3(0, POSE_PIVOT, 0))));
    return turned;
}

void pose_pin_hand(Pose *pose, int limb, Vec3 point, double share)
{
    const Vec3 from_pivot = v3_sub(point, v3(0, POSE_PIVOT - pose->sink, 0));
    const Vec3 unturned = v3_add(v3(0, POSE_PIVOT, 0), quat_rotate(quat_inverse(pose_turn(pose)), from_pivot));
    pose->hands[limb] = v3_lerp(pose->hands[limb], unturned, share);
    pose->hands_pinned |= share > 0;
}

Pose pose_blend(const Pose *from, const Pose *to, double share)
{
    Pose pose = *to;
    pose.hips = v3_lerp(from->hips, to->hips, share);
    pose.neck = v3_lerp(from->neck, to->neck, share);
    pose.facing = v3_unit_or(v3_lerp(from->facing, to->facing, share), to->facing);
    pose.gaze = v3_lerp(from->gaze, to->gaze, share);
    pose.tool = v3_lerp(from->tool, to->tool, share);
    pose.joy = clamp(lerp(from->joy, to->joy, share), -1, 1);
    pose.effort = clamp(lerp(from->effort, to->effort, share), 0, 1);
    pose.watching = clamp(lerp(from->watching, to->watching, share), 0, 1);
    pose.tumble = lerp(from->tumble, to->tumble, share);
    pose.twirl = lerp(from->twirl, to->twirl, share);
    pose.sink = lerp(from->sink, to->sink, share);
    for (int limb = 0; limb < 2; limb++) {
        pose.hands[limb] = v3_lerp(from->hands[limb], to->hands[limb], share);
        pose.feet[limb] = v3_lerp(from->feet[limb], to->feet[limb], share);
        pose.feet[limb].y = max(pose.feet[limb].y, 0);
    }
    return pose;
}
