#include "app/screens/overlay.h"

#include "app/flow.h"

static const double CURTAIN_FALL = 0.35; /* seconds */
static const double LARGER_TEXT = 1.2;

/* Darkens the left of the picture, where the pages are. The curve is drawn as straight pieces. */
static void draw_scrim(DrawList *list)
{
    static const struct {
        double x, opacity;
    } STOPS[] = {{0, 0.9}, {330, 0.8}, {470, 0.56}, {590, 0.22}, {670, 0.06}, {740, 0}};
    for (int i = 1; i < COUNT_OF(STOPS); i++)
        draw_shade(list, (Rect){STOPS[i - 1].x, 0, STOPS[i].x - STOPS[i - 1].x, list->height},
                   colour_fade(COLOUR_INK, STOPS[i - 1].opacity), colour_fade(COLOUR_INK, STOPS[i].opacity));
}

static void draw_footer(const App *app, const Page *page, DrawList *list, const Menu *menu)
{
    const Row *row = &menu->rows[min_int(page->focus.row, menu->count - 1)];
    const bool steps = row->value[0] && !row->opens, pauses = page->screen == &PAUSE_SCREEN;
    const Prompt prompts[] = {
        {screen_key_for(app, SIGNAL_UP), "Move"},
        {screen_key_for(app, steps ? SIGNAL_LEFT : SIGNAL_ACCEPT), steps ? "Change" : "Select"},
        {screen_key_for(app, pauses ? SIGNAL_START : SIGNAL_BACK), pauses ? "Resume" : "Back"},
    };
    screen_draw_footer(list, prompts, COUNT_OF(prompts) - (page->screen == &TITLE_SCREEN));
    if (row->about)
        draw_text(list, SCREEN_LEFT, list->height - 68, (TextStyle){11, COLOUR_MUTED, .max_width = menu->width + 20},
                  "%s", row->about);
}

static void draw_page(App *app, DrawList *list, double seconds)
{
    Page *page = flow_top(app);
    page->age += seconds;
    const double entry = 1 - square(1 - ramp(page->age, 0, PAGE_ENTRY));
    const bool over_match = app->depth == 1 && page->screen != &TITLE_SCREEN;
    Menu menu = screen_menu(app, page);
    if (page->screen->popup_width == 0 && menu.count > 0) {
        list->opacity = over_match ? entry : 1;
        draw_scrim(list);
        draw_footer(app, page, list, &menu);
        menu.x -= 36 * (1 - entry);
    }
    list->opacity = entry;
    page->screen->draw(app, page, list, &menu, seconds);
    if (menu.count > 0) menu_draw(list, &menu, &page->focus, seconds);
    list->opacity = 1;
}

static void draw_waiting(const App *app, DrawList *list)
{
    const int seat = app->online ? app->online_form.awaited : NO_SEAT;
    if (seat == NO_SEAT) return;
    const Rect card = rect_centred(list->width / 2, list->height / 2, 440, 104);
    TextStyle style = {24, COLOUR_WHITE, ALIGN_CENTRE, .italic = true, .max_width = card.width - 40};
    draw_box(list, card, 14, colour_fade(COLOUR_INK, 0.9));
    draw_text(list, list->width / 2, card.y + 36, style, "Waiting for player");
    style.size = 15;
    style.colour = theme_kit_colour(frame_kit(&app->live.play.now, seat));
    draw_text(list, list->width / 2, card.y + 74, style, "%s", app->live.play.match_info.seats[seat].name);
}

void overlay_draw(App *app, Size size, double seconds)
{
    DrawList *list = &app->overlay;
    const bool match_is_seen = app->depth == 0 || (!flow_top(app)->screen->arrange && !flow_top(app)->screen->viewer);
    draw_list_begin(list, size.width, size.height);
    /* A small window is given the page of larger text too, or as much of it as it needs to be read. */
    const bool large = settings_whole(&app->settings, SETTING_LARGE_TEXT);
    draw_list_magnify(list, large ? LARGER_TEXT : clamp(LEGIBLE_SCALE / list->scale, 1, LARGER_TEXT));
    draw_box(list, (Rect){0, 0, list->width, list->height}, 0, colour_fade(COLOUR_INK, ease(app->curtain, 0, 1)));
    app->curtain = approach(app->curtain, 0, max(seconds, TICK_SECONDS) / CURTAIN_FALL);

    if (flow_is_playing(app)) {
        viewer_draw_pane_edges(&app->live.viewer, list);
        live_match_draw_hud(&app->live, app->legend, list);
        draw_waiting(app, list);
    } else if (match_is_seen && app->live.viewer.stage.panes[0].first_person) {
        panel_draw_blank(list); /* no camera draws that corner */
    }
    if (app->depth > 0) draw_page(app, list, seconds);
    toast_draw(list, &app->toast, flow_is_playing(app) ? list->height * 0.39 : 16, seconds);
}
