#include "app/app.h"

#include "app/flow.h"
#include "app/overlay.h"
#include "app/signals.h"
#include "platform/clock.h"

#include <stdlib.h>

static const double SETTLING = 0.6; /* seconds after which a paused picture has stopped moving */
enum { DOZE_MILLISECONDS = 25 };

static Shot compose(App *app, double seconds)
{
    const Size size = window_pixels(&app->window);
    const Picture picture = settings_picture(&app->settings, app->trial.quality);
    show_compose(&app->show, size, flow_is_paused(app) ? 0 : picture.shake, seconds);
    const bool hidden = app->curtain == 1;
    overlay_draw(app, size, seconds);
    Shot shot = show_shot(&app->show, picture, &app->overlay);
    if (hidden) shot.pane_count = 0; /* so the menu answers at once, before a new venue's shaders are compiled */
    return shot;
}

static void draw(App *app, const Shot *shot)
{
    const double start = clock_seconds();
    renderer_draw(app->renderer, shot);
    if (app->settings.values[SETTING_QUALITY] == QUALITY_AUTO && shot->pane_count > 0) {
        renderer_finish();
        if (quality_trial_add(&app->trial, clock_seconds() - start)) flow_settle_quality(app);
    }
    window_present(&app->window);
}

/* The menu goes up first, because the sound card and the pads are slow to open. */
static void open_to_players(App *app)
{
    flow_apply_settings(app);
    app->curtain = 1;
    const Shot shot = compose(app, app->options->command == COMMAND_MENU ? PAGE_ENTRY : 0);
    draw(app, &shot);

    Error silence;
    devices_open(&app->devices);
    app->audio = audio_open(&silence);
    if (!app->audio) error_print(&silence);
    flow_apply_settings(app);
}

App *app_open(const Options *options, const EventLog *log, Error *error)
{
    App *app = calloc(1, sizeof *app);
    if (!app) abort();
    app->options = options;
    app->log = log;
    app->settings = options_settings(options, error_print);
    if (!window_open(&app->window, (WindowPlan){options->size, options->headless, options->uncapped}, error)) {
        free(app);
        return NULL;
    }
    app->renderer = renderer_create();

    /* A single picture off screen has no speed to keep up. */
    app->trial = quality_trial_start(renderer_is_software() && !options->headless);
    flow_begin(app);
    if (!options->headless) open_to_players(app);
    return app;
}

bool app_frame(App *app, double seconds)
{
    seconds = lesser(seconds, LONGEST_FRAME);
    const bool headless = app->options->headless;
    if (!headless) signals_poll(app, seconds);

    const bool minimised = window_is_minimised(&app->window);
    if (flow_is_in_menu(app))
        audio_enter_menu(app->audio);
    else
        audio_enter_match(app->audio, app->mode);
    audio_set_paused(app->audio, minimised || flow_is_paused(app));
    const bool still = flow_is_paused(app) && app->idle_seconds > SETTLING && app->toast.seconds_left <= 0 &&
                       app->settings.values[SETTING_QUALITY] != QUALITY_AUTO;
    app->idle_seconds += seconds;
    if (minimised || still) {
        SDL_Delay(DOZE_MILLISECONDS);
        return app->running;
    }

    flow_advance(app, seconds);
    const Shot shot = compose(app, seconds);
    if (!headless) draw(app, &shot);
    return app->running;
}

bool app_save_picture(App *app, const char *path, Error *error)
{
    app->curtain = 0;
    const Shot shot = compose(app, 0);
    uint8_t *pixels = renderer_capture(app->renderer, &shot);
    const bool saved = file_write_png(path, shot.width, shot.height, pixels, error);
    free(pixels);
    return saved;
}

bool app_close(App *app, Error *error)
{
    play_stop(&app->show.play);
    const bool saved = !app->options->screenshot || app_save_picture(app, app->options->screenshot, error);
    audio_close(app->audio);
    if (!app->options->headless) devices_close(&app->devices);
    renderer_destroy(app->renderer);
    window_close(&app->window);
    free(app);
    return saved;
}
