#include "app/play.h"

void play_start(Play *play, const LineUp *line_up, const Settings *settings, uint64_t seed, const EventLog *log)
{
    play->line_up = line_up_with_tribe(*line_up, settings);
    line_up = &play->line_up;
    const Setup setup = line_up_setup(line_up, settings, seed);
    play->log = log ? *log : (EventLog){0};
    play->events.count = 0;
    play->highlights = (Highlights){.rallies = 0};
    game_start(&play->game, &setup);
    for (int seat = 0; seat < setup.seat_count; seat++)
        if (!setup.seats[seat].human)
            bot_start(&play->bots[seat], line_up->seats[seat], (Style)settings_whole(settings, SETTING_PERSONALITY),
                      seat, seed);
    game_draw(&play->game, &play->now);
    play->before = play->now;
    event_log_start(&play->log, line_up, seed);
}

void play_tick(Play *play, const Input inputs[])
{
    for (int seat = 0; seat < play->line_up.seat_count; seat++) {
        if (play->line_up.seats[seat] != LEVEL_HUMAN)
            play->inputs[seat] = bot_think(&play->bots[seat], &play->game);
        else
            play->inputs[seat] = inputs ? inputs[seat] : (Input){0};
    }
    game_step(&play->game, play->inputs, &play->events);
    play->before = play->now;
    game_draw(&play->game, &play->now);

    if (play->before.phase != PHASE_OVER) highlights_tick(&play->highlights, &play->now, &play->events);
    event_log_tick(&play->log, &play->events, &play->now, play->game.match.tick);
    if (play_is_over(play)) play_stop(play);
}

void play_stop(Play *play)
{
    event_log_end(&play->log, &play->game, &play->now);
    play->log = (EventLog){0};
}
