#include "app/play/play.h"

#include "app/play/seat_names.h"

#include <string.h>

void play_begin(Play *play, const LineUp *line_up, const Setup *setup, const MatchInfo *match_info, const EventLog *log)
{
    play->line_up = *line_up;
    play->match_info = *match_info;
    play->log = log ? *log : (EventLog){0};
    play->recorder = NULL;
    play->was_recorded = false;
    play->fault = play->bad_script = (Error){0};
    play->scripts = (ScriptSeats){0};
    play->events.count = 0;
    play->highlights = (Highlights){.rallies = 0};
    memset(play->signatures_played, 0, sizeof play->signatures_played);
    memset(play->inputs, 0, sizeof play->inputs);
    game_start(&play->game, setup);
    game_draw(&play->game, &play->now);
    event_log_start(&play->log, match_info);
}

void play_start(Play *play, const LineUp *given, const Settings *settings, uint64_t seed, const EventLog *log)
{
    const LineUp line_up = line_up_with_opponents(*given, settings);
    const Setup setup = line_up_setup(&line_up, settings, seed);
    MatchInfo match_info = match_info_of(&setup);
    for (int seat = 0; seat < setup.seat_count; seat++) {
        if (!setup.seats[seat].human)
            bot_start(&play->bots[seat], &setup, seat, line_up.seats[seat],
                      settings_style(settings, game_sport(setup.game)));
        if (line_up.opponents[seat]) opponent_apply(line_up.opponents[seat], game_sport(setup.game), &play->bots[seat]);
        match_info_set_seat(&match_info, seat, level_name(line_up.seats[seat]),
                            seat_name(settings, &line_up, seat).text);
    }
    play_begin(play, &line_up, &setup, &match_info, log);
}

void play_record(Play *play, FILE *file, const char *path)
{
    play->recorder = recorder_open(file, path, &play->match_info, &play->game, &play->now);
    play->was_recorded = true;
}

void play_step(Play *play, const Input inputs[MAX_SEATS])
{
    const bool was_over = play_is_over(play);
    memcpy(play->inputs, inputs, sizeof play->inputs);
    game_step(&play->game, inputs, &play->events);
    game_draw(&play->game, &play->now);

    if (!was_over) highlights_tick(&play->highlights, &play->now, &play->events);
    for (const Event *event = play->events.items; event < play->events.items + play->events.count; event++)
        if (event->kind == EVENT_SIGNATURE) play->signatures_played[event->seat]++;
    event_log_tick(&play->log, &play->events, &play->now, play->game.match.tick);
    if (play->recorder) recorder_tick(play->recorder, inputs, &play->game, &play->now, &play->events);
    if (play_is_over(play)) play_stop(play);
    if (play->log.file && event_log_sample_is_due(&play->log, play->game.match.tick) && !*play->bad_script.text)
        script_seats_ask(&play->scripts, &play->line_up, &play->log, play->now.time, &play->bad_script);
}

void play_tick(Play *play, const Input human_inputs[])
{
    Input inputs[MAX_SEATS] = {{0}};
    for (int seat = 0; seat < play->line_up.seat_count; seat++) {
        const Level level = play->line_up.seats[seat];
        if (level == LEVEL_HUMAN && human_inputs) inputs[seat] = human_inputs[seat];
        if (level == LEVEL_SCRIPT) inputs[seat] = play->scripts.inputs[seat];
        if (level > LEVEL_HUMAN && level < LEVEL_COUNT) inputs[seat] = bot_think(&play->bots[seat], &play->game);
    }
    play_step(play, inputs);
}

void play_stop_recording(Play *play)
{
    if (play->recorder) recorder_close(play->recorder, &play->game, &play->now, &play->fault);
    play->recorder = NULL;
}

void play_stop(Play *play)
{
    if (play->log.file)
        event_log_end(&play->log, &play->now, play->game.match.tick, &(uint64_t){game_hash(&play->game)});
    play->log = (EventLog){0};
    play_stop_recording(play);
}
