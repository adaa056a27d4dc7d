#include "app/app.h"

#include "app/flow.h"
#include "app/input/signals.h"
#include "app/online/flow_online.h"
#include "app/screens/overlay.h"
#include "app/storage/preferences.h"
#include "engine/platform/clock.h"
#include "engine/platform/system.h"
#include "sports/interim.h"

#include <stdlib.h>

static const double SETTLING = 0.6; /* seconds after which a paused picture has stopped moving */
static const double DOZE = 0.025;   /* seconds between looks at the devices, when there is nothing to draw */

Viewer *app_viewer(App *app)
{
    const bool has_own = app->depth > 0 && flow_top(app)->screen->viewer;
    return has_own ? flow_top(app)->screen->viewer(app) : &app->live.viewer;
}

void app_fail(App *app, const Error *error)
{
    if (!*app->failure.text) app->failure = *error;
    app->running = false;
}

RenderFrame app_compose(App *app, Size size, double seconds)
{
    const VideoSettings picture = settings_video(&app->settings, app->trial.quality);
    viewer_compose(app_viewer(app), size, flow_is_paused(app) ? 0 : picture.shake, seconds);
    const bool hidden = app->curtain == 1;
    overlay_draw(app, size, seconds);
    RenderFrame shot = viewer_shot(app_viewer(app), picture, &app->overlay);
    if (flow_is_paused(app) && shot.pane_count > 1 && shot.panes[1].minor && !shot.panes[0].first_person)
        shot.pane_count = 1;
    if (app->depth > 0 && flow_top(app)->screen->arrange) {
        const MenuSceneLayout menu_scene_layout = flow_top(app)->screen->arrange(app, flow_top(app));
        menu_scene_advance(&app->menu_scene, &menu_scene_layout, &app->overlay, seconds);
        shot = (RenderFrame){size.width,
                             size.height,
                             picture,
                             &app->menu_scene.frame,
                             &app->menu_scene.stage,
                             &app->menu_scene.pane,
                             1,
                             .overlay = &app->overlay};
    }
    if (hidden) shot.pane_count = 0; /* so the menu answers at once, before a new venue's shaders are compiled */
    return shot;
}

static bool quality_is_on_trial(const App *app)
{
    return app->settings.values[SETTING_QUALITY] == QUALITY_AUTO && !app->trial.settled;
}

/* A driver may wait for the display in any call after a swap, and compiles shaders as they are first used. So the frame
 * is drawn once more after all that is over, and only that is timed. */
static double time_drawing_again(App *app, const RenderFrame *shot)
{
    renderer_finish();
    const double start = clock_seconds();
    renderer_draw(app->renderer, shot);
    renderer_finish();
    return clock_seconds() - start;
}

static void draw(App *app, const RenderFrame *shot)
{
    renderer_draw(app->renderer, shot);
    Error error;
    if (!renderer_check(app->renderer, &error)) {
        app_fail(app, &error);
        return;
    }
    quality_trial_resize(&app->trial, shot->width * shot->height);
    if (quality_is_on_trial(app) && shot->pane_count > 0) quality_trial_add(&app->trial, time_drawing_again(app, shot));
    window_present(&app->window);
}

/* The menu goes up first, because the sound card and the pads are slow to open. */
static void open_to_players(App *app)
{
    preferences_apply(app);
    app->curtain = 1;
    const RenderFrame shot =
        app_compose(app, window_pixels(&app->window), app->options->command == COMMAND_MENU ? PAGE_ENTRY : 0);
    draw(app, &shot);

    Error error;
    if (!devices_open(path_format("%s/gamecontrollerdb.txt", app->options->data_folder.text).text, &error))
        warn_player(&app->warnings, "%s", error.text);
    app->audio = audio_open(&error);
    if (!app->audio) warn_player(&app->warnings, "%s", error.text);
    preferences_apply(app);
}

static Size wanted_size(const App *app)
{
    const Size saved = {settings_whole(&app->settings, SETTING_WINDOW_WIDTH),
                        settings_whole(&app->settings, SETTING_WINDOW_HEIGHT)};
    return app->options->size.width > 0 || app->options->headless || saved.height == 0 ? app->options->size : saved;
}

