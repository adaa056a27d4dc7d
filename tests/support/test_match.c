#include "support/test_match.h"
#include "sports/squash/rules/open_rules.h"

#include <string.h>

const TestLineUp SAMPLE_LINE_UPS[MAX_GAMES] = {
    [GAME_ARCADE] = {.game = GAME_ARCADE,
                     .seat_count = 4,
                     .levels = {LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY, LEVEL_NOVICE}},
    [GAME_CONTEST] = {.game = GAME_CONTEST, .seat_count = 2, .levels = {LEVEL_NORMAL, LEVEL_EASY}},
    [GAME_HORSE] = {.game = GAME_HORSE, .seat_count = 3, .levels = {LEVEL_NORMAL, LEVEL_EASY, LEVEL_HARD}},
    [GAME_CLASSIC] = {.game = GAME_CLASSIC, .seat_count = 2, .levels = {LEVEL_NORMAL, LEVEL_EASY}},
    [GAME_PRACTICE] = {.game = GAME_PRACTICE, .seat_count = 1, .levels = {LEVEL_NORMAL}},
    [GAME_SQUASH_MATCH] = {.game = GAME_SQUASH_MATCH, .seat_count = 2, .levels = {LEVEL_NORMAL, LEVEL_EASY}},
    [GAME_OPEN] = {.game = GAME_OPEN,
                   .seat_count = 3,
                   .levels = {LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY},
                   .ball_count = 4},
    [GAME_VERSUS] = {.game = GAME_VERSUS,
                     .seat_count = 4,
                     .levels = {LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY, LEVEL_NOVICE},
                     .ball_count = 3},
    [GAME_WALL] = {.game = GAME_WALL, .seat_count = 1, .levels = {LEVEL_HARD}},
    [GAME_TUNNEL] = {.game = GAME_TUNNEL, .seat_count = 2, .levels = {LEVEL_HARD, LEVEL_NORMAL}},
    [GAME_CAVEMAN] = {.game = GAME_CAVEMAN,
                      .seat_count = 4,
                      .levels = {LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY, LEVEL_HARD}},
    [GAME_LADDER] = {.game = GAME_LADDER,
                     .seat_count = 4,
                     .levels = {LEVEL_NOVICE, LEVEL_INVINCIBLE, LEVEL_EASY, LEVEL_EASY}},
};

void test_match_set(Setup *setup, const Sport *sport, int option, double value)
{
    if (game_sport(setup->game) == sport) setup->options[option] = value;
}

Setup test_match_setup(TestLineUp line_up, uint64_t seed)
{
    Setup setup = setup_default(line_up.game, line_up.seat_count, seed);
    setup.unattended = line_up.unattended;
    setup.ball_count = max_int(line_up.ball_count, 1);
    test_match_set(&setup, &SQUASH_SPORT, SQUASH_BEST_OF, 0);
    test_match_set(&setup, &CAVEMAN_SPORT, CAVEMAN_TERRAIN, TERRAIN_COUNT);
    for (int seat = 0; seat < line_up.seat_count; seat++) {
        setup.seats[seat].human = line_up.levels[seat] == LEVEL_HUMAN;
        setup.seats[seat].flawless = line_up.levels[seat] == LEVEL_INVINCIBLE;
    }
    return setup;
}

