/* What `classic` and `practice` share: one ball, which is aimed by hand. */
#pragma once

#include "sports/basketball/rules/attempt.h"
#include "sports/shootout/rules/tally.h"

/* Call after each step of the ball. It follows a shot in PHASE_PLAY, and counts and announces a miss. */
ShotResult hand_aim_judge(Attempt *attempt, Ball *ball, Tally *tally, Match *match, int seat, StepContext step);

/* Fills a frame's arc with a ball's path until it touches something, falls below the rim or has flown for `seconds`. */
void hand_aim_draw_arc(const World *world, Body body, double seconds, ShootoutFrame *view);
