/* A computer player. It reads the game and returns an Input, and has no other power over it. Its memory and its random
 * numbers are its own, and it must be asked exactly once for each new tick. */
#pragma once

#include "sports/caveman/rules/bot.h"
#include "sports/pong/rules/table_bot.h"
#include "sports/pong/rules/tunnel_bot.h"
#include "sports/shootout/rules/hand_aim_bot.h"
#include "sports/shootout/rules/jump_shot_bot.h"
#include "sports/squash/rules/open_bot.h"
#include "sports/squash/rules/singles_bot.h"

typedef struct {
    Brain bot;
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
