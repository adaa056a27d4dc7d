/* Gives a seat its pose from frame to frame, and adds to the sport's hook all that needs a memory: easing between
 * actions, strides that suit the speed, feet that stay where they were put, a head and eyes that follow the ball, and
 * hair and clothes that trail. It runs on game time, so it slows with a replay and stops with a pause. */
#pragma once

#include "engine/render/actors/motion.h"

typedef struct {
    Vec3 place;  /* on the floor, in the world */
    Vec3 offset; /* from where the pose wants it, as a step began */
    double step; /* the share of a step that is left, or 0 */
} FootLock;

/* All zeros starts afresh, with nothing to ease from. */
typedef struct {
    bool started;
    int cut; /* the player's */
    double time, strides;
    double turned; /* radians from the way that the player faces, toward the camera */
    FootLock feet[2];
    Vec3 neck, trail_velocity; /* in the world */
    Reactions reactions;       /* the character's, with the Look's celebration */
} Animator;

/* What the director asks of a player besides the frame's action. */
typedef enum { PERFORM_NOTHING, PERFORM_WALK_ON, PERFORM_CELEBRATION } PerformanceKind;

typedef struct {
    PerformanceKind kind;
    double seconds; /* since it began */
    Vec3 camera;    /* whoever celebrates turns to it */
    bool is_posed;  /* as in a Director: they neither turn to the camera nor watch the ball */
} Performance;

/* `pose` holds the last result, and is replaced. */
void animator_advance(Animator *animator, Pose *pose, const Frame *frame, int seat, Performance performance);
