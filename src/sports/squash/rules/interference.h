/* The calls that depend on where the players are: a ball that hits one, and one who is in the other's way. Players are
 * sides, 0 and 1, as they are to the referee. */
#pragma once

#include "sports/squash/rules/referee.h"

/* What a shot would do if nobody were in its way. */
typedef enum { LINE_NO_GOOD, LINE_DIRECT, LINE_BY_ANOTHER_WALL } Line;

/* How a player came to the ball. */
typedef struct {
    bool turned; /* it passed behind them from one side to the other */
    bool missed; /* they have already gone for it once */
} Approach;

typedef struct {
    int side; /* who was hit */
    Line line;
    Approach of_striker, of_receiver;
    bool could_return; /* the receiver could still have reached it */
} BodyHit;

Ruling interference_ball_hits(const Referee *referee, BodyHit hit);

/* A player who was kept from the ball. */
typedef struct {
    int side;
    bool blocked, could_return;
    bool cleared; /* the opponent was doing all that they could to get out of the way */
    bool winning; /* the return would have won the rally */
} Obstruction;

/* With no let, it is the ball's second bounce that loses the rally. */
Ruling interference_blocks(Obstruction obstruction);

/* A player holds a shot that would hit the opponent on its way to the front wall. */
Ruling interference_holds(int side, Line line, Approach approach);
