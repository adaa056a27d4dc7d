#include "app/input/signals.h"

#include "app/flow.h"
#include "app/input/joining.h"
#include "app/online/flow_online.h"
#include "app/screens/match_buttons.h"
#include "app/storage/preferences.h"
#include "sports/interim.h"

static const double DRAG_TURNING = 0.006; /* of the orbit camera, in radians for each unit that the pointer moves */
static const double STICK_TURNING = 2;    /* the same, in rad/s */

static void signal_page(App *app, Signal signal)
{
    Page *page = flow_top(app);
    if (page->age < page->screen->guard_seconds || app->overlay.scale == 0) return;
    if (page->screen->intercept && page->screen->intercept(app, page, signal)) return;

    const Menu menu = screen_menu(app, page);
    const Outcome outcome = screen_navigate(app, &menu, &page->focus, signal);
    const bool clicked_away =
        outcome.kind == OUTCOME_NONE && (signal.kind == SIGNAL_CLICK || signal.kind == SIGNAL_RIGHT_CLICK);
    if (clicked_away && page->screen->popup_width > 0) flow_pop(app);
    if (outcome.kind != OUTCOME_NONE) page->screen->act(app, page, outcome);
}

static const Question NEW_GAME = {"Start a new game?", "This game will be given up.", "New game", flow_start_match},
                      QUITTING = {"Quit this game?", "This game will be given up.", "Quit", flow_open_menu};

/* Returns whether the signal was an order. */
static bool signal_command_queue(App *app, Signal signal)
{
    LiveMatch *live = &app->live;
    Viewing *viewing = &live->viewer.stage.viewing;
    const PanelPress press =
        command_queue_translate(&live->command_queue, &live->play.now, &live->local_players, signal);
    switch (press.order) {
    case ORDER_NONE: return false;
    case ORDER_NEW_GAME:
    case ORDER_QUIT:
        if (flow_is_online(app))
            flow_pause(app); /* that page says what leaving does to the others */
        else
            flow_ask(app, press.order == ORDER_QUIT ? &QUITTING : &NEW_GAME);
        break;
    case ORDER_SWITCH_ORBIT: viewing->angle = viewing->angle == ANGLE_ORBIT ? ANGLE_MAIN : ANGLE_ORBIT; break;
    default: command_queue_add(&live->command_queue, press); break;
    }
    return true;
}

static void open_popup(App *app)
{
    const Pointer pointer = app->devices.pointer;
    if (app->live.viewer.frame.game != GAME_CLASSIC || play_is_over(&app->live.play)) return;
    if (pointer.y < CLASSIC_VIEW_HEIGHT)
        flow_push(app, &PICTURE_POPUP);
    else if (pointer.x < CLASSIC_ROOF_WIDTH)
        flow_push(app, &SUBJECT_POPUP);
}

bool signals_work_camera(App *app, Signal signal)
{
    Viewer *viewer = app_viewer(app);
    switch (signal.kind) {
    case SIGNAL_CAMERA:
        viewer_next_angle(viewer);
        toast_show(&app->toast,
                   phrase_format("Camera: %s%s", framing_angle_name(viewer->frame.game, viewer->stage.viewing.angle),
                                 viewer->stage.viewing.angle == ANGLE_ORBIT
                                     ? " (drag with the right button, or use the right stick)"
                                     : ""));
        return true;
    case SIGNAL_INSET: viewer_next_inset(viewer); return true;
    case SIGNAL_LEGEND: app->legend = !app->legend; return true;
    case SIGNAL_DRAG: viewer_turn_orbit(viewer, signal.x * DRAG_TURNING, signal.y * DRAG_TURNING); return true;
    default: return false;
    }
}

static void signal_match(App *app, Signal signal)
{
    if (signal.kind == SIGNAL_CLICK) signal.kind = match_buttons_click(&app->overlay, app->devices.pointer);
    if ((!play_is_over(&app->live.play) && signal_command_queue(app, signal)) || signals_work_camera(app, signal))
        return;
    if (signal.kind == SIGNAL_ESCAPE || signal.kind == SIGNAL_START) flow_pause(app);
    if (signal.kind == SIGNAL_RIGHT_CLICK) open_popup(app);
}

static void save_screenshot(App *app)
{
    const Path folder = path_format("%s/screenshots", app->options->data_folder.text);
    Path path;
    int number = 1;
    do
        path = path_format("%s/hardwood-%03d.png", folder.text, number++);
    while (file_exists(path.text));

    Error error;
    bool saved =
        *app->options->data_folder.text || error_set(&error, "there is no home folder to save a screenshot in");
    saved = saved && folder_make(folder.text, &error) && app_save_picture(app, path.text, &error);
    toast_show(&app->toast, saved ? phrase_format("Saved %s", path.text) : phrase_as_sentence(error.text));
}

static void signal_players(App *app, Signal signal)
{
    const bool pressed =
        (signal.key != SDL_SCANCODE_UNKNOWN && !signal.repeated) || signal.is_button || signal.kind == SIGNAL_CLICK;
    if (app->binding == SETTING_COUNT) {
        if (!joining_take_press(app, signal)) (app->depth > 0 ? signal_page : signal_match)(app, signal);
    } else if (pressed) {
        preferences_bind(app, signal);
    }
}

/* Working the menus with the arrows says nothing of which keys a lone human will play on, so hints show their own. */
static void prefer_own_keys(App *app, Signal signal)
{
    if (signal.key != SDL_SCANCODE_UNKNOWN && flow_is_in_menu(app) && party_humans(&app->party) == 1)
        app->devices.all[party_first_human(&app->party)].last_used = ++app->devices.uses;
}

static void take(App *app, Signal signal)
{
    if (signal.kind != SIGNAL_NONE || signal.is_button || signal.key != SDL_SCANCODE_UNKNOWN) app->idle_seconds = 0;
    switch (signal.kind) {
    case SIGNAL_QUIT: app->running = false; break;
    case SIGNAL_FULLSCREEN:
        preferences_set(app, SETTING_FULLSCREEN, !settings_whole(&app->settings, SETTING_FULLSCREEN));
        break;
    case SIGNAL_SCREENSHOT: save_screenshot(app); break;
    case SIGNAL_PAD_ADDED:
    case SIGNAL_PAD_LOST:
    case SIGNAL_PAD_UNKNOWN: joining_take_pad(app, signal); break;
    case SIGNAL_FOCUS_LOST:
        if (line_up_count(&app->live.play.line_up, LEVEL_HUMAN) > 0 && !flow_is_online(app)) flow_pause(app);
        break;
    default:
        prefer_own_keys(app, signal);
        signal_players(app, signal);
        break;
    }
}

void signals_poll(App *app, double seconds)
{
    devices_want_text(app->depth > 0 && flow_top(app)->screen->wants_text);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_WINDOWEVENT) app->idle_seconds = 0;
        take(app, devices_take_event(&app->devices, &event));
    }
    take(app, devices_repeat(&app->devices, seconds));
    devices_rest_pointer(&app->devices, seconds);
    preferences_follow_window(app);

    const bool stick_is_free = app->replay_player.replay || (app->depth == 0 && app->live.play.now.game != GAME_OPEN);
    const Stick look = stick_is_free ? devices_read(&app->devices, ALL_PADS).look : (Stick){0, 0};
    viewer_turn_orbit(app_viewer(app), look.x * STICK_TURNING * seconds, -look.y * STICK_TURNING * seconds);
}
