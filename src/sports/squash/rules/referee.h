/* Calls a rally from its contacts alone, after the World Squash rules. Every wall line is out. The two players or
 * teams are sides 0 and 1, whatever their seats. */
#pragma once

#include "sports/squash/rules/frame.h"

/* The state of the last stroke. */
typedef struct {
    int striker;
    ServiceBox box; /* while the stroke is a serve that has yet to land */
    bool reached_front;
    int bounces;
    double half_x; /* of the court, for a serve */
} Referee;

/* CALL_NONE means play on. */
typedef struct {
    CallKind call;
    int winner;
} Ruling;

#define PLAY_ON ((Ruling){CALL_NONE, NO_SEAT})

Referee referee_after_serve(int server, ServiceBox box, double half_x);
Referee referee_after_stroke(int striker);

/* Whether the other player may hit the ball now. */
bool referee_allows_return(const Referee *referee);

/* `position` is the ball's centre. */
Ruling referee_contact(Referee *referee, Surface surface, Vec3 position);

/* A racket touched the ball. If that was a fair return, it becomes the last stroke. */
Ruling referee_racket(Referee *referee, int side);

/* The ball is rolling, which counts as its last bounce. */
Ruling referee_dead_ball(const Referee *referee);
