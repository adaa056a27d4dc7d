#include "sports/pong/rules/table.h"
#include "sports/pong/rules/tunnel.h"
#include "support/sport_fixture.h"

static const TestLineUp LINE_UPS[] = {
    {.game = GAME_VERSUS,
     .seat_count = 4,
     .levels = {LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY, LEVEL_NOVICE},
     .ball_count = 3},
    {.game = GAME_WALL, .seat_count = 1, .levels = {LEVEL_HARD}},
    {.game = GAME_TUNNEL, .seat_count = 2, .levels = {LEVEL_HARD, LEVEL_NORMAL}},
    {.game = GAME_TEAMS, .seat_count = 4, .levels = {LEVEL_HARD, LEVEL_EASY, LEVEL_NORMAL, LEVEL_NORMAL}},
};

static void mark_state(Game *marks, GameId game)
{
    if (game != GAME_TUNNEL) MARK_FIELDS(table_state(marks));
    if (game == GAME_TUNNEL) MARK_FIELDS(tunnel_state(marks));
}

static void vary(Setup *setup)
{
    setup->options[PONG_POWER_UPS] = 1;
    setup->options[PONG_WALL_PRACTICE] = 1;
    setup->options[PONG_TABLE] = TABLE_WINDMILL;
    setup->options[PONG_VENUE] = PONG_ROOFTOP;
}

const SportFixture PONG_FIXTURE = {.line_ups = LINE_UPS, .mark_state = mark_state, .vary = vary};
