/* Where the half court's hoop is. With the twist `moving_target` it slides from side to side on a rail. */
#pragma once

#include "engine/match/match.h"
#include "sports/basketball/rules/attempt.h"

#define HOOP_SLIDE_REACH 1.6 /* m to each side */

/* The middle of the ring, and its velocity, this many seconds from now. */
Vec3 hoop_position(const Match *match, double seconds);
Vec3 hoop_velocity(const Match *match, double seconds);

/* From 0, at rest, to 1, at its fastest. */
double hoop_pace(const Match *match);

/* As attempt_follow and attempt_follow_net, at the hoop where it now is. */
ShotResult hoop_follow_shot(const Match *match, Attempt *attempt, Ball *ball, int number, const Events *events);
void hoop_follow_dead_ball(const Match *match, Attempt *attempt, Ball *ball);
