/* The squash bot runs to the ball, plays away from its opponent, and returns to the T. */
#pragma once

#include "engine/match/bot.h"
#include "sports/squash/rules/frame.h"

typedef struct {
    int stroke_tick; /* of the opponent's stroke that the rest answers */
    Vec3 misjudged_by;
    int prepare_at; /* ticks after that stroke */
    uint8_t button;
    Vec3 aim;
    Vec3 habit; /* how far from the T, lately, it has had to go */
} SquashBot;

Input squash_think(Bot *bot, const Game *game);
