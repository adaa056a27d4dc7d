/* Where a player's body is, worked out from the action and phase in the frame. */
#pragma once

#include "frame/frame.h"

/* From the hand to the middle of the racket's face. */
#define RACKET_LENGTH 0.5

/* Places are measured from the player's position, along the world's axes. The right hand and foot come first. */
typedef struct {
    Vec3 hips, neck;
    Vec3 facing, gaze; /* of the chest and the head */
    Vec3 hands[2], feet[2];
    Vec3 racket; /* the way that it points */
    double joy;  /* from -1, sulking, to 1 */
} Pose;

Pose pose_for(const PlayerView *player, Mode mode, double time);

/* Eases toward the pose that the player should have, except where the hand or racket has to be on the ball. */
Pose pose_follow(const Pose *pose, const PlayerView *player, Mode mode, double time, double seconds);
