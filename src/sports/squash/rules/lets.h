/* Lets and strokes, after the World Squash rules on interference. The interference_ functions make a call from its
 * facts, and the lets_ functions find those facts from where the players and the ball are, so nobody has to appeal.
 * Players are sides 0 and 1, as they are to the referee. */
#pragma once

#include "sports/squash/rules/striker.h"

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

/* What has happened since the last stroke. */
typedef struct {
    Approach of_striker, of_receiver;
    double side_behind; /* the side of the receiver that the ball was last on while behind them, or 0 */
    bool was_stepping_in;
    int blocked_ticks, clearing_ticks;
} Lets;

/* Call each tick of a rally. It also keeps the two bodies apart. `wish` is the receiver's. */
void lets_update(Lets *lets, Striker *receiver, Striker *striker, Vec3 wish, Vec3 ball);

/* Whether a ball that went from `from` to `to` met a player's body, and if so the way out of it. */
bool lets_ball_meets(const Player *player, Vec3 from, Vec3 to, Vec3 *normal);

Line lets_line_of(const Forecast *forecast);

/* Whether a good shot would hit the opponent before the front wall. */
bool lets_shot_would_hit(const Forecast *forecast, const Player *opponent);

/* For a receiver who did not get to the ball. `marker` is where they should have. */
Obstruction lets_obstruction(const Lets *lets, int side, const Intercept *marker, const Player *opponent);

void lets_hash(Hash *hash, const Lets *lets);
