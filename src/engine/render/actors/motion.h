/* Keyframe animation. A Motion is constant data: a list of key poses, each with a time and an easing. A sport's
 * PoseHook plays one over the standing or running pose, by the action's phase, and may then pin a hand to the ball:
 *
 *     static const Motion THROW = MOTION(
 *         {.time = 0},
 *         {.time = 0.6, EASE_OUT, .hips = {0, -0.15, -0.1}, .turn = -50, .hands[0] = {0.4, 1.4, -0.4}},
 *         {.time = 1, EASE_IN, .lean = 25, .turn = 30, .feet[1] = {-0.2, 0, 0.5}, .effort = 1});
 *
 *     motion_play(pose, &THROW, player->phase);
 *     pose_pin_hand(pose, 0, v3_sub(player->focus, player->position), ease(player->phase, 0.6, 1));
 */
#pragma once

#include "engine/render/actors/pose.h"

/* How a key is reached from the one before. */
typedef enum {
    EASE_IN_OUT,
    EASE_IN,        /* gathers speed: a strike, or a fall */
    EASE_OUT,       /* loses speed: a wind-up, or a rise */
    EASE_OVERSHOOT, /* snaps past the key, and settles back on it */
    EASE_LINEAR,
} Easing;

/* A key pose. Whatever is left at zero stays as the pose had it, so a key with no feet can be played on the run, and
 * one with only a time is the pose itself.
 *
 * Vectors are {right, up, ahead} in metres, from the floor between the feet, and angles are in degrees. Hands are
 * placed as if on the average body standing straight, which has its hips at 0.66, its shoulders at {0.2, 1.07, 0}, the
 * middle of its head at 1.41, and arms 0.52 long that stretch if they must. They then follow the chest as it moves and
 * turns, and fit any Physique. The right hand and foot come first. */
typedef struct {
    double time; /* in the units of whatever plays it: a phase, or seconds */
    Easing easing;
    Vec3 hips;               /* moved by this much: a crouch, a lunge or a sway */
    double lean, tilt, turn; /* of the chest: forward, to the right, and to the left */
    Vec3 hands[2], feet[2];
    Vec3 tool, gaze;      /* directions, which turn with the chest. With no gaze the head follows the ball */
    double jump;          /* lifts the whole body */
    double tumble, twirl; /* turn the whole body: forward, and to the left */
    double joy, effort;   /* as in a Pose */
} Keyframe;

/* For `hands` or `feet`: the right one, and its mirror image. */
/* clang-format off */
#define BOTH(right, up, ahead) {{right, up, ahead}, {-(right), up, ahead}}
/* clang-format on */

typedef struct {
    const Keyframe *keys; /* in order of time */
    int count;
    double loop; /* how much of its end repeats for ever; with 0 the last key is held */
} Motion;

/* For constants outside any function. A loop's first and last keys should be alike. */
#define LOOPING_MOTION(repeated, ...)                                                          \
    {                                                                                          \
        (const Keyframe[]){__VA_ARGS__}, COUNT_OF(((const Keyframe[]){__VA_ARGS__})), repeated \
    }
#define MOTION(...) LOOPING_MOTION(0, __VA_ARGS__)

/* Motions may be played one over another, and pose_blend fades one in or out. */
void motion_play(Pose *pose, const Motion *motion, double time);

/* A character's own motions, timed in seconds. */
struct Reactions {
    Motion walk_on, celebration, sulk;
};

/* By a Look's character. */
extern const Reactions REACTIONS[CHARACTER_COUNT];

/* By a Look's celebration, in place of the character's own; the first is empty. Lifting the trophy is for the podium,
 * and is never stored. */
enum { CELEBRATION_TROPHY = CELEBRATION_COUNT };
extern const Motion CELEBRATIONS[CELEBRATION_TROPHY + 1];
