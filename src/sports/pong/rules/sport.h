/* Pong: paddles on top of a giant cube, and in a tunnel through it. These are the ids that it adds to the engine's;
 * replays store them, so none may change. */
#pragma once

#include "engine/match/sport.h"

extern const Sport PONG_SPORT;

enum { GAME_VERSUS = 7, GAME_WALL = 8, GAME_TUNNEL = 9, GAME_TEAMS = 13 };

typedef enum { POWER_WIDE = 0, POWER_MULTI_BALL = 1, POWER_SHIELD = 2, POWER_CURVE = 3, POWER_COUNT } PowerUp;

/* How a ball left a paddle. A caught ball is PONG_PLAIN once it is thrown. */
typedef enum {
    PONG_PLAIN = 0,
    PONG_SMASH = 1,
    PONG_CANNON = 2,
    PONG_HOOK = 3,
    PONG_CATCH = 4,
    PONG_SHOT_COUNT
} PongShot;

static inline bool pong_shot_is_fast(PongShot shot)
{
    return shot != PONG_PLAIN && shot != PONG_CATCH;
}

/* TABLE_CAROUSEL comes only with TWIST_MOVING_TARGET. */
typedef enum {
    TABLE_PLAIN = 0,
    TABLE_PINBALL = 1,
    TABLE_WINDMILL = 2,
    TABLE_CAROUSEL = 3,
    TABLE_LAYOUT_COUNT
} TableLayout;

typedef enum { PONG_NEON = 0, PONG_ROOFTOP = 1, PONG_STADIUM = 2, PONG_VENUE_COUNT } PongVenue;

/* A Setup's `challenge`, in `wall` and `versus`. */
typedef enum {
    PONG_NO_CHALLENGE = 0,
    PONG_RETURNS = 1,
    PONG_SMASHES = 2,
    PONG_DASHES = 3,
    PONG_CATCHES = 4,
    PONG_COUNTERS = 5,
    PONG_SIGNATURES = 6,
    PONG_TARGETS = 7,
    PONG_BRICKS = 8,
    PONG_BARRAGE = 9,
    PONG_SHRINKING = 10,
    PONG_CHALLENGE_COUNT
} PongChallenge;

/* EVENT_POINT is a goal, and names whom it is against. */
enum {
    EVENT_POWER_UP = 11,      /* seat, ball, position; points holds the PowerUp */
    EVENT_PADDLE_SMASH = 100, /* seat, ball, position; points holds the PongShot */
    EVENT_PADDLE_DASH = 101,  /* seat, position */
    EVENT_PADDLE_CATCH = 102, /* seat, ball, position */
    EVENT_PADDLE_THROW = 103, /* seat, ball, position, velocity */
    EVENT_PROP_BROKEN = 104,  /* seat, ball, position; points holds a brick's row, from 0, and is 0 for a target */
};

enum { SURFACE_OBSTACLE = 20, SURFACE_BRICK = 21 };

enum {
    CALL_GOAL = 22,
    CALL_SMASH = 23,
    CALL_POWER_UP = 24, /* its points hold the PowerUp */
    CALL_PADDLE_COUNTER = 25,
    CALL_PADDLE_EARLY = 26,
    CALL_PADDLE_LATE = 27,
    CALL_PADDLE_TIRED = 28,
};

/* ACTION_WIND_UP waits to smash, and ACTION_CARRY holds a caught ball. The style of ACTION_FOLLOW_THROUGH is the
 * PongShot. The phase of ACTION_READY and ACTION_RIDER_TIRED is in seconds. */
enum {
    ACTION_RIDER_REACH = 40,
    ACTION_RIDER_DASH = 41,
    ACTION_RIDER_TIRED = 42,
    ACTION_RIDER_SIGNATURE = 43,
    ACTION_RIDER_BLOCK = 44,
    ACTION_RIDER_THROW = 45,
    ACTION_RIDER_MISS = 46, /* a press has met nothing */
};

enum {
    MARKER_LAUNCH = 3,
    MARKER_PICKUP = 4,  /* its variant is the PowerUp */
    MARKER_ARRIVAL = 5, /* upright, across the tunnel's end */
};

/* Its settings, as indices into a Setup's options. */
typedef enum { PONG_POWER_UPS, PONG_WALL_PRACTICE, PONG_TABLE, PONG_VENUE } PongOption;

/* The side of the table that a seat guards, and equally the seat that guards a side. Partners have neighbouring sides,
 * so that each faces an opponent. */
static inline int table_side_of(GameId game, int seat)
{
    return game == GAME_TEAMS && (seat == 1 || seat == 2) ? 3 - seat : seat;
}

/* Where a Match keeps a seat's score: its own place, or its team's. */
static inline int pong_score_index(GameId game, int seat)
{
    return game == GAME_TEAMS ? team_of(seat) : seat;
}

static inline int pong_score(const Match *match, int seat)
{
    return match->score[pong_score_index(match->setup.game, seat)];
}

/* Calls and reports a goal, once the score has changed. */
void pong_report_goal(Match *match, int ball, Vec3 position, int scorer, int against, StepContext step);
