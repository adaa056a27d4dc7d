/* The shootout bot picks a spot clear of its frost, runs there, and tries to let go at the top of the meter. */
#pragma once

#include "bot/skill.h"
#include "game/game.h"

typedef struct {
    bool has_spot;
    Vec3 spot;
    int release_after; /* ticks of holding */
    int ticks_on_the_way;
} ShootoutBot;

Input shootout_think(ShootoutBot *bot, Wits *wits, const Game *game);
