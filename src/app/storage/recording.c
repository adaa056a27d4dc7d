#include "app/storage/recording.h"

#include "app/storage/preferences.h"
#include "app/storage/replay_ledger.h"
#include "engine/replay/stamp.h"

static void report(App *app, const Error *error)
{
    (app->recorded_as_asked ? app_fail : preferences_tell_of_failed_save)(app, error);
}

static void discard(App *app)
{
    remove(replay_library_path(app->options->data_folder.text, &app->last_replay).text);
    app->last_replay = (ReplayLocation){.name = ""};
}

/* Marks a new file on the shelf as the game's own, or takes it back if there is no room even for that. */
static void claim(App *app)
{
    Play *play = &app->live.play;
    play->stamp = ledger_new_stamp();
    if (recorder_stamp(play->recorder, play->stamp)) {
        ledger_add(app->options->data_folder.text, &app->last_replay, play->stamp, &app->warnings);
        return;
    }
    play_stop_recording(play);
    play->was_recorded = false;
    report(app, &play->fault);
    discard(app);
}

/* Whether the file is still the one that was recorded, and no more than a stub of it could be written. */
static bool is_a_broken_stub(const App *app)
{
    const Path path = replay_library_path(app->options->data_folder.text, &app->last_replay);
    uint64_t stamp;
    if (!stamp_read(path.text, &stamp) || stamp != app->live.play.stamp) return false;
    Replay *replay = replay_load(path.text, &(Error){""});
    const bool is_stub = !replay || replay->length < TICKS(STUB_SECONDS);
    replay_close(replay);
    return is_stub;
}

void recording_begin(App *app)
{
    const Options *options = app->options;
    const char *folder = options->data_folder.text;
    Play *play = &app->live.play;
    app->recorded_as_asked = options->record && app->matches_begun++ == 0;
    app->last_replay = (ReplayLocation){.name = ""};
    if (options->headless && !app->recorded_as_asked) return;

    Error error;
    FILE *file = app->recorded_as_asked ? file_create(options->record, &error)
                                        : replay_library_add(folder, play->line_up.game, &app->last_replay, &error);
    if (file) {
        play_record(play, file,
                    app->recorded_as_asked ? options->record : replay_library_path(folder, &app->last_replay).text);
        if (!app->recorded_as_asked) claim(app);
    } else {
        app->last_replay = (ReplayLocation){.name = ""};
        report(app, &error);
    }
}

void recording_end(App *app)
{
    Play *play = &app->live.play;
    if (!play->was_recorded) return;
    play->was_recorded = false;
    if (*play->fault.text) report(app, &play->fault);
    if (app->recorded_as_asked) return;
    if (!*play->fault.text)
        ledger_prune(app->options->data_folder.text, &app->warnings);
    else if (!app->last_replay.kept && is_a_broken_stub(app))
        discard(app);
}

Path recording_keep(App *app)
{
    const char *folder = app->options->data_folder.text;
    Error error;
    if (*app->last_replay.name && !app->last_replay.kept &&
        !replay_library_keep(folder, &app->last_replay, true, &error))
        warn_player(&app->warnings, "%s", error.text);
    if (app->recorded_as_asked) return path_format("%s", app->options->record);
    return *app->last_replay.name ? replay_library_path(folder, &app->last_replay) : (Path){""};
}
