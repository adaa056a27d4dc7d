#include "app/cli/headless.h"

#include "app/play/cup_match.h"
#include "app/play/replay_player.h"
#include "engine/replay/verify.h"

#include <inttypes.h>

static bool play_out(Play *play, int last_tick, Error *error)
{
    while (!play_is_over(play) && play->game.match.tick < last_tick && !*play->bad_script.text)
        play_tick(play, NULL);
    play_stop(play);
    *error = *play->bad_script.text ? play->bad_script : play->fault;
    return !*error->text;
}

/* A lone match counts as a first leg, which is the one that is recorded. */
static bool play_leg(Play *play, const LineUp *line_up, int leg, const Options *options, const Settings *settings,
                     const EventLog *log, Error *error)
{
    const bool records = options->record && leg == 0;
    FILE *file = records ? file_create(options->record, error) : NULL;
    if (records && !file) return false;
    play_start(play, line_up, settings, options->seed + (uint64_t)leg, log);
    if (file) play_record(play, file, options->record);
    return play_out(play, options->last_tick, error);
}

bool headless_play(const Options *options, const EventLog *log, Error *error)
{
    const Settings settings = options_settings(options, &(Warnings){.count = 0});
    Play play;
    return play_leg(&play, &options->line_up, 0, options, &settings, log, error);
}

bool headless_cup(const Options *options, const EventLog *log, Error *error)
{
    const Settings settings = options_settings(options, &(Warnings){.count = 0});
    Cup cup = cup_match_plan(&settings, options->seed, options->line_up.seats, options->line_up.seat_count);
    Play play;
    for (int ticks_left = options->last_tick; !cup_is_over(&cup) && ticks_left > 0;
         ticks_left -= play.game.match.tick) {
        cup_match_start(&cup, &play, &settings, true, log);
        if (!play_out(&play, ticks_left, error)) return false;
        if (play_is_over(&play)) cup_match_finish(&cup, &play, log);
    }
    return true;
}

bool headless_event(const Options *options, const EventLog *log, Error *error)
{
    const Settings settings = options_settings(options, &(Warnings){.count = 0});
    Play play = {.now.phase = PHASE_OVER};
    for (int leg = 0; leg < options->event->leg_count && play_is_over(&play); leg++) {
        LineUp line_up = line_up_of_event(options->event, leg, (const int[]){0, 1}, options->line_up.seats,
                                          options->line_up.seat_count);
        line_up.earlier_wins = play.now.progress;
        line_up.unattended = true;
        if (!play_leg(&play, &line_up, leg, options, &settings, log, error)) return false;
    }
    return true;
}

void headless_list_tour(void)
{
    const Tour *tour = tour_get();
    for (const TourEvent *event = tour->events; event < tour->events + tour->event_count; event++) {
        const GameId game = event->legs[0].games[0];
        printf("{\"id\":\"%s\",\"stop\":%d,\"kind\":\"%s\",\"mode\":\"%s\",\"game\":\"%s\",\"legs\":%d}\n", event->id,
               event->stop + 1, TOUR_KIND_NAMES[event->kind].name, game_sport(game)->name, game_rules(game)->name,
               event->leg_count);
    }
}

static bool play_through(Replay *replay, const EventLog *log, int last_tick, Error *error)
{
    event_log_start(log, &replay->match_info);
    while (replay->tick < replay->length && replay->tick < last_tick) {
        if (!replay_step(replay, error)) return false;
        event_log_tick(log, &replay->events, &replay->frame, replay->tick);
    }
    replay_player_log_end(log, replay);
    return true;
}

static bool verify(Replay *replay, FILE *verdict, Error *error)
{
    int ticks;
    uint64_t hash;
    if (!replay_verify(replay, &ticks, &hash, error)) return false;
    fprintf(verdict, "verified: %d ticks%s, hash %016" PRIx64 "\n", ticks, replay->whole ? "" : " up to the cut", hash);
    return true;
}

bool headless_replay(const Options *options, const EventLog *log, Error *error)
{
    Replay *replay = replay_load(options->replay, error);
    const bool succeeded = replay && play_through(replay, log, options->last_tick, error) &&
                           (!options->verify || verify(replay, log->file == stdout ? stderr : stdout, error));
    replay_close(replay);
    return succeeded;
}
