#include "support/bout.h"

#include <string.h>

Setup bout_setup(Cast cast, uint64_t seed)
{
    Setup setup = {
        .game = cast.game,
        .seed = seed,
        .unattended = cast.unattended,
        .seat_count = cast.seat_count,
        .ball_count = cast.ball_count > 0 ? cast.ball_count : 1,
        .squash_games = 1,
        .squash_ball = SQUASH_BALL_BLUE,
        .open = open_rules_usual(),
        .caveman = {TERRAIN_COUNT, .quarter_seconds = 90, .catch_up = true},
    };
    for (int seat = 0; seat < cast.seat_count; seat++)
        setup.seats[seat] = (SeatSetup){
            cast.levels[seat] == LEVEL_HUMAN, ASSIST_NORMAL, {seat, seat, seat}, cast.levels[seat] == LEVEL_INVINCIBLE};
    return setup;
}

void bout_start(Bout *bout, Cast cast, uint64_t seed)
{
    const Setup setup = bout_setup(cast, seed);
    bout_start_from(bout, &setup, cast.levels);
}

void bout_start_from(Bout *bout, const Setup *setup, const Level levels[])
{
    game_start(&bout->game, setup);
    for (int seat = 0; seat < setup->seat_count; seat++)
        bot_start(&bout->bots[seat], levels[seat], STYLE_ANY, seat, setup->seed);
    memset(bout->inputs, 0, sizeof bout->inputs);
    bout->events.count = 0;
}

void bout_tick(Bout *bout)
{
    const Setup *setup = &bout->game.match.setup;
    for (int seat = 0; seat < setup->seat_count; seat++)
        if (!setup->seats[seat].human) bout->inputs[seat] = bot_think(&bout->bots[seat], &bout->game);
    game_step(&bout->game, bout->inputs, &bout->events);
}

void bout_ticks(Bout *bout, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        bout_tick(bout);
}

const Event *bout_event(const Bout *bout, EventKind kind)
{
    for (int i = 0; i < bout->events.count; i++)
        if (bout->events.items[i].kind == kind) return &bout->events.items[i];
    return NULL;
}

const Event *bout_until(Bout *bout, EventKind kind, double seconds)
{
    for (int tick = 0; tick < TICKS(seconds); tick++) {
        bout_tick(bout);
        const Event *event = bout_event(bout, kind);
        if (event) return event;
    }
    return NULL;
}
