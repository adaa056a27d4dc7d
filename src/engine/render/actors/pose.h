/* A player's skeleton, worked out from the action and phase in a frame. The engine poses standing, running, celebrating
 * and sulking, and a sport's hook poses the rest. A Pose is a plain value. */
#pragma once

#include "engine/match/frame.h"

/* Points are measured from the player's position, along the world's axes, before any PlayerStyle scale. The right hand
 * and foot come first. */
typedef struct {
    Vec3 hips, neck;
    Vec3 facing, gaze; /* of the chest and the head */
    Vec3 hands[2], feet[2];
    Vec3 tool;         /* the way that a held racket or weapon points */
    double joy;        /* from -1, sulking, to 1 */
    bool hands_pinned; /* the hands and tool must meet the ball, so they are not eased */

    /* The whole body is then turned about POSE_PIVOT, by one of these angles, and lowered. */
    double tumble, twirl; /* radians forward, and to the left */
    double sink;
} Pose;

#define POSE_PIVOT 0.8 /* m up */

/* Changes a standing or running pose to show the player's action. It calls pose_react for the common reactions. */
typedef void PoseHook(Pose *pose, const PlayerView *player);

/* `hook` may be NULL. */
Pose pose_for(const PlayerView *player, PoseHook *hook, double time);

/* Eases toward `goal` over `seconds`. */
Pose pose_ease(const Pose *pose, Pose goal, double seconds);

/* Poses a player who is celebrating or sulking. Returns false for any other action. */
bool pose_react(Pose *pose, const PlayerView *player);

/* The point that is this far to the player's right, up, and ahead. */
Vec3 pose_near(const Pose *pose, double right, double up, double ahead);

/* Lowers the hips by `crouch`, and tilts the spine toward `lean`. */
void pose_bend(Pose *pose, double crouch, Vec3 lean);

/* The whole body's rotation. */
Quat pose_turn(const Pose *pose);

static inline Vec3 pose_right(const Pose *pose)
{
    return v3_cross(pose->facing, V3_UP);
}

/* 1 for the right hand or foot, and -1 for the left. */
static inline double limb_side(int limb)
{
    return limb == 0 ? 1 : -1;
}
