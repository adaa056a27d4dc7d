/* Tracks one shot from its release until it is made or missed. The game owns it, and steps the ball. */
#pragma once

#include "sports/basketball/rules/events.h"
#include "sports/basketball/rules/hoop.h"

typedef enum { SHOT_RESULT_FLYING, SHOT_RESULT_MADE, SHOT_RESULT_MISSED } ShotResult;

/* Starts as all zeros but for its spot. */
typedef struct {
    Vec3 spot; /* the shooter's feet */
    HoopState hoop_state;
    int ticks;
    bool touched, banked; /* it has touched anything; it touched the board first */
    bool came_down;       /* it has fallen through the rim's height, at the position and velocity below */
    Vec3 came_down_at, came_down_velocity;
    double seconds; /* into the tick on which it was made */
    CallKind call;  /* optional: announces the basket, in place of a swish or a plain one */
} Attempt;

/* Call after each step of the ball, with that step's events. */
ShotResult attempt_follow(Attempt *attempt, Ball *ball, int number, const Events *events);

/* Call after each step of a ball whose shot has been decided, so that the net still slows it. */
void attempt_follow_net(Attempt *attempt, Ball *ball);

/* Short, long, left or right. */
CallKind attempt_explain_miss(const Attempt *attempt);

int attempt_points_by_line(const Attempt *attempt);

/* Adds the points, announces the basket and adds its event. */
void attempt_score(const Attempt *attempt, Match *match, int seat, int ball, Vec3 position, int points,
                   StepContext step);

void attempt_hash(Hash *hash, const Attempt *attempt);
