#include "sports/sports.h"
#include "support/sport_fixture.h"

#define DECLARE(name) extern const SportFixture name##_FIXTURE;
#define LIST(name) &name##_FIXTURE,
FOR_EACH_SPORT(DECLARE)

const SportFixture *sport_fixture(GameId game)
{
    static const SportFixture *const FIXTURES[] = {FOR_EACH_SPORT(LIST)};
    return FIXTURES[sport_index(game_sport(game))];
}

TestLineUp sample_line_up(GameId game)
{
    const TestLineUp line_up = sport_fixture(game)->line_ups[game_rules(game) - game_sport(game)->games];
    assert(line_up.game == game);
    return line_up;
}

void test_match_set(Setup *setup, const Sport *sport, int option, double value)
{
    if (game_sport(setup->game) == sport) setup->options[option] = value;
}

Setup test_match_setup(TestLineUp line_up, uint64_t seed)
{
    Setup setup = setup_default(line_up.game, line_up.seat_count, seed);
    setup.unattended = line_up.unattended;
    setup.ball_count = max_int(line_up.ball_count, 1);
    if (sport_fixture(setup.game)->prepare) sport_fixture(setup.game)->prepare(&setup);
    for (int seat = 0; seat < line_up.seat_count; seat++) {
        setup.seats[seat].human = line_up.levels[seat] == LEVEL_HUMAN;
        setup.seats[seat].flawless = line_up.levels[seat] == LEVEL_INVINCIBLE;
    }
    return setup;
}

Setup test_match_other_setup(TestLineUp line_up, uint64_t seed)
{
    Setup setup = test_match_setup(line_up, seed);
    for (int seat = 0; seat < line_up.seat_count; seat++) {
        setup.seats[seat].assist = seat % 2 ? ASSIST_LOW : ASSIST_HIGH;
        setup.seats[seat].look.character = CHARACTER_COUNT - 1 - seat;
    }
    setup.goal = 3;
    if (sport_fixture(setup.game)->vary) sport_fixture(setup.game)->vary(&setup);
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
