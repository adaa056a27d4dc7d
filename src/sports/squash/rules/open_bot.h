/* The open court's bot puts its racket in the ball's path, angled to send it to the front wall. Seats take turns. */
#pragma once

#include "engine/match/bot.h"
#include "sports/squash/rules/frame.h"

typedef struct {
    int ball, tick; /* the one that it means to meet, and when */
    Vec3 place, facing;
    Vec3 error;
    int cuts_seen[MAX_BALLS], noticed_at[MAX_BALLS];
} OpenBot;

Input open_think(Bot *bot, const Game *game);
