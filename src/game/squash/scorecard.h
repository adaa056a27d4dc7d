/* Point-a-rally scoring to eleven, by two clear, and who serves from where. */
#pragma once

#include "frame/event.h"

#include <stdbool.h>

typedef struct {
    int points[2], games[2];
    int games_to_win;
    int server;
    ServiceBox box;
    bool may_choose_box;
} Scorecard;

typedef enum { WON_RALLY, WON_GAME, WON_MATCH } Won;

Scorecard scorecard_start(int best_of, int server);

/* A finished game's points stand until scorecard_next_game. */
Won scorecard_award(Scorecard *card, int winner);
void scorecard_next_game(Scorecard *card);

/* The seat that would win the game with the next rally, or NO_SEAT. */
int scorecard_game_point(const Scorecard *card);
