#include "game/squash/scorecard.h"

enum { GAME_POINTS = 11, CLEAR_BY = 2 };

Scorecard scorecard_start(int best_of, int server)
{
    return (Scorecard){.games_to_win = best_of / 2 + 1, .server = server, .box = BOX_RIGHT, .may_choose_box = true};
}

static bool wins_game(int points, int opponent)
{
    return points >= GAME_POINTS && points - opponent >= CLEAR_BY;
}

Won scorecard_award(Scorecard *card, int winner)
{
    card->may_choose_box = winner != card->server;
    if (!card->may_choose_box) card->box = card->box == BOX_LEFT ? BOX_RIGHT : BOX_LEFT;
    card->server = winner;
    if (!wins_game(++card->points[winner], card->points[1 - winner])) return WON_RALLY;
    return ++card->games[winner] == card->games_to_win ? WON_MATCH : WON_GAME;
}

void scorecard_next_game(Scorecard *card)
{
    card->points[0] = card->points[1] = 0;
    card->may_choose_box = true;
}

int scorecard_game_point(const Scorecard *card)
{
    for (int seat = 0; seat < 2; seat++)
        if (wins_game(card->points[seat] + 1, card->points[1 - seat])) return seat;
    return NO_SEAT;
}
