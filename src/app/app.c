#include "app/app.h"

#include "app/flow/cup.h"
#include "app/flow/online.h"
#include "app/flow/tour.h"
#include "app/screens/files.h"
#include "app/signals.h"
#include "app/storage/data_folder.h"
#include "app/ui/overlay.h"
#include "engine/platform/browser.h"
#include "engine/platform/clock.h"
#include "engine/platform/language.h"
#include "engine/platform/system.h"
#include "engine/replay/replay.h"

#include <stdlib.h>

static const double SETTLING = 0.6;     /* seconds after which a paused picture has stopped moving */
static const double IDLE_SLEEP = 0.025; /* seconds between looks at the devices, when there is nothing to draw */

static bool quality_is_auto(const App *app)
{
    return settings_whole(&app->saves.settings, SETTING_QUALITY) == QUALITY_AUTO;
}

/* Whatever has changed takes effect at once. */
static void apply_settings(App *app)
{
    const Settings *settings = &app->saves.settings;
    language_set(settings_whole(settings, SETTING_LANGUAGE));
    audio_set_volumes(app->audio, settings_volumes(settings));
    party_apply_bindings(&app->flow.party, settings, &app->devices);

    const bool fullscreen = settings_whole(settings, SETTING_FULLSCREEN);
    if (fullscreen != app->asked_fullscreen) window_set_fullscreen(&app->window, fullscreen);
    app->asked_fullscreen = fullscreen;

    const bool is_auto = quality_is_auto(app);
    if (is_auto && !app->quality_was_auto) app->trial = quality_trial_start(renderer_is_software());
    app->quality_was_auto = is_auto;
}

void app_animate(App *app, Size size, double seconds)
{
    const Settings *settings = &app->saves.settings;
    ui_viewer(&app->ui)->scene_state.director.may_cut = settings_whole(settings, SETTING_INSTANT_REPLAYS);
    viewer_animate(ui_viewer(&app->ui), size, flow_is_frozen(&app->flow) ? 0 : settings_share(settings, SETTING_SHAKE),
                   seconds);
    overlay_begin(&app->overlay, size, settings_whole(settings, SETTING_LARGE_TEXT));
    overlay_animate(&app->ui, seconds);
}

RenderFrame app_compose(App *app)
{
    const Ui *ui = &app->ui;
    app->overlay.count = 0;
    overlay_draw(ui, &app->overlay);

    RenderFrame frame =
        viewer_render_frame(ui_viewer(ui), settings_video(&app->saves.settings, app->trial.quality), &app->overlay);
    if (flow_is_frozen(&app->flow) && frame.pane_count > 1 && frame.panes[1].minor && !frame.panes[0].first_person)
        frame.pane_count = 1;
    const Replay *ghost = app->flow.in_tour && app->flow.state == STATE_PLAYING ? app->flow.tour.ghost : NULL;
    if (ghost && ghost->tick < ghost->length && ghost->frame.game == frame.frame->game) frame.ghost = &ghost->frame;
    if (ui_screen(ui)->arrange) {
        frame.frame = &ui->scene.frame;
        frame.state = &ui->scene.scene_state;
        frame.panes = &ui->scene.pane;
        frame.pane_count = 1;
    }
    if (ui->fade == 1) frame.pane_count = 0; /* so the menu answers before a new venue's shaders are compiled */
    return frame;
}

/* A driver may wait for the display in any call after a swap, so the clock starts only once that is over. */
static void draw_timed(App *app, const RenderFrame *frame)
{
    renderer_wait_for_display(app->renderer);
    const double start = clock_seconds();
    renderer_draw(app->renderer, frame);
    renderer_finish();
    quality_trial_add(&app->trial, clock_seconds() - start);
}

static void draw(App *app, const RenderFrame *frame)
{
    if (quality_is_auto(app) && frame->pane_count > 0 &&
        quality_trial_wants_frame(&app->trial, frame->width * frame->height))
        draw_timed(app, frame);
    else
        renderer_draw(app->renderer, frame);
    Error error;
    if (renderer_check(app->renderer, &error))
        window_present(&app->window);
    else if (!browser_lacks_graphics())
        flow_fail(&app->flow, &error);
}

