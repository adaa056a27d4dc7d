/* What each twist does to a match. */
#pragma once

#include "engine/match/twist.h"

#define SQUASH_TWISTS                                                                                       \
    (TWIST_BIT(TWIST_MOON) | TWIST_BIT(TWIST_GIANT_BALL) | TWIST_BIT(TWIST_BOUNCY) | TWIST_BIT(TWIST_ICE) | \
     TWIST_BIT(TWIST_TURBO))

/* Each is a factor, and is 1 in a plain match. */
typedef struct {
    double gravity, ball_size, bounce;
    double pace;       /* of every stroke. With the square root of `gravity`, a ball keeps its usual path */
    double legs, grip; /* a player's speed and acceleration, and their acceleration again */
} TwistScales;

TwistScales squash_twist_scales(Twist twist);
