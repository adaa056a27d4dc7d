/* Shootout `contest`: sixty seconds of threes, everyone at once, from racks that they share. Five racks hold five
 * balls, the last of each worth two; one of them is all worth two; and two deep balls are worth three. An empty rack
 * fills again once it is left alone. */
#pragma once

#include "sports/shootout/rules/clock.h"

#define RACK_REACH 1.2 /* m from its spot, within which a shooter takes its balls */

typedef struct {
    int taken;
    int empty_ticks; /* for which it has been empty, with nobody at it */
} Rack;

typedef struct {
    HalfCourt court;
    Rack racks[CONTEST_STATIONS];
    int money_rack;
    int stations[MAX_SEATS]; /* where each seat took its last ball */
} Contest;

#define contest_state(game) GAME_STATE(Contest, game)

void contest_start(Game *game);
void contest_step(Game *game, const Controls controls[], StepContext step);
void contest_draw(const Game *game, Frame *frame);
void contest_hash(Hash *hash, const Game *game);
Input contest_think(Bot *bot, const Game *game);

/* Where a shooter stands at a station. */
Vec3 contest_spot(int station);

int contest_rack_size(int station);

/* What a ball of a rack is worth, counting from the first to be taken. */
int contest_worth(const Contest *contest, int station, int ball);