bool app_save_picture(App *app, const char *path, Error *error)
{
    if (!app->renderer) return error_set(error, "Hardwood cannot draw");
    app_animate(app, window_pixels(&app->window), 0);
    app->ui.fade = 0;
    const RenderFrame frame = app_compose(app);
    uint8_t *pixels = renderer_capture(app->renderer, &frame);
    const bool saved =
        renderer_check(app->renderer, error) && file_write_png(path, frame.width, frame.height, pixels, error);
    free(pixels);
    return saved;
}

static void save_screenshot(App *app)
{
    const Path folder = path_format("%s/screenshots", app->saves.folder);
    Path path;
    int number = 1;
    do
        path = path_format("%s/hardwood-%03d.png", folder.text, number++);
    while (file_exists(path.text));

    Error error;
    const bool has_home = *app->saves.folder || error_set(&error, "there is no home folder to save a screenshot in");
    if (has_home && folder_make(folder.text, &error) && app_save_picture(app, path.text, &error))
        toast_show(&app->toast, tr("Saved %s"), path.text);
    else
        toast_show(&app->toast, "%s", phrase_as_sentence(error.text).text);
}

static void take_signal(App *app, Signal signal)
{
    if (signal.kind != SIGNAL_NONE || signal.is_button || signal.key != KEY_NONE) app->idle_seconds = 0;
    switch (signal.kind) {
    case SIGNAL_QUIT: app->flow.running = false; break;
    case SIGNAL_FULLSCREEN: save_data_set(&app->saves, SETTING_FULLSCREEN, !app->asked_fullscreen); break;
    case SIGNAL_SCREENSHOT: save_screenshot(app); break;
    case SIGNAL_FILE_DROPPED: open_file(&app->ui, app->devices.dropped_file.text); break;
    case SIGNAL_WINDOW_CHANGED: break;
    default: signals_route(&app->ui, signal); break;
    }
    apply_settings(app);
}

/* Turns the setting off if the system or the browser has ended fullscreen. */
static void follow_fullscreen(App *app)
{
    if (window_is_minimised(&app->window)) return;
    const bool fullscreen = window_is_fullscreen(&app->window), left = app->was_fullscreen && !fullscreen;
    app->was_fullscreen = fullscreen;
    if (left && app->asked_fullscreen) save_data_set(&app->saves, SETTING_FULLSCREEN, false);
}

static void read_devices(App *app, double seconds)
{
    devices_want_text(ui_screen(&app->ui)->takes_text);
    apply_settings(app);
    for (Signal signal; devices_poll(&app->devices, &signal);)
        take_signal(app, signal);
    take_signal(app, devices_update(&app->devices, seconds));
    follow_fullscreen(app);
    signals_turn_camera(&app->ui, seconds);

    const Warnings *warnings = &app->saves.warnings;
    if (app->toast.seconds_left <= 0 && app->warnings_shown < warnings->count)
        toast_show(&app->toast, tr("Note: %s"), warnings->items[app->warnings_shown++].text);
}

/* Drops the renderer when a browser loses its graphics, and makes another when they are back. Returns whether the page
 * has none or is hidden, which pauses a match as a loss of focus does. */
static bool follow_browser(App *app)
{
    if (!app->window.handle) return false;
    if (browser_lacks_graphics()) {
        renderer_destroy(app->renderer);
        app->renderer = NULL;
    } else if (!app->renderer) {
        app->renderer = renderer_create();
        app->idle_seconds = 0;
    }
    const bool is_unseen = !app->options->headless && (!app->renderer || browser_is_hidden());
    if (is_unseen) signals_route(&app->ui, (Signal){.kind = SIGNAL_FOCUS_LOST, .device = NO_DEVICE});
    return is_unseen;
}

