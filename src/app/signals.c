#include "app/signals.h"

#include "app/flow.h"

static const double DRAG_TURNING = 0.006; /* of the orbit camera, in radians for each unit that the pointer moves */

static NavKind nav_for(SignalKind signal)
{
    switch (signal) {
    case SIGNAL_UP: return NAV_UP;
    case SIGNAL_LEFT: return NAV_LEFT;
    case SIGNAL_DOWN: return NAV_DOWN;
    case SIGNAL_RIGHT: return NAV_RIGHT;
    case SIGNAL_ACCEPT:
    case SIGNAL_START: return NAV_ACCEPT;
    case SIGNAL_BACK:
    case SIGNAL_ESCAPE: return NAV_BACK;
    case SIGNAL_POINT: return NAV_POINT;
    case SIGNAL_CLICK: return NAV_CLICK;
    default: return NAV_NONE;
    }
}

static void signal_page(App *app, Signal signal)
{
    static const MenuSound SOUNDS[] = {[OUTCOME_MOVED] = MENU_SOUND_MOVE,
                                       [OUTCOME_CHOSEN] = MENU_SOUND_ACCEPT,
                                       [OUTCOME_CHANGED] = MENU_SOUND_CHANGE,
                                       [OUTCOME_BACK] = MENU_SOUND_BACK};
    if (app->binding != SETTING_COUNT) {
        const bool pressed =
            (signal.key != SDL_SCANCODE_UNKNOWN && !signal.repeated) || signal.from_pad || signal.kind == SIGNAL_CLICK;
        if (pressed) flow_bind(app, signal.key);
        return;
    }
    Page *page = &app->pages[app->depth - 1];
    if (page->age < page->screen->guard_seconds || app->overlay.scale == 0) return;

    const bool resumes = signal.kind == SIGNAL_START && page->screen == &PAUSE_SCREEN;
    const Nav nav = {resumes ? NAV_BACK : nav_for(signal.kind), app->devices.pointer.x * app->overlay.width,
                     app->devices.pointer.y * app->overlay.height};
    const Menu menu = screen_menu(page->screen, app);
    const Outcome outcome = menu_navigate(&menu, &page->focus, nav);
    const bool clicked_away =
        outcome.kind == OUTCOME_NONE && (signal.kind == SIGNAL_CLICK || signal.kind == SIGNAL_RIGHT_CLICK);
    if (clicked_away && page->screen->popup_width > 0) flow_pop(app);
    if (outcome.kind == OUTCOME_NONE) return;
    audio_play_menu_sound(app->audio, SOUNDS[outcome.kind]);
    page->screen->act(app, outcome);
}

/* Returns whether the signal was an order. */
static bool signal_desk(App *app, Signal signal)
{
    Show *show = &app->show;
    Viewing *viewing = &show->stage.viewing;
    const PanelPress press = desk_translate(&show->desk, &show->play.now, &app->devices, signal);
    switch (press.order) {
    case ORDER_NONE: return false;
    case ORDER_NEW_GAME: flow_start_match(app); break;
    case ORDER_QUIT: flow_open_menu(app); break;
    case ORDER_SWITCH_ORBIT: viewing->angle = viewing->angle == ANGLE_ORBIT ? ANGLE_MAIN : ANGLE_ORBIT; break;
    default: desk_add(&show->desk, press); break;
    }
    return true;
}

static void open_popup(App *app)
{
    const Pointer pointer = app->devices.pointer;
    if (app->show.frame.game != GAME_CLASSIC) return;
    if (pointer.y < CLASSIC_VIEW_HEIGHT)
        flow_push(app, &PICTURE_POPUP);
    else if (pointer.x < CLASSIC_ROOF_WIDTH)
        flow_push(app, &SUBJECT_POPUP);
}

static void signal_match(App *app, Signal signal)
{
    Show *show = &app->show;
    if (signal_desk(app, signal)) return;
    switch (signal.kind) {
    case SIGNAL_ESCAPE:
    case SIGNAL_START: flow_pause(app); break;
    case SIGNAL_FOCUS_LOST:
        if (line_up_count(&show->play.line_up, LEVEL_HUMAN) > 0) flow_pause(app);
        break;
    case SIGNAL_CAMERA:
        show_next_angle(show);
        flow_toast(app, phrase_format("Camera: %s%s", framing_angle_name(show->frame.game, show->stage.viewing.angle),
                                      show->stage.viewing.angle == ANGLE_ORBIT
                                          ? " (drag with the right button, or use the right stick)"
                                          : ""));
        break;
    case SIGNAL_RIGHT_CLICK: open_popup(app); break;
    case SIGNAL_INSET: show_next_inset(show); break;
    case SIGNAL_LEGEND: app->legend = !app->legend; break;
    case SIGNAL_DRAG: show_turn_orbit(show, signal.x * DRAG_TURNING, signal.y * DRAG_TURNING); break;
    default: break;
    }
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
    flow_toast(app, saved ? phrase_format("Saved %s", path.text) : phrase_as_title(error.text));
}

static void lose_pad(App *app, int pad)
{
    const LineUp *line_up = &app->show.play.line_up;
    for (int seat = 0; seat < line_up->seat_count; seat++) {
        if (devices_latest(&app->devices, seating_devices(line_up, seat)) != pad) continue;
        flow_pause(app);
        flow_toast(app, phrase_format("%s's pad was unplugged", theme_kit_name(app->show.frame.seats[seat].kit)));
    }
}

static void take(App *app, Signal signal)
{
    if (signal.kind != SIGNAL_NONE) app->idle_seconds = 0;
    switch (signal.kind) {
    case SIGNAL_QUIT: app->running = false; break;
    case SIGNAL_FULLSCREEN:
        flow_set(app, SETTING_FULLSCREEN, !settings_whole(&app->settings, SETTING_FULLSCREEN));
        break;
    case SIGNAL_SCREENSHOT: save_screenshot(app); break;
    case SIGNAL_PAD_ADDED: flow_toast(app, phrase_format("Pad %d is ready", signal.device - FIRST_PAD + 1)); break;
    case SIGNAL_PAD_LOST: lose_pad(app, signal.device); break;
    default: (app->depth > 0 ? signal_page : signal_match)(app, signal); break;
    }
}

void signals_poll(App *app, double seconds)
{
    devices_want_text(app->depth == 0 && app->show.frame.game == GAME_CLASSIC);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_WINDOWEVENT) app->idle_seconds = 0;
        take(app, devices_take_event(&app->devices, &event));
    }
    take(app, devices_repeat(&app->devices, seconds));
}
