/* The bots of the arcade drills that are about an opponent or a rebound: the feeder, and whoever practises on it. */
#pragma once

#include "sports/shootout/rules/arcade.h"

/* Whether arcade_drill_think plays this match, in place of the bot of `arcade`. */
bool arcade_drill_has_bot(const Match *match);

Input arcade_drill_think(Bot *bot, const Game *game);