void app_advance(App *app, double seconds)
{
    Flow *flow = &app->flow;
    Ui *ui = &app->ui;
    const bool headless = app->options->headless;
    if (!headless)
        read_devices(app, seconds);
    else if (window_quit_requested())
        flow->running = false;

    const bool is_unseen = follow_browser(app) || (!headless && window_is_minimised(&app->window));
    const bool match_waits = ui_screen(ui)->viewer;
    Viewer *viewer = ui_viewer(ui);
    if (flow_is_in_menus(flow) && !match_waits)
        audio_enter_menu(app->audio);
    else
        audio_enter_match(app->audio, &viewer->now);
    audio_set_paused(app->audio, is_unseen || flow_is_frozen(flow) || viewer->paused);
    viewer->scene_state.effects.calm = 1 - settings_share(&app->saves.settings, SETTING_FLASHES);
    app->idle_seconds += seconds;

    flow_receive(flow);
    screens_follow_flow(ui);
    if (!is_unseen || flow->online) {
        ui_advance(ui, seconds);
        if (!match_waits) flow_advance(flow, seconds, ui->depth == 0);
    }
    flow_send(flow);
    screens_follow_flow(ui);
}

bool app_stall(App *app, double seconds)
{
    Flow *flow = &app->flow;
    follow_browser(app);
    if (!flow->online || !flow->running) return false;
    flow_receive(flow);
    if (!flow_is_in_menus(flow)) flow_advance(flow, min(seconds, LONGEST_FRAME), false);
    flow_send(flow);
    screens_follow_flow(&app->ui);
    return true;
}

static bool picture_is_still(App *app)
{
    if (!flow_is_frozen(&app->flow) || ui_screen(&app->ui)->takes_every_key || ui_screen(&app->ui)->arrange)
        return false;
    return app->idle_seconds > SETTLING && app->toast.seconds_left <= 0 &&
           (app->trial.settled || !quality_is_auto(app));
}

bool app_frame(App *app, double seconds)
{
    seconds = min(seconds, LONGEST_FRAME);
    app_advance(app, seconds);
    if (!app->renderer) return app->flow.running;
    if (window_is_minimised(&app->window) || picture_is_still(app)) {
        system_sleep(IDLE_SLEEP);
        return app->flow.running;
    }
    app_animate(app, window_pixels(&app->window), seconds);
    if (!app->options->headless) {
        const RenderFrame frame = app_compose(app);
        draw(app, &frame);
    }
    return app->flow.running;
}

/* The menu goes up first, because its pictures, the sound card and the pads are slow to open. */
static void open_to_players(App *app)
{
    apply_settings(app);
    app->ui.needs_fade = true;
    app_animate(app, window_pixels(&app->window), app->options->command == COMMAND_MENU ? PAGE_ENTRY : 0);
    const RenderFrame frame = app_compose(app);
    for (Draw *picture = app->overlay.draws; picture < app->overlay.draws + app->overlay.count; picture++)
        if (picture->kind == DRAW_PICTURE) *picture->text = '\0';
    draw(app, &frame);

    Error error;
    if (!devices_open(path_format("%s/%s", app->saves.folder, DATA_FILES[DATA_PAD_MAPPINGS]).text, &error))
        warnings_add(&app->saves.warnings, &error);
    app->audio = app->flow.audio = app->ui.audio = audio_open(&error);
    if (!app->audio) warnings_add(&app->saves.warnings, &error);
    apply_settings(app);
}

static Size wanted_size(const App *app)
{
    const Size saved = {settings_whole(&app->saves.settings, SETTING_WINDOW_WIDTH),
                        settings_whole(&app->saves.settings, SETTING_WINDOW_HEIGHT)};
    return app->options->size.width > 0 || app->options->headless || saved.height == 0 ? app->options->size : saved;
}

/* A match waits until there is a window, so that a run that has none records nothing. */
static bool begin_command(App *app, Error *error)
{
    const Options *options = app->options;
    if (options->command == COMMAND_PLAY || options->command == COMMAND_CUP || options->event) return true;
    if (options->command == COMMAND_HOST) return flow_host(&app->flow, &options->line_up, error);
    if (options->command == COMMAND_JOIN) return flow_join(&app->flow, options->calling, &options->line_up, error);
    flow_open_menu(&app->flow, options->command == COMMAND_TOUR ? MENU_AT_TOUR : MENU_AT_TITLE);
    screens_follow_flow(&app->ui);
    Replay *replay = options->replay ? replay_load(options->replay, error) : NULL;
    if (replay) open_replay(&app->ui, replay, true);
    return replay || !options->replay;
}

