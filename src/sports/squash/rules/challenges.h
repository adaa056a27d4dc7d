/* The Tour's props and goals for a match or doubles. The players are side 0. In all but `coins`, side 1 is a coach, who
 * reaches every ball and feeds easy ones.
 *
 * - coach: only that.
 * - dives: the players' feet stick as the coach strikes, and it feeds balls that only a dive can reach.
 * - the_t: counts each return of the coach's that finds a player set on the T.
 * - long_rally: counts the players' strokes in one rally, while the coach's grow better.
 * - panels: two panels of the front wall are lit, and when one is hit another lights.
 * - coins: during a rally there is a coin on the floor to run over. */
#pragma once

#include "sports/squash/rules/match.h"

static inline SquashChallenge squash_challenge(const Game *game)
{
    return (SquashChallenge)game->match.setup.challenge;
}

bool squash_is_coach(const Game *game, int seat);

/* Call once the strikers are made. */
void squash_challenge_start(Game *game);

/* Call after each tick, with its events. */
void squash_challenge_step(Game *game, StepContext step);

/* What a coach plays in place of a stroke. */
Stroke coach_feed(Game *game, Stroke stroke);

/* Whether a coach's ball will do. Otherwise it tries another. */
bool coach_accepts_feed(const Game *game, const Forecast *forecast);
