#include "sports/shootout/rules/arcade.h"
#include "sports/shootout/rules/classic.h"
#include "sports/shootout/rules/contest.h"
#include "sports/shootout/rules/horse.h"
#include "sports/shootout/rules/practice.h"
#include "support/sport_fixture.h"

static const TestLineUp LINE_UPS[] = {
    {.game = GAME_ARCADE, .seat_count = 4, .levels = {LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY, LEVEL_NOVICE}},
    {.game = GAME_CONTEST, .seat_count = 2, .levels = {LEVEL_NORMAL, LEVEL_EASY}},
    {.game = GAME_HORSE, .seat_count = 3, .levels = {LEVEL_NORMAL, LEVEL_EASY, LEVEL_HARD}},
    {.game = GAME_CLASSIC, .seat_count = 2, .levels = {LEVEL_NORMAL, LEVEL_EASY}},
    {.game = GAME_PRACTICE, .seat_count = 1, .levels = {LEVEL_NORMAL}},
};

static void mark_state(Game *marks, GameId game)
{
    if (game == GAME_ARCADE) MARK_FIELDS(arcade_state(marks));
    if (game == GAME_CONTEST) MARK_FIELDS(contest_state(marks));
    if (game == GAME_HORSE) MARK_FIELDS(horse_state(marks));
    if (game == GAME_CLASSIC) MARK_FIELDS(classic_state(marks));
    if (game == GAME_PRACTICE) MARK_FIELDS(practice_state(marks));
}

const SportFixture SHOOTOUT_FIXTURE = {.line_ups = LINE_UPS, .mark_state = mark_state};
