/* Follows one shot from the hand until it is decided. */
#pragma once

#include "engine/match/match.h"
#include "sports/basketball/rules/events.h"
#include "sports/basketball/rules/hoop.h"

typedef enum { SHOT_RESULT_FLYING, SHOT_RESULT_MADE, SHOT_RESULT_MISSED } ShotResult;

/* Starts as all zeros but for its spot. */
typedef struct {
    Vec3 spot; /* the shooter's feet */
    Passage passage;
    int ticks;
    bool touched, banked; /* anything; and the board before anything else */
    bool came_down;       /* through the height of the rim, with this motion */
    Vec3 came_down_at, came_down_velocity;
    double seconds; /* into the tick on which it was made */
} Attempt;

/* Call after each step of the ball, with that step's events. */
ShotResult attempt_follow(Attempt *attempt, Ball *ball, int number, const Events *events);

/* Call after each step of a ball whose shot has been decided, so that the net still slows it. */
void attempt_wind_down(Attempt *attempt, Ball *ball);

/* Short, long, left or right. */
CallKind attempt_explain_miss(const Attempt *attempt);

int attempt_points_by_line(const Attempt *attempt);

/* Adds the points, and calls and reports the basket. */
void attempt_score(const Attempt *attempt, Match *match, int seat, int ball, Vec3 position, int points,
                   StepContext step);

void attempt_hash(Hash *hash, const Attempt *attempt);
