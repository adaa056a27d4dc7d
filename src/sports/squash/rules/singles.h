/* Who is on court in singles. With three or four, the winner of each game stays on. */
#pragma once

#include "sports/squash/rules/match.h"

/* The first two on court are the likeliest to win, so with three or four the order is random. A flawless player goes
 * first, and so cannot lose while waiting. */
void singles_choose_order(Game *game);

/* The loser of the last game goes to the back of the queue. */
void singles_change_players(Game *game);
