/* The Party Cup: a short series across the sports, for two to four. A game with two seats is played as a knockout. */
#pragma once

#include "engine/match/ids.h"
#include "engine/match/view.h"

#include <stdbool.h>

enum { CUP_ROUNDS = 4 };

/* All zeros is no cup. */
typedef struct {
    int count;
    int round; /* the one being played */
    int gains[CUP_ROUNDS][MAX_SEATS];
    int waiting[MAX_SEATS], waiting_count; /* those still in this round; a knockout's winner goes to the back */
} Cup;

typedef struct {
    GameId game;
    int goal; /* as in a Setup */
    int count, players[MAX_SEATS];
    enum { STAGE_NONE, STAGE_SEMI_FINAL, STAGE_FINAL } stage; /* of a knockout */
} Fixture;

Cup cup_start(int count);
bool cup_is_over(const Cup *cup);
GameId cup_game(int round);

/* The cup must not be over. */
Fixture cup_fixture(const Cup *cup);

/* Enters that fixture's result: a number for each seat, of which the highest is best. */
void cup_enter_result(Cup *cup, const double standings[]);

int cup_points(const Cup *cup, int player);

/* 0 is first. Equal points are parted by the latest round that differs, and players equal in all share a place. */
int cup_place(const Cup *cup, int player);

/* Best first. */
void cup_list_in_order(const Cup *cup, int players[MAX_SEATS]);
