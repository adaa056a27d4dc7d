#include "support/test_match.h"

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

Setup test_match_setup(TestLineUp cast, uint64_t seed)
{
    Setup setup = {
        .game = cast.game,
        .seed = seed,
        .unattended = cast.unattended,
        .seat_count = cast.seat_count,
        .ball_count = cast.ball_count > 0 ? cast.ball_count : 1,
        .squash_games = 1,
        .squash_ball = SQUASH_BALL_BLUE,
        .open = open_rules_default(),
        .caveman = {TERRAIN_COUNT, .quarter_seconds = 90, .catch_up = true},
    };
    for (int seat = 0; seat < cast.seat_count; seat++)
        setup.seats[seat] = (SeatSetup){
            cast.levels[seat] == LEVEL_HUMAN, ASSIST_NORMAL, {seat, seat, seat}, cast.levels[seat] == LEVEL_INVINCIBLE};
    return setup;
}

Setup test_match_other_setup(TestLineUp cast, uint64_t seed)
{
    Setup setup = test_match_setup(cast, seed);
    for (int seat = 0; seat < cast.seat_count; seat++) {
        setup.seats[seat].assist = seat % 2 ? ASSIST_LOW : ASSIST_HIGH;
        setup.seats[seat].look.character = CHARACTER_COUNT - 1 - seat;
    }
    setup.goal = 3;
    setup.squash_games = 3;
    setup.squash_ball = SQUASH_BALL_DOUBLE_YELLOW;
    setup.squash_traditional = setup.squash_lets = true;
    setup.open = (OpenRules){.court = {2.5, 4, 4, ALL_WALLS, {1, 1.5, -3}},
                             .gravity = 6,
                             .ball_energy = 0.8,
                             .wall_energy = 0.95,
                             .ground_energy = 0.7,
                             .gain = 4,
                             .widths = {0.5, 0.7, 0.9, 1.1},
                             .response = RESPONSE_PHYSICAL,
                             .spin = true,
                             .seconds = 30};
    setup.power_ups = setup.wall_practice = true;
    setup.caveman = (CavemanRules){TERRAIN_COUNT, .quarter_seconds = 30, .rung = cast.game == GAME_LADDER ? RUNGS : 0};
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
        bot_start(&test_match->bots[seat], levels[seat], STYLE_ANY, seat, setup->seed);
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
