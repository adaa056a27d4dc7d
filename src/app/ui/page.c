#include "app/ui/page.h"

#include <assert.h>
#include <stdlib.h>

static const double MENU_WIDTH = 420, ROW_HEIGHT = 44, FOOTER_ROOM = 92;
static const double DRAG_TURNING = 0.006; /* of the orbit camera, in radians for each unit that the pointer moves */
static const double BELOW_SCENE = 0.65;   /* of the way down, from where a finger is after a page's own controls */

const Screen *ui_screen(const Ui *ui)
{
    static const Screen NONE;
    return ui->depth > 0 ? ui->pages[ui->depth - 1].screen : &NONE;
}

Viewer *ui_viewer(const Ui *ui)
{
    return ui_screen(ui)->viewer ? ui_screen(ui)->viewer(&ui->pages[ui->depth - 1]) : flow_viewer(ui->flow);
}

Page *ui_push(Ui *ui, const Screen *screen)
{
    assert(ui->depth < MAX_PAGES);
    const Flow *flow = ui->flow;
    if (screen->arrange && !ui_screen(ui)->arrange) menu_scene_reset(&ui->scene);
    ui->needs_fade |= screen->viewer || (screen->arrange && !ui_screen(ui)->arrange);

    ui->canvas->target_count = 0;
    Page *page = &ui->pages[ui->depth++];
    *page = (Page){
        .screen = screen,
        .takes_every_key = screen->takes_every_key,
        .game = flow_is_in_menus(flow) ? flow_line_up(flow).game : flow->live.play.line_up.game,
        .player = max_int(party_first_human(&flow->party), 0),
        .state = calloc(1, screen->state_size + 1),
    };
    if (!page->state) abort();
    if (screen->open) screen->open(ui, page);
    return page;
}

static void close_top(Ui *ui)
{
    Page *page = &ui->pages[--ui->depth];
    if (page->screen->close) page->screen->close(page);
    free(page->state);
    page->state = NULL;
    ui->canvas->target_count = 0;
}

void ui_pop(Ui *ui)
{
    assert(ui->depth > 0);
    const Screen *closed = ui_screen(ui);
    close_top(ui);
    ui->needs_fade |= closed->viewer || (closed->arrange && !ui_screen(ui)->arrange);
    devices_forget_buttons(ui->devices);
    if (ui->depth > 0)
        ui_top(ui)->age = 0;
    else
        flow_resume(ui->flow);
}

void ui_clear(Ui *ui)
{
    while (ui->depth > 0)
        close_top(ui);
    ui->state_changes = ui->flow->state_changes;
}

void ui_advance(Ui *ui, double seconds)
{
    for (Page *page = ui->pages; page < ui->pages + ui->depth; page++)
        if (page->screen->advance) page->screen->advance(ui, page, seconds);
}

Menu ui_menu(const Ui *ui, const Page *page)
{
    const double top = page_y(ui->canvas, page->screen->top);
    Menu menu = {.x = PAGE_LEFT,
                 .y = top,
                 .width = MENU_WIDTH,
                 .row_height = ROW_HEIGHT,
                 .height = ui->canvas->height - FOOTER_ROOM - top,
                 .tap_size = ui->canvas->tap_size,
                 .previews = page->screen->previews,
                 .accent = game_colour(page->game)};
    if (page->screen->list_rows) page->screen->list_rows(ui, page, &menu);
    if (ui->canvas->compact && !page->screen->is_popup) page_place_menu(ui->canvas, &menu);
    return menu;
}

Nav ui_nav(const Ui *ui, Signal signal)
{
    static const NavKind NAVS[SIGNAL_NONE + 1] = {
        [SIGNAL_UP] = NAV_UP,       [SIGNAL_LEFT] = NAV_LEFT,     [SIGNAL_DOWN] = NAV_DOWN,
        [SIGNAL_RIGHT] = NAV_RIGHT, [SIGNAL_ACCEPT] = NAV_ACCEPT, [SIGNAL_START] = NAV_ACCEPT,
        [SIGNAL_BACK] = NAV_BACK,   [SIGNAL_ESCAPE] = NAV_BACK,   [SIGNAL_POINT] = NAV_POINT,
        [SIGNAL_CLICK] = NAV_CLICK, [SIGNAL_SLIDE] = NAV_DRAG,
    };
    static const Gesture GESTURES[SIGNAL_NONE + 1] = {[SIGNAL_TOUCH] = GESTURE_TOUCH,
                                                      [SIGNAL_CLICK] = GESTURE_TAP,
                                                      [SIGNAL_SCROLL] = GESTURE_SCROLL,
                                                      [SIGNAL_SLIDE] = GESTURE_SLIDE,
                                                      [SIGNAL_LIFT] = GESTURE_LIFT};
    const Pointer pointer = ui->devices->pointer;
    const bool drags = signal.kind == SIGNAL_POINT && pointer.held;
    return (Nav){drags ? NAV_DRAG : NAVS[signal.kind], pointer.x * ui->canvas->width, pointer.y * ui->canvas->height,
                 signal.device == TOUCH_SCREEN ? GESTURES[signal.kind] : GESTURE_NONE,
                 signal.kind == SIGNAL_SCROLL ? signal.y * window_density() / ui->canvas->scale : 0};
}

