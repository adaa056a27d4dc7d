/* The tunnel bot goes to where it thinks that the ball will arrive, and may brush across it to bend the return. */
#pragma once

#include "engine/match/bot.h"
#include "sports/pong/rules/frame.h"

typedef struct {
    int seen_tick; /* of the hit that the rest answers */
    Vec3 goal, brush;
} TunnelBot;

Input tunnel_think(Bot *bot, const Game *game);
