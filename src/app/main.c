#include "app/app.h"
#include "app/bench.h"
#include "app/manual.h"
#include "app/settings_file.h"
#include "app/trace.h"
#include "app/unseen.h"
#include "platform/clock.h"

#include <errno.h>

enum { EXIT_WRONG_USAGE = 2 };

static const double HEADLESS_FRAME = 1.0 / 30; /* seconds */

static bool play_in_time(const Options *options, const EventLog *log, Error *error)
{
    App *app = app_open(options, log, error);
    if (!app) return false;
    double before = clock_seconds(), seconds = 0;
    while (app_frame(app, options->headless && !app->online ? HEADLESS_FRAME : seconds)) {
        seconds = clock_seconds() - before;
        before += seconds;
    }
    return app_close(app, error);
}

static bool run(const Options *options, const EventLog *log, Error *error)
{
    switch (options->command) {
    case COMMAND_HELP: fputs(MANUAL, stdout); return true;
    case COMMAND_VERSION: printf("hardwood %s (rules %d)\n", HARDWOOD_VERSION, RULES_VERSION); return true;
    case COMMAND_TRACE: return trace_run(options, stdin, log, error);
    case COMMAND_PRINT_SETTINGS: {
        const Settings settings = options_settings(options, &(Complaints){.count = 0});
        settings_print(&settings, stdout);
        return true;
    }
    case COMMAND_BENCH: bench_simulation(); return options->headless || bench_frames(options, error);
    case COMMAND_PLAY:
    case COMMAND_REPLAY:
        if (options_want_picture(options)) break;
        return (options->command == COMMAND_PLAY ? unseen_play : unseen_replay)(options, log, error);
    case COMMAND_MENU:
    case COMMAND_HOST:
    case COMMAND_JOIN: break;
    }
    return play_in_time(options, log, error);
}

int main(int count, char *arguments[])
{
    Options options;
    Error error;
    if (!options_parse(&options, count, arguments, &error)) {
        error_print(&error);
        return EXIT_WRONG_USAGE;
    }

    EventLog log;
    const bool live = (!options.headless && options.command != COMMAND_TRACE) || options.command == COMMAND_HOST ||
                      options.command == COMMAND_JOIN;
    const bool succeeded =
        event_log_open(&log, options.events, options.sample_seconds, live, &error) && run(&options, &log, &error) &&
        event_log_close(&log, &error) &&
        (fflush(stdout) == 0 || error_set(&error, "cannot write to standard output: %s", strerror(errno)));
    if (!succeeded) error_print(&error);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
