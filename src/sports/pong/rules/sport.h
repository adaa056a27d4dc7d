/* Pong: paddles on top of a giant cube, and in a tunnel through it. These are the ids that it adds to the engine's;
 * replays store them, so none may change. */
#pragma once

#include "engine/match/sport.h"

extern const Sport PONG_SPORT;

enum { GAME_VERSUS = 7, GAME_WALL = 8, GAME_TUNNEL = 9 };

typedef enum { POWER_WIDE = 0, POWER_MULTI_BALL = 1, POWER_SHIELD = 2, POWER_CURVE = 3, POWER_COUNT } PowerUp;

/* EVENT_POINT is a goal, and names whom it is against. */
enum { EVENT_POWER_UP = 11 }; /* seat, ball, position; points holds the PowerUp */

enum {
    CALL_GOAL = 22,
    CALL_SMASH = 23,
    CALL_POWER_UP = 24, /* its points hold the PowerUp */
};

enum {
    MARKER_LAUNCH = 3,
    MARKER_PICKUP = 4,  /* its variant is the PowerUp */
    MARKER_ARRIVAL = 5, /* upright, across the tunnel's end */
};

/* Its settings, as indices into a Setup's options. */
typedef enum { PONG_POWER_UPS, PONG_WALL_PRACTICE } PongOption;

/* Calls and reports a goal, once the score has changed. */
void pong_report_goal(Match *match, int ball, Vec3 position, int scorer, int against, StepContext step);
