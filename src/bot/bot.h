/* A computer player. It reads the game and returns an Input, and has no other power over it. Its memory and its random
 * numbers are its own, and it must be asked exactly once for each new tick. */
#pragma once

#include "bot/caveman.h"
#include "bot/hand_aim.h"
#include "bot/open.h"
#include "bot/pong.h"
#include "bot/shootout.h"
#include "bot/squash.h"
#include "bot/tunnel.h"

typedef struct {
    Wits wits;
    union {
        ShootoutBot shootout;
        HandAimBot hand_aim;
        SquashBot squash;
        OpenBot open;
        PongBot pong;
        TunnelBot tunnel;
        CavemanBot caveman;
    };
} Bot;

void bot_start(Bot *bot, Level level, Style style, int seat, uint64_t seed);
Input bot_think(Bot *bot, const Game *game);
