#include "sports/caveman/rules/match.h"
#include "support/sport_fixture.h"

static const TestLineUp LINE_UPS[] = {
    {.game = GAME_CAVEMAN, .seat_count = 4, .levels = {LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY, LEVEL_HARD}},
    {.game = GAME_LADDER, .seat_count = 4, .levels = {LEVEL_NOVICE, LEVEL_INVINCIBLE, LEVEL_EASY, LEVEL_EASY}},
};

static void mark_state(Game *marks, GameId game)
{
    (void)game;
    MARK_FIELDS(caveman_state(marks));
}

static void prepare(Setup *setup)
{
    setup->options[CAVEMAN_TERRAIN] = TERRAIN_COUNT;
}

static void vary(Setup *setup)
{
    setup->options[CAVEMAN_QUARTER_SECONDS] = 30;
    setup->options[CAVEMAN_CATCH_UP] = 0;
    setup->options[CAVEMAN_RUNG] = RUNGS;
}

const SportFixture CAVEMAN_FIXTURE = {.line_ups = LINE_UPS, .mark_state = mark_state, .prepare = prepare, .vary = vary};
