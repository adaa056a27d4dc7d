#include "sports/squash/rules/match.h"
#include "sports/squash/rules/open.h"
#include "sports/squash/rules/open_rules.h"
#include "support/sport_fixture.h"

static const TestLineUp LINE_UPS[] = {
    {.game = GAME_SQUASH_MATCH, .seat_count = 2, .levels = {LEVEL_NORMAL, LEVEL_EASY}},
    {.game = GAME_DOUBLES, .seat_count = 4, .levels = {LEVEL_NORMAL, LEVEL_EASY, LEVEL_HARD, LEVEL_NOVICE}},
    {.game = GAME_OPEN, .seat_count = 3, .levels = {LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY}, .ball_count = 4},
};

static void mark_state(Game *marks, GameId game)
{
    if (game != GAME_OPEN) MARK_FIELDS(squash_state(marks));
    if (game == GAME_OPEN) MARK_FIELDS(open_state(marks));
}

static void vary(Setup *setup)
{
    setup->options[SQUASH_BEST_OF] = 1;
    setup->options[SQUASH_BALL] = SQUASH_BALL_DOUBLE_YELLOW;
    setup->options[SQUASH_TRADITIONAL] = 1;
    setup->options[SQUASH_LETS] = 1;
    setup->options[SQUASH_VENUE] = SQUASH_VENUE_GLASS;
    setup->options[OPEN_WIDTH] = 5;
    setup->options[OPEN_LENGTH] = 8;
    setup->options[OPEN_HEIGHT] = 4;
    setup->options[OPEN_WALLS] = ALL_WALLS;
    setup->options[OPEN_LAUNCHER_X] = 1;
    setup->options[OPEN_LAUNCHER_Y] = 1.5;
    setup->options[OPEN_LAUNCHER_FROM_FRONT] = 1;
    setup->options[OPEN_GRAVITY] = 6;
    setup->options[OPEN_BALL_ENERGY] = 0.8;
    setup->options[OPEN_WALL_ENERGY] = 0.95;
    setup->options[OPEN_GROUND_ENERGY] = 0.7;
    setup->options[OPEN_RACKET_GAIN] = 4;
    setup->options[OPEN_RESPONSE] = RESPONSE_PHYSICAL;
    setup->options[OPEN_SPIN] = 1;
    setup->options[OPEN_SECONDS] = 30;
    for (int seat = 0; seat < setup->seat_count && setup->game == GAME_OPEN; seat++)
        setup->seats[seat].options[OPEN_RACKET_WIDTH] = 50 + 20 * seat;
}

const SportFixture SQUASH_FIXTURE = {.line_ups = LINE_UPS, .mark_state = mark_state, .vary = vary};
