#include "app/recording.h"

#include "app/preferences.h"

static void report(App *app, const Error *error)
{
    (app->recorded_as_asked ? app_fail : preferences_tell_of_failed_save)(app, error);
}

void recording_begin(App *app)
{
    const Options *options = app->options;
    const char *folder = options->data_folder.text;
    Play *play = &app->show.play;
    app->recorded_as_asked = options->record && app->matches_begun++ == 0;
    app->last_replay = (Shelfmark){.name = ""};
    if (options->headless && !app->recorded_as_asked) return;

    Error error;
    FILE *file = app->recorded_as_asked ? file_create(options->record, &error)
                                        : shelf_add(folder, play->line_up.game, &app->last_replay, &error);
    if (file) {
        play_record(play, file, app->recorded_as_asked ? options->record : shelf_path(folder, &app->last_replay).text);
    } else {
        app->last_replay = (Shelfmark){.name = ""};
        report(app, &error);
    }
}

void recording_end(App *app)
{
    Error *fault = &app->show.play.fault;
    if (*fault->text) report(app, fault);
    *fault = (Error){""};
}

Path recording_keep(App *app)
{
    const char *folder = app->options->data_folder.text;
    Error error;
    if (*app->last_replay.name && !app->last_replay.kept && !shelf_keep(folder, &app->last_replay, true, &error))
        complain(&app->complaints, "%s", error.text);
    if (app->recorded_as_asked) return path_format("%s", app->options->record);
    return *app->last_replay.name ? shelf_path(folder, &app->last_replay) : (Path){""};
}
