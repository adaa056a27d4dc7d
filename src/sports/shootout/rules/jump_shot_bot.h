/* The bots of the jump shot pick a spot, run there, and try to let go at the top of the meter. */
#pragma once

#include "engine/match/bot.h"
#include "sports/shootout/rules/frame.h"

typedef struct {
    bool has_spot;
    Vec3 spot;
    int release_after; /* ticks of holding */
    int ticks_on_the_way;
    int calls; /* presses still to make, to call a bank or swish */
} ShootoutBot;

Input arcade_think(Bot *bot, const Game *game);
Input contest_think(Bot *bot, const Game *game);
Input horse_think(Bot *bot, const Game *game);

/* Somewhere sensible to shoot from. */
Vec3 shootout_any_spot(Random *random);