Signal ui_target_signal(const Ui *ui, Signal signal)
{
    const Nav nav = ui_nav(ui, signal);
    const TapTarget *target = draw_list_find_target(ui->canvas, nav.x, nav.y);
    if (!target) return signal;
    signal.kind = (SignalKind)target->command;
    signal.item = target->item;
    return signal;
}

Outcome ui_navigate(const Ui *ui, const Menu *menu, Focus *focus, Signal signal)
{
    static const MenuSound SOUNDS[] = {[OUTCOME_MOVED] = MENU_SOUND_MOVE,
                                       [OUTCOME_CHOSEN] = MENU_SOUND_ACCEPT,
                                       [OUTCOME_CHANGED] = MENU_SOUND_CHANGE,
                                       [OUTCOME_BACK] = MENU_SOUND_BACK};
    const Outcome outcome = menu_navigate(menu, focus, ui_nav(ui, signal));
    if (outcome.kind != OUTCOME_NONE) audio_play_menu_sound(ui->audio, SOUNDS[outcome.kind]);
    return outcome;
}

/* In a cup the guard lasts, for each device, for as long as that keeps being pressed. */
static bool is_guarded(const Ui *ui, Page *page, Signal signal)
{
    static const double MASHING = 0.45; /* seconds between presses, at most */
    double *refused_at = &page->refused_at[signal.device + 1];
    const bool mashes = *refused_at > 0 && page->age >= *refused_at && page->age < *refused_at + MASHING;
    const bool guarded = page->age < page->screen->guard_seconds || (mashes && ui->flow->in_cup);
    if (guarded && (signal.is_button || signal.kind == SIGNAL_TOUCH)) *refused_at = max(page->age, TICK_SECONDS);
    return guarded;
}

/* Returns whether the signal was a finger that scrolls them. Where they all fit, it scrolls the rows. */
static bool scroll_cards(const Ui *ui, Page *page, Signal signal)
{
    const Nav nav = ui_nav(ui, signal);
    if (nav.gesture == GESTURE_NONE || !ui->canvas->compact) return false;
    const Menu menu = ui_menu(ui, page);
    const Rect aside = page_aside(ui->canvas, &menu);
    if (menu.count == 0 || ui->canvas->stacked - PAGE_GAP <= aside.height || !rect_holds(aside, nav.x, nav.y))
        return false;
    scroll_follow(&page->cards, nav);
    return nav.gesture == GESTURE_SCROLL;
}

void ui_signal(Ui *ui, Signal signal)
{
    Page *page = ui_top(ui);
    if (is_guarded(ui, page, signal) || ui->canvas->scale == 0 || scroll_cards(ui, page, signal)) return;
    if (signal.kind == SIGNAL_CLICK) signal = ui_target_signal(ui, signal);
    if (page->screen->intercept && page->screen->intercept(ui, page, signal)) return;
    const Menu menu = ui_menu(ui, page);
    const Outcome outcome = ui_navigate(ui, &menu, &page->focus, signal);
    if (outcome.kind != OUTCOME_NONE)
        page->screen->act(ui, page, outcome);
    else if (page->screen->is_popup && (signal.kind == SIGNAL_CLICK || signal.kind == SIGNAL_RIGHT_CLICK))
        ui_pop(ui);
}

bool ui_work_camera(Ui *ui, Signal signal)
{
    Viewer *viewer = ui_viewer(ui);
    switch (signal.kind) {
    case SIGNAL_CAMERA:
        viewer_next_angle(viewer);
        toast_show(ui->toast,
                   viewer->scene_state.viewing.angle == ANGLE_ORBIT && signal.device != TOUCH_SCREEN
                       ? tr("Camera: %s (drag with the right button, or use the right stick)")
                       : tr("Camera: %s"),
                   framing_angle_name(viewer->frame.game, viewer->scene_state.viewing.angle));
        return true;
    case SIGNAL_INSET: viewer_next_inset(viewer); return true;
    case SIGNAL_LEGEND: ui->hides_legend = !ui->hides_legend; return true;
    case SIGNAL_SCROLL:
    case SIGNAL_SLIDE:
        if (ui->devices->pointer.y > BELOW_SCENE) return false;
        /* fall through */
    case SIGNAL_DRAG: viewer_turn_orbit(viewer, signal.x * DRAG_TURNING, signal.y * DRAG_TURNING); return true;
    default: return false;
    }
}
