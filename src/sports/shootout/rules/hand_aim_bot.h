/* The bots of `classic` and `practice`. Each goes to a spot, works out the shot, and gets its strength a little wrong.
 */
#pragma once

#include "engine/match/bot.h"
#include "sports/shootout/rules/frame.h"

typedef struct {
    int planned_for; /* the number of the shot, from 1, that the rest is for */
    Vec3 spot;
    double error; /* as a share of the right strength */
    double power; /* the one to set, or 0 until it is on the spot */
    bool aimed;
} HandAimBot;

Input classic_think(Bot *bot, const Game *game);
Input practice_think(Bot *bot, const Game *game);