App *app_open(const Options *options, const EventLog *log, Error *error)
{
    App *app = calloc(1, sizeof *app);
    if (!app) abort();
    app->options = options;
    app->log = log;
    app->settings = options_settings(options, &app->warnings);
    if (!options->headless) app->records = records_read(options->data_folder.text, NULL, &app->warnings);
    const bool begun = flow_begin(app, error);
    party_equip(&app->party, &app->settings, &app->devices);
    if (begun && !options_want_picture(options)) {
        SDL_Init(SDL_INIT_EVENTS); /* to hear of Ctrl-C, and say farewell */
        return app;
    }
    if (!begun ||
        !window_open(&app->window, (WindowPlan){wanted_size(app), options->headless, options->uncapped}, error)) {
        flow_end(app);
        free(app);
        return NULL;
    }
    app->first_size = window_size(&app->window);
    app->renderer = renderer_create();

    /* A single picture off screen has no speed to keep up. */
    app->trial = quality_trial_start(renderer_is_software() && !options->headless);
    if (options->command == COMMAND_PLAY) flow_start_match(app);
    if (!options->headless) open_to_players(app);
    return app;
}

void app_advance(App *app, double seconds)
{
    const bool headless = app->options->headless;
    if (!headless)
        signals_poll(app, seconds);
    else if (SDL_QuitRequested())
        app->running = false;
    if (app->toast.seconds_left <= 0 && app->warnings_shown < app->warnings.count && !headless)
        toast_show(&app->toast, phrase_format("Note: %s", app->warnings.items[app->warnings_shown++].text));

    const bool minimised = !headless && window_is_minimised(&app->window);
    Viewer *viewer = app_viewer(app);
    if (flow_is_in_menu(app) && viewer == &app->live.viewer)
        audio_enter_menu(app->audio);
    else
        audio_enter_match(app->audio, viewer->now.game);
    audio_set_paused(app->audio,
                     minimised || flow_is_paused(app) || (app->replay_player.replay && app->replay_player.paused));
    viewer->stage.effects.calm = 1 - settings_share(&app->settings, SETTING_FLASHES);
    app->idle_seconds += seconds;

    flow_hear_others(app);
    if (!minimised || app->online) flow_advance(app, seconds);
    flow_tell_others(app);
}

static bool picture_is_still(App *app)
{
    if (!flow_is_paused(app) || flow_top(app)->screen->wants_every_key || flow_top(app)->screen->arrange) return false;
    return app->idle_seconds > SETTLING && app->toast.seconds_left <= 0 && !quality_is_on_trial(app);
}

bool app_frame(App *app, double seconds)
{
    seconds = min(seconds, LONGEST_FRAME);
    app_advance(app, seconds);
    if (!app->renderer) return app->running;
    if (window_is_minimised(&app->window) || picture_is_still(app)) {
        system_sleep(DOZE);
    } else {
        const RenderFrame shot = app_compose(app, window_pixels(&app->window), seconds);
        if (!app->options->headless) draw(app, &shot);
    }
    return app->running;
}

bool app_save_picture(App *app, const char *path, Error *error)
{
    app->curtain = 0;
    const RenderFrame shot = app_compose(app, window_pixels(&app->window), 0);
    uint8_t *pixels = renderer_capture(app->renderer, &shot);
    const bool saved =
        renderer_check(app->renderer, error) && file_write_png(path, shot.width, shot.height, pixels, error);
    free(pixels);
    return saved;
}

/* A game that cannot draw has no other way to say so. On Windows and in a browser, every failure is shown anyway. */
static void close_window(App *app)
{
    Error error;
    const bool on_desktop = !app->options->headless && !IN_BROWSER;
    if (on_desktop && !ON_WINDOWS && !renderer_check(app->renderer, &error)) {
        SDL_HideWindow(app->window.handle); /* in fullscreen it would cover the box */
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Hardwood cannot draw", error.text, NULL);
    }
    renderer_destroy(app->renderer);
    window_close(&app->window);
}

bool app_close(App *app, Error *error)
{
    const Options *options = app->options;
    if (!options->headless) preferences_remember_window(app);
    flow_leave_match(app);
    if (options->screenshot && !app_save_picture(app, options->screenshot, error)) app_fail(app, error);
    flow_end(app);
    audio_close(app->audio);
    if (!options->headless) devices_close(&app->devices);
    if (app->renderer) close_window(app);
    *error = app->failure;
    free(app);
    return !*error->text;
}
