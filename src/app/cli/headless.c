#include "app/cli/headless.h"

#include "app/play/play.h"
#include "app/play/replay_player.h"
#include "engine/replay/verify.h"

#include <inttypes.h>

bool headless_play(const Options *options, const EventLog *log, Error *error)
{
    const Settings settings = options_settings(options, &(Warnings){.count = 0});
    FILE *file = options->record ? file_create(options->record, error) : NULL;
    if (options->record && !file) return false;

    Play play;
    play_start(&play, &options->line_up, &settings, options->seed, log);
    if (file) play_record(&play, file, options->record);
    while (!play_is_over(&play) && play.game.match.tick < options->last_tick && !*play.bad_script.text)
        play_tick(&play, NULL);
    play_stop(&play);
    *error = *play.bad_script.text ? play.bad_script : play.fault;
    return !*error->text;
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
