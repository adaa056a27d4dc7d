/* The squash players' keyframes. A stroke is a forehand, seen facing the ball: "ahead" is toward it, and the front wall
 * is to the left. players.c mirrors it for a backhand. */
#pragma once

#include "engine/render/actors/motion.h"
#include "sports/squash/rules/sport.h"

/* A stroke's times: the racket is fully back, it meets the ball, and the follow-through is over. */
enum { STROKE_BACK = 1, STROKE_CONTACT = 2, STROKE_DONE = 3, MAX_STROKE_KEYS = 8 };

extern const Motion *const SQUASH_STROKES[STROKE_COUNT];

/* Played over a stroke, by its times, for a low or distant ball. */
extern const Motion SQUASH_LUNGE;

/* By the action's phase. */
extern const Motion SQUASH_HOLD, SQUASH_DIVE, SQUASH_RISE, SQUASH_STUMBLE, SQUASH_CARRY;
