/* Shootout `contest`: the three-point contest. Each in turn has 70 seconds for five racks of five balls, the last of
 * each worth two; one rack of their choice is all worth two, and two deep balls are worth three. Leaders who are level
 * shoot again, for 30 seconds. */
#pragma once

#include "sports/shootout/rules/half_court.h"

/* After this many, it is a draw. */
enum { MAX_TIE_BREAKS = 3 };

typedef struct {
    HalfCourt court;
    int seat; /* whose turn it is */
    bool in_round[MAX_SEATS];
    int tie_breaks;
    int money_rack, station, taken;
    bool leaning; /* left or right was held on the last tick */
} Contest;

#define contest_state(game) GAME_STATE(Contest, game)

void contest_start(Game *game);
void contest_step(Game *game, const Controls controls[], StepContext step);
void contest_draw(const Game *game, Frame *frame);
void contest_hash(Hash *hash, const Game *game);
Input contest_think(Bot *bot, const Game *game);

/* Where a shooter stands at a station. */
Vec3 contest_spot(int station);
