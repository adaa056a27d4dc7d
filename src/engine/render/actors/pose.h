/* Where a player's body is, worked out from the action and phase in the frame. */
#pragma once

#include "engine/match/frame.h"
#include "sports/interim.h"

/* From the hand to the middle of the racket's face. */
#define RACKET_LENGTH 0.5

/* Places are measured from the player's position, along the world's axes. The right hand and foot come first. */
typedef struct {
    Vec3 hips, neck;
    Vec3 facing, gaze; /* of the chest and the head */
    Vec3 hands[2], feet[2];
    Vec3 racket; /* the way that it, or a weapon, points */
    double joy;  /* from -1, sulking, to 1 */

    /* Caveman basketball then turns the whole body about POSE_PIVOT, one way or the other, and lowers it. */
    double tumble, twirl; /* radians forward, and to the left */
    double sink;
} Pose;

#define POSE_PIVOT 0.8 /* m up */

Pose pose_for(const PlayerView *player, Mode mode, double time);

/* Eases toward the pose that the player should have, except where the hand or racket has to be on the ball. */
Pose pose_follow(const Pose *pose, const PlayerView *player, Mode mode, double time, double seconds);

Quat pose_turn(const Pose *pose);

/* The parts of pose_for. A place is to the player's right, up, and ahead. */
Vec3 pose_near(const Pose *pose, double right, double up, double ahead);
void pose_bend(Pose *pose, double crouch, Vec3 lean);
void pose_add_stunt(Pose *pose, const PlayerView *player, Vec3 ball);