App *app_open(const Options *options, const EventLog *log, Error *error)
{
    App *app = calloc(1, sizeof *app);
    if (!app) abort();
    SaveData *saves = &app->saves;
    app->options = options;
    app->devices = devices_create();
    saves->folder = options->data_folder.text;
    saves->settings = options_settings(options, NULL); /* for the language that its warnings are to be in */
    if (options_want_picture(options)) language_set(settings_whole(&saves->settings, SETTING_LANGUAGE));
    saves->settings = options_settings(options, &saves->warnings);
    if (!options->headless) saves->records = records_read(saves->folder, NULL, &saves->warnings);
    saves->progress.folder = saves->folder;
    saves->progress.warnings = &saves->warnings;
    if (!options->headless) progress_load(&saves->progress);

    Flow *flow = &app->flow;
    flow->options = options;
    flow->log = log;
    flow->saves = app->ui.saves = saves;
    flow->devices = app->ui.devices = &app->devices;
    flow->toast = app->ui.toast = &app->toast;
    app->ui.flow = flow;
    app->ui.canvas = &app->overlay;
    flow_begin(flow);
    party_apply_bindings(&flow->party, &saves->settings, &app->devices);
    if (options->headless && !options_want_picture(options)) window_quit_requested(); /* from now on */

    const WindowPlan plan = {.size = wanted_size(app), .hidden = options->headless, .uncapped = options->uncapped};
    if (!begin_command(app, error) || (options_want_picture(options) && !window_open(&app->window, plan, error))) {
        ui_clear(&app->ui);
        flow_end(flow);
        progress_free(&saves->progress);
        free(app);
        return NULL;
    }
    if (options->command == COMMAND_CUP) flow_start_cup(flow, options->seed);
    if (options->is_daily)
        flow_choose_daily(flow, options->date, options->ghost);
    else if (options->event)
        flow_choose_event(flow, options->event, options->ghost);
    if (options->command == COMMAND_PLAY || flow->in_tour || (flow->in_cup && options->headless))
        flow_start_match(flow);
    screens_follow_flow(&app->ui);
    if (!options_want_picture(options)) return app;

    app->first_size = window_size(&app->window);
    app->renderer = renderer_create();
    app->trial = quality_trial_start(false); /* for a single picture off screen, which has no speed to keep up */
    if (!options->headless) open_to_players(app);
    return app;
}

static void remember_window_size(App *app)
{
    const Size size = window_size(&app->window);
    const bool resized = size.width != app->first_size.width || size.height != app->first_size.height;
    if (!resized || app->options->size.width > 0 || app->asked_fullscreen) return;
    Settings changed = app->saves.settings;
    changed.values[SETTING_WINDOW_WIDTH] = size.width;
    changed.values[SETTING_WINDOW_HEIGHT] = size.height;
    save_data_change(&app->saves, &changed);
}

/* A game that cannot draw has no other way to say so. On Windows and in a browser, every failure is shown anyway. */
static void close_window(App *app)
{
    Error error;
    const bool is_shown_anyway = IN_BROWSER | ON_WINDOWS;
    if (!is_shown_anyway && !app->options->headless && !renderer_check(app->renderer, &error))
        window_show_error(&app->window, tr("Hardwood cannot draw"), error.text);
    renderer_destroy(app->renderer);
    window_close(&app->window);
}

bool app_close(App *app, Error *error)
{
    const Options *options = app->options;
    if (!options->headless) remember_window_size(app);
    flow_leave_match(&app->flow);
    if (options->screenshot && !app_save_picture(app, options->screenshot, error)) flow_fail(&app->flow, error);
    ui_clear(&app->ui);
    flow_end(&app->flow);
    save_data_save_progress(&app->saves);
    progress_free(&app->saves.progress);
    audio_close(app->audio);
    if (!options->headless) devices_close(&app->devices);
    if (app->window.handle) close_window(app);
    *error = app->flow.failure;
    free(app);
    return !*error->text;
}
