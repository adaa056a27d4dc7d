/* The bots of the arcade drills that are about an opponent or a rebound: the feeder, and whoever practises on it. */
#pragma once

#include "sports/shootout/rules/arcade.h"

/* Whether drill_think plays this match, in place of the bot of `arcade`. */
bool drill_has_bot(const Match *match);

Input drill_think(Bot *bot, const Game *game);
