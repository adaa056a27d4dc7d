#include "sports/squash/rules/scorecard.h"

enum { GAME_POINTS = 11, CLEAR_BY = 2, SETTING_AT = 8 };

Scorecard scorecard_start(int best_of, int server)
{
    assert(best_of % 2 == 1);
    assert(server == 0 || server == 1);
    return (Scorecard){.points_to_win = GAME_POINTS,
                       .games_to_win = best_of / 2 + 1,
                       .server = server,
                       .box = BOX_RIGHT,
                       .may_choose_box = true};
}

static bool wins_game(const Scorecard *card, int points, int opponent)
{
    if (card->traditional) return points == SETTING_AT + (card->set > 0 ? card->set : 1);
    if (card->sudden_death && points == card->points_to_win) return true;
    return points >= card->points_to_win && points - opponent >= CLEAR_BY;
}

RallyResult scorecard_award(Scorecard *card, int winner)
{
    assert(winner == 0 || winner == 1);
    card->may_choose_box = winner != card->server;
    if (!card->may_choose_box) card->box = card->box == BOX_LEFT ? BOX_RIGHT : BOX_LEFT;
    card->server = winner;
    if (card->traditional && card->may_choose_box) return WON_RALLY;
    if (!wins_game(card, ++card->points[winner], card->points[1 - winner])) return WON_RALLY;
    return ++card->games[winner] == card->games_to_win ? WON_MATCH : WON_GAME;
}

void scorecard_next_game(Scorecard *card)
{
    card->points[0] = card->points[1] = card->set = 0;
    card->may_choose_box = true;
}

void scorecard_let(Scorecard *card)
{
    card->may_choose_box = false;
}

bool scorecard_awaits_setting(const Scorecard *card)
{
    return card->traditional && card->set == 0 && card->points[0] == SETTING_AT && card->points[1] == SETTING_AT;
}

void scorecard_set(Scorecard *card, int more)
{
    assert(scorecard_awaits_setting(card) && (more == 1 || more == 2));
    card->set = more;
}

int scorecard_game_point(const Scorecard *card)
{
    for (int side = 0; side < 2; side++)
        if ((!card->traditional || side == card->server) &&
            wins_game(card, card->points[side] + 1, card->points[1 - side]))
            return side;
    return NO_SEAT;
}
