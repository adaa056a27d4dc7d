/* A player's skeleton, worked out from the action and phase in a frame. The engine poses standing, running, celebrating
 * and sulking, and a sport's hook poses the rest, mostly by playing the keyframes of motion.h. animator.h then adds
 * what needs a memory. A Pose is a plain value. */
#pragma once

#include "engine/match/frame.h"

/* A body's proportions, each as a share more or less than the average: all zeros is the average body. */
typedef struct {
    double legs, spine;             /* their lengths */
    double shoulders, girth, limbs; /* their widths */
} Physique;

typedef struct Reactions Reactions; /* motion.h */

/* Points are measured from the player's position, along the world's axes, before any PlayerStyle scale. The right hand
 * and foot come first. */
typedef struct {
    Vec3 hips, neck;
    Vec3 facing, gaze; /* of the chest and the head */
    Vec3 hands[2], feet[2];
    Vec3 tool;         /* the way that a held racket or weapon points */
    double joy;        /* from -1, sulking, to 1 */
    double effort;     /* from 0 to 1: narrows the eyes and bares the teeth */
    double watching;   /* from 0 to 1: how far the head and eyes then turn to the ball */
    bool hands_pinned; /* the hands and tool must meet the ball, so they are not eased */

    /* The whole body is then turned about POSE_PIVOT by these angles, and lowered. */
    double tumble, twirl; /* radians forward, and to the left */
    double sink;

    /* A hook only reads these. */
    Physique physique;
    const Reactions *reactions;
    Vec3 glance; /* the way that the eyes look, or zero for straight ahead */
    Vec3 trail;  /* how far the ends of loose hair and clothes lag behind */
} Pose;

#define POSE_PIVOT 0.8 /* m up */

/* Of the average body, standing straight, in metres. Shoulders are measured from the spine. */
#define POSE_HIP_HEIGHT 0.66
#define POSE_SPINE 0.5
#define POSE_SHOULDER 0.2

/* Changes a standing or running pose to show the player's action. It calls pose_react for the common reactions. */
typedef void PoseHook(Pose *pose, const PlayerView *player);

/* Standing ready, blending into a run. `strides` counts a step with each foot as 1. */
Pose pose_stand(const PlayerView *player, Physique physique, double time, double strides);

/* The metres covered by a step with each foot, at this speed. */
double pose_stride_length(double speed);

/* The average body, with no memory of earlier frames. `hook` may be NULL. */
Pose pose_for(const PlayerView *player, PoseHook *hook, double time);

/* `share` may pass 1, to overshoot. */
Pose pose_blend(const Pose *from, const Pose *to, double share);

/* Poses a player who is celebrating or sulking. Returns false for any other action. */
bool pose_react(Pose *pose, const PlayerView *player);

/* The point that is this far to the player's right, up, and ahead. */
Vec3 pose_near(const Pose *pose, double right, double up, double ahead);

/* Lowers the hips by `crouch`, and tilts the spine toward `lean`. */
void pose_bend(Pose *pose, double crouch, Vec3 lean);

/* Moves a hand by `share` of the way to a point, such as the ball, however the whole body is turned and lowered. Call
 * it last. */
void pose_pin_hand(Pose *pose, int limb, Vec3 point, double share);

/* The whole body's rotation. */
Quat pose_turn(const Pose *pose);

/* The same pose with its hands and tool where they are seen, once the whole body has been turned and lowered. */
Pose pose_with_hands_turned(const Pose *pose);

static inline Vec3 pose_right(const Pose *pose)
{
    return v3_cross(pose->facing, V3_UP);
}

/* 1 for the right hand or foot, and -1 for the left. */
static inline double limb_side(int limb)
{
    return limb == 0 ? 1 : -1;
}
