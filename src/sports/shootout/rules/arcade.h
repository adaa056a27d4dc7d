/* Shootout `arcade`: sixty seconds, everyone at once on one hoop, with a fresh ball as soon as a shot is decided. */
#pragma once

#include "sports/shootout/rules/challenge.h"
#include "sports/shootout/rules/clock.h"

#define BONUS_RADIUS 0.85
#define BONUS_TICKS TICKS(8)

typedef struct {
    HalfCourt court;
    Vec3 bonus;
    int bonus_ticks_left;
    ArcadeChallenge challenge;
} Arcade;

#define arcade_state(game) GAME_STATE(Arcade, game)

void arcade_start(Game *game);
void arcade_step(Game *game, const Controls controls[], StepContext step);
void arcade_draw(const Game *game, Frame *frame);
void arcade_hash(Hash *hash, const Game *game);
Input arcade_think(Bot *bot, const Game *game);

/* Lay-ups, dunks and tip-ins all count as from here, and so share one patch of frost. */
#define UNDER_THE_HOOP ((Vec3){RIM_X, 0, 0})
