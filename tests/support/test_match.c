#include "support/test_match.h"
#include "sports/interim.h"
#include "sports/squash/rules/open_rules.h"

#include <string.h>

const TestLineUp SAMPLE_CASTS[GAME_COUNT] = {
    {GAME_ARCADE, 4, .levels = {LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY, LEVEL_NOVICE}},
    {GAME_CONTEST, 2, .levels = {LEVEL_NORMAL, LEVEL_EASY}},
    {GAME_HORSE, 3, .levels = {LEVEL_NORMAL, LEVEL_EASY, LEVEL_HARD}},
    {GAME_CLASSIC, 2, .levels = {LEVEL_NORMAL, LEVEL_EASY}},
    {GAME_PRACTICE, 1, .levels = {LEVEL_NORMAL}},
    {GAME_SQUASH_MATCH, 2, .levels = {LEVEL_NORMAL, LEVEL_EASY}},
    {GAME_OPEN, 3, {LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY}, .ball_count = 4},
    {GAME_VERSUS, 4, {LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY, LEVEL_NOVICE}, .ball_count = 3},
    {GAME_WALL, 1, .levels = {LEVEL_HARD}},
    {GAME_TUNNEL, 2, .levels = {LEVEL_HARD, LEVEL_NORMAL}},
    {GAME_CAVEMAN, 4, .levels = {LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY, LEVEL_HARD}},
    {GAME_LADDER, 4, .levels = {LEVEL_NOVICE, LEVEL_INVINCIBLE, LEVEL_EASY, LEVEL_EASY}},
};

void test_match_set(Setup *setup, const Sport *sport, int option, double value)
{
    if (game_sport(setup->game) == sport) setup->options[option] = value;
}

Setup test_match_setup(TestLineUp cast, uint64_t seed)
{
    Setup setup = setup_default(cast.game, cast.seat_count, seed);
    setup.unattended = cast.unattended;
    setup.ball_count = max_int(cast.ball_count, 1);
    test_match_set(&setup, &SQUASH_SPORT, SQUASH_BEST_OF, 0);
    test_match_set(&setup, &CAVEMAN_SPORT, CAVEMAN_TERRAIN, TERRAIN_COUNT);
    for (int seat = 0; seat < cast.seat_count; seat++) {
        setup.seats[seat].human = cast.levels[seat] == LEVEL_HUMAN;
        setup.seats[seat].flawless = cast.levels[seat] == LEVEL_INVINCIBLE;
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

Setup test_match_other_setup(TestLineUp cast, uint64_t seed)
{
    Setup setup = test_match_setup(cast, seed);
    for (int seat = 0; seat < cast.seat_count; seat++) {
        setup.seats[seat].assist = seat % 2 ? ASSIST_LOW : ASSIST_HIGH;
        setup.seats[seat].look.character = CHARACTER_COUNT - 1 - seat;
    }
    setup.goal = 3;
    for (int i = 0; i < COUNT_OF(OTHER_OPTIONS); i++)
        test_match_set(&setup, OTHER_OPTIONS[i].sport, OTHER_OPTIONS[i].option, OTHER_OPTIONS[i].value);
    for (int seat = 0; seat < cast.seat_count && cast.game == GAME_OPEN; seat++)
        setup.seats[seat].options[OPEN_RACKET_WIDTH] = 50 + 20 * seat;
    return setup;
}

void test_match_start(TestMatch *test_match, TestLineUp cast, uint64_t seed)
{
    const Setup setup = test_match_setup(cast, seed);
    test_match_start_from(test_match, &setup, cast.levels);
}

void test_match_start_from(TestMatch *test_match, const Setup *setup, const Level levels[])
{
    game_start(&test_match->game, setup);
    for (int seat = 0; seat < setup->seat_count; seat++)
        if (levels[seat] != LEVEL_HUMAN) bot_start(&test_match->bots[seat], setup, seat, levels[seat], ANY_STYLE);
    memset(test_match->inputs, 0, sizeof test_match->inputs);
    test_match->events.count = 0;
}

void test_match_tick(TestMatch *test_match)
{
    const Setup *setup = &test_match->game.match.setup;
    for (int seat = 0; seat < setup->seat_count; seat++)
        if (!setup->seats[seat].human) test_match->inputs[seat] = bot_think(&test_match->bots[seat], &test_match->game);
    game_step(&test_match->game, test_match->inputs, &test_match->events);
}

void test_match_ticks(TestMatch *test_match, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        test_match_tick(test_match);
}

const Event *test_match_event(const TestMatch *test_match, EventKind kind)
{
    for (int i = 0; i < test_match->events.count; i++)
        if (test_match->events.items[i].kind == kind) return &test_match->events.items[i];
    return NULL;
}

const Event *test_match_until(TestMatch *test_match, EventKind kind, double seconds)
{
    for (int tick = 0; tick < TICKS(seconds); tick++) {
        test_match_tick(test_match);
        const Event *event = test_match_event(test_match, kind);
        if (event) return event;
    }
    return NULL;
}
