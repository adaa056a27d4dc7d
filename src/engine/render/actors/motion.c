#include "engine/render/actors/motion.h"

#include <assert.h>

static double eased(Easing easing, double share)
{
    static const double BACK = 2.2; /* overshoots by 15% */
    switch (easing) {
    case EASE_IN: return square(share);
    case EASE_OUT: return 1 - square(1 - share);
    case EASE_OVERSHOOT: return 1 + square(share - 1) * ((BACK + 1) * (share - 1) + BACK);
    case EASE_LINEAR: return share;
    default: return ease(share, 0, 1);
    }
}

static bool is_set(Vec3 value)
{
    return v3_dot(value, value) > 0;
}

static Vec3 in_world(const Pose *pose, Vec3 value)
{
    return pose_near(pose, value.x, value.y, value.z);
}

static Pose key_pose(const Pose *base, const Keyframe *key)
{
    Pose pose = *base;
    const Vec3 moved = in_world(base, key->hips);
    pose.hips = v3_add(pose.hips, moved);
    pose.neck = v3_add(pose.neck, moved);
    pose_bend(&pose, 0, pose_near(base, tan(key->tilt * DEGREES), 0, tan(key->lean * DEGREES)));
    pose.facing = pose_near(base, -sin(key->turn * DEGREES), 0, cos(key->turn * DEGREES));

    for (int limb = 0; limb < 2; limb++) {
        Vec3 hand = v3_sub(key->hands[limb], v3(0, POSE_HIP_HEIGHT + POSE_SPINE, 0));
        hand.x *= 1 + base->physique.shoulders / 2;
        pose.hands[limb] =
            v3_add(pose.neck, is_set(key->hands[limb]) ? in_world(&pose, hand) : v3_sub(base->hands[limb], base->neck));
        if (is_set(key->feet[limb])) pose.feet[limb] = in_world(base, key->feet[limb]);
    }
    if (is_set(key->tool)) pose.tool = v3_unit_or(in_world(&pose, key->tool), V3_UP);
    if (is_set(key->gaze)) {
        pose.gaze = v3_unit_or(in_world(&pose, key->gaze), pose.facing);
        pose.watching = 0;
    }
    pose.sink -= key->jump;
    pose.tumble += key->tumble * DEGREES;
    pose.twirl += key->twirl * DEGREES;
    if (key->joy != 0) pose.joy = key->joy;
    if (key->effort != 0) pose.effort = key->effort;
    return pose;
}

void motion_play(Pose *pose, const Motion *motion, double time)
{
    assert(motion->count >= 2);
    const Keyframe *next = motion->keys + 1, *last = motion->keys + motion->count - 1;
    if (time > last->time && motion->loop > 0) time = last->time - motion->loop + fmod(time - last->time, motion->loop);
    while (next < last && next->time < time)
        next++;
    const Pose from = key_pose(pose, next - 1), to = key_pose(pose, next);
    *pose = pose_blend(&from, &to, eased(next->easing, ramp(time, next[-1].time, next->time)));
}