static const struct {
    const Sport *sport;
    int option;
    double value;
} OTHER_OPTIONS[] = {
    {&SQUASH_SPORT, SQUASH_BEST_OF, 1},
    {&SQUASH_SPORT, SQUASH_BALL, SQUASH_BALL_DOUBLE_YELLOW},
    {&SQUASH_SPORT, SQUASH_TRADITIONAL, 1},
    {&SQUASH_SPORT, SQUASH_LETS, 1},
    {&SQUASH_SPORT, OPEN_WIDTH, 5},
    {&SQUASH_SPORT, OPEN_LENGTH, 8},
    {&SQUASH_SPORT, OPEN_HEIGHT, 4},
    {&SQUASH_SPORT, OPEN_WALLS, ALL_WALLS},
    {&SQUASH_SPORT, OPEN_LAUNCHER_X, 1},
    {&SQUASH_SPORT, OPEN_LAUNCHER_Y, 1.5},
    {&SQUASH_SPORT, OPEN_LAUNCHER_FROM_FRONT, 1},
    {&SQUASH_SPORT, OPEN_GRAVITY, 6},
    {&SQUASH_SPORT, OPEN_BALL_ENERGY, 0.8},
    {&SQUASH_SPORT, OPEN_WALL_ENERGY, 0.95},
    {&SQUASH_SPORT, OPEN_GROUND_ENERGY, 0.7},
    {&SQUASH_SPORT, OPEN_RACKET_GAIN, 4},
    {&SQUASH_SPORT, OPEN_RESPONSE, RESPONSE_PHYSICAL},
    {&SQUASH_SPORT, OPEN_SPIN, 1},
    {&SQUASH_SPORT, OPEN_SECONDS, 30},
    {&PONG_SPORT, PONG_POWER_UPS, 1},
    {&PONG_SPORT, PONG_WALL_PRACTICE, 1},
    {&CAVEMAN_SPORT, CAVEMAN_QUARTER_SECONDS, 30},
    {&CAVEMAN_SPORT, CAVEMAN_CATCH_UP, 0},
    {&CAVEMAN_SPORT, CAVEMAN_RUNG, RUNGS},
};

Setup test_match_other_setup(TestLineUp line_up, uint64_t seed)
{
    Setup setup = test_match_setup(line_up, seed);
    for (int seat = 0; seat < line_up.seat_count; seat++) {
        setup.seats[seat].assist = seat % 2 ? ASSIST_LOW : ASSIST_HIGH;
        setup.seats[seat].look.character = CHARACTER_COUNT - 1 - seat;
    }
    setup.goal = 3;
    for (int i = 0; i < COUNT_OF(OTHER_OPTIONS); i++)
        test_match_set(&setup, OTHER_OPTIONS[i].sport, OTHER_OPTIONS[i].option, OTHER_OPTIONS[i].value);
    for (int seat = 0; seat < line_up.seat_count && line_up.game == GAME_OPEN; seat++)
        setup.seats[seat].options[OPEN_RACKET_WIDTH] = 50 + 20 * seat;
    return setup;
}

void test_match_start(TestMatch *match, TestLineUp line_up, uint64_t seed)
{
    const Setup setup = test_match_setup(line_up, seed);
    test_match_start_from(match, &setup, line_up.levels);
}

void test_match_start_from(TestMatch *match, const Setup *setup, const Level levels[])
{
    game_start(&match->game, setup);
    for (int seat = 0; seat < setup->seat_count; seat++)
        if (levels[seat] != LEVEL_HUMAN) bot_start(&match->bots[seat], setup, seat, levels[seat], ANY_STYLE);
    memset(match->inputs, 0, sizeof match->inputs);
    match->events.count = 0;
}

void test_match_tick(TestMatch *match)
{
    const Setup *setup = &match->game.match.setup;
    for (int seat = 0; seat < setup->seat_count; seat++)
        if (!setup->seats[seat].human) match->inputs[seat] = bot_think(&match->bots[seat], &match->game);
    game_step(&match->game, match->inputs, &match->events);
}

void test_match_ticks(TestMatch *match, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        test_match_tick(match);
}

const Event *test_match_event(const TestMatch *match, EventKind kind)
{
    for (int i = 0; i < match->events.count; i++)
        if (match->events.items[i].kind == kind) return &match->events.items[i];
    return NULL;
}

const Event *test_match_until(TestMatch *match, EventKind kind, double seconds)
{
    for (int tick = 0; tick < TICKS(seconds); tick++) {
        test_match_tick(match);
        const Event *event = test_match_event(match, kind);
        if (event) return event;
    }
    return NULL;
}
