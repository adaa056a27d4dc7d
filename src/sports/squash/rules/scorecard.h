/* The score, and who serves from where: point-a-rally to eleven by two clear, or traditional, in which only the server
 * scores and a game is to nine. */
#pragma once

#include "sports/squash/rules/frame.h"

typedef struct {
    int points[2], games[2];
    int points_to_win, games_to_win;
    int server;
    ServiceBox box;
    bool may_choose_box;
    bool traditional;
    bool sudden_death; /* reaching `points_to_win` is enough, without two clear */
    int set;           /* at 8-all the receiver "sets" 1 or 2 more points to win; 0 until then */
} Scorecard;

typedef enum { WON_RALLY, WON_GAME, WON_MATCH } RallyResult;

Scorecard scorecard_start(int best_of, int server);

/* A finished game's points stand until scorecard_next_game. */
RallyResult scorecard_award(Scorecard *card, int winner);
void scorecard_next_game(Scorecard *card);

/* The rally is played again, from the same box. */
void scorecard_let(Scorecard *card);

/* At the first 8-all of a traditional game, the receiver sets one or two. */
bool scorecard_awaits_setting(const Scorecard *card);
void scorecard_set(Scorecard *card, int more);

/* The side that would win the game with the next rally, or NO_SEAT. */
int scorecard_game_point(const Scorecard *card);
