/* Private to caveman/: what the players do with the ball, and what it then does. */
#pragma once

#include "sports/caveman/rules/frame.h"
#include "sports/caveman/rules/match.h"

/* Sends the ball loose from wherever it is. */
void handling_spill(CavemanState *state, Vec3 velocity);

/* Starts a jump shot or a dunk. */
void handling_begin_shot(Game *game, int seat);
void handling_pass(Game *game, int seat, StepContext step);

/* Lets a shot or a dunk go when its time comes. `letting_go` is whether the holder's button is up. */
void handling_follow_shot(Game *game, bool letting_go, StepContext step);

/* For the tick on which a swipe arrives. */
void handling_try_steal(Game *game, int seat, StepContext step);

/* Carries or flies the ball, and deals with baskets, blocks and catches. */
void handling_step_ball(Game *game, StepContext step);

/* An event that one seat made, perhaps at another's cost. */
static inline void report_play(const Game *game, StepContext step, EventKind kind, int seat, int against)
{
    const Vec3 place = against != NO_SEAT ? caveman_state(game)->cavemen[against].player.position
                                          : caveman_state(game)->ball.body.position;
    match_report_score(&game->match, (Event){kind, .seat = seat, .against = against, .position = place}, step);
}
