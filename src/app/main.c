#include "app/app.h"
#include "app/cli/bench.h"
#include "app/cli/headless.h"
#include "app/cli/help.h"
#include "app/cli/trace.h"
#include "app/storage/data_folder.h"
#include "app/storage/settings_file.h"
#include "engine/platform/clock.h"
#include "engine/platform/system.h"

#include <string.h>

#include <errno.h>

enum { EXIT_WRONG_USAGE = 2 };

static const double HEADLESS_FRAME = 1.0 / 30; /* seconds */

/* A browser's frames come after main has been left, so what they need cannot be on its stack. */
static struct {
    Options options;
    EventLog log;
    Error error;
    App *app;
    double time; /* of the last frame */
} run;

static int conclude(bool succeeded)
{
    succeeded = succeeded && event_log_close(&run.log, &run.error) &&
                (fflush(stdout) == 0 || error_set(&run.error, "cannot write to standard output: %s", strerror(errno)));
    if (!succeeded) system_report(&run.error);
    return succeeded ? EXIT_SUCCESS : run.error.is_wrong_usage ? EXIT_WRONG_USAGE : EXIT_FAILURE;
}

static void frame(void)
{
    const double before = run.time;
    run.time = clock_seconds();
    if (!app_frame(run.app, run.options.headless && !run.app->flow.online ? HEADLESS_FRAME : run.time - before))
        exit(conclude(app_close(run.app, &run.error)));
}

static bool stall(void)
{
    const double before = run.time;
    run.time = clock_seconds();
    return app_stall(run.app, run.time - before);
}

/* Returns only from those that need no frames, or that cannot begin. */
static bool obey(const Options *options, const EventLog *log, Error *error)
{
    switch (options->command) {
    case COMMAND_HELP: fputs(MANUAL, stdout); return true;
    case COMMAND_VERSION: printf("hardwood %s (rules %d)\n", HARDWOOD_VERSION, RULES_VERSION); return true;
    case COMMAND_TRACE: return trace_run(options, stdin, log, error);
    case COMMAND_PRINT_RECORDS:
    case COMMAND_PRINT_SETTINGS: {
        const Settings settings = options_settings(options, &(Warnings){.count = 0});
        if (options->command == COMMAND_PRINT_SETTINGS)
            settings_print(&settings, stdout);
        else
            save_data_print(options->data_folder.text, &settings, stdout);
        return true;
    }
    case COMMAND_BENCH: bench_simulation(); return options->headless || bench_frames(options, error);
    case COMMAND_PLAY:
        if (options_want_picture(options)) break;
        return headless_play(options, log, error);
    case COMMAND_CUP:
        if (options_want_picture(options)) break;
        return headless_cup(options, log, error);
    case COMMAND_TOUR:
        if (options_want_picture(options)) break;
        return headless_event(options, log, error);
    case COMMAND_LIST_TOUR: headless_list_tour(); return true;
    case COMMAND_REPLAY:
        if (options_want_picture(options)) break;
        return headless_replay(options, log, error);
    case COMMAND_MENU:
    case COMMAND_HOST:
    case COMMAND_JOIN: break;
    }
    if (!options->headless) data_folder_clear_drafts(options->data_folder.text);
    run.app = app_open(options, log, error);
    if (!run.app) return false;
    run.time = clock_seconds();
    system_repeat(frame, stall);
}

int main(int count, char *arguments[])
{
    const Options *options = &run.options;
    system_start();
    if (!options_parse(&run.options, count, arguments, &run.error)) {
        system_report(&run.error);
        return EXIT_WRONG_USAGE;
    }
    const bool live = (!options->headless && options->command != COMMAND_TRACE) || options->command == COMMAND_HOST ||
                      options->command == COMMAND_JOIN;
    return conclude(event_log_open(&run.log, options->events, options->sample_seconds, live, &run.error) &&
                    obey(options, &run.log, &run.error));
}
