#include "support/play.h"

#include <string.h>

Setup play_setup(LineUp line_up, uint64_t seed)
{
    Setup setup = {
        .game = line_up.game,
        .seed = seed,
        .seat_count = line_up.seat_count,
        .ball_count = line_up.ball_count > 0 ? line_up.ball_count : 1,
        .squash_games = 1,
        .squash_ball = SQUASH_BALL_BLUE,
    };
    for (int seat = 0; seat < line_up.seat_count; seat++)
        setup.seats[seat] = (SeatSetup){line_up.levels[seat] == LEVEL_HUMAN, ASSIST_NORMAL};
    return setup;
}

void play_start(Play *play, LineUp line_up, uint64_t seed)
{
    const Setup setup = play_setup(line_up, seed);
    play_start_from(play, &setup, line_up.levels);
}

void play_start_from(Play *play, const Setup *setup, const Level levels[])
{
    game_start(&play->game, setup);
    for (int seat = 0; seat < setup->seat_count; seat++)
        bot_start(&play->bots[seat], levels[seat], seat, setup->seed);
    memset(play->inputs, 0, sizeof play->inputs);
    play->events.count = 0;
}

void play_tick(Play *play)
{
    const Setup *setup = &play->game.match.setup;
    for (int seat = 0; seat < setup->seat_count; seat++)
        if (!setup->seats[seat].human) play->inputs[seat] = bot_think(&play->bots[seat], &play->game);
    game_step(&play->game, play->inputs, &play->events);
}

void play_ticks(Play *play, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        play_tick(play);
}

const Event *play_event(const Play *play, EventKind kind)
{
    for (int i = 0; i < play->events.count; i++)
        if (play->events.items[i].kind == kind) return &play->events.items[i];
    return NULL;
}

const Event *play_until(Play *play, EventKind kind, double seconds)
{
    for (int tick = 0; tick < TICKS(seconds); tick++) {
        play_tick(play);
        const Event *event = play_event(play, kind);
        if (event) return event;
    }
    return NULL;
}
