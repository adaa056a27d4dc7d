/* Finds the facts of interference from the players' and the ball's places, so that nobody has to appeal. */
#pragma once

#include "sports/squash/rules/interference.h"
#include "sports/squash/rules/striker.h"

/* What has been seen since the last stroke. */
typedef struct {
    Approach of_striker, of_receiver;
    double side_behind; /* the side of the receiver that the ball was last on while behind them, or 0 */
    bool was_stepping_in;
    int blocked_ticks, clearing_ticks;
} Lets;

/* Call as a stroke is made. */
void lets_begin_stroke(Lets *lets);

/* Call each tick of a rally. It also keeps the two bodies apart. `wish` is the receiver's. */
void lets_watch(Lets *lets, Striker *receiver, Striker *striker, Vec3 wish, Vec3 ball);

/* Whether a ball that went from `from` to `to` met a player's body, and if so the way out of it. */
bool lets_ball_meets(const Player *player, Vec3 from, Vec3 to, Vec3 *normal);

Line lets_line_of(const Forecast *forecast);

/* Whether a good shot would hit the opponent before the front wall. */
bool lets_shot_endangers(const Forecast *forecast, const Player *opponent);

/* For a receiver who did not get to the ball. `marker` is where they should have. */
Obstruction lets_obstruction(const Lets *lets, int side, const Intercept *marker, const Player *opponent);

void lets_hash(Hash *hash, const Lets *lets);
