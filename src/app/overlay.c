#include "app/overlay.h"

#include "app/flow.h"
#include "ui/font.h"
#include "ui/prompt.h"

static const double CURTAIN_FALL = 0.35; /* seconds */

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

static void draw_footer(const App *app, DrawList *list, bool changes)
{
    const int device = devices_latest(&app->devices, ~0U);
    const bool pad = device >= FIRST_PAD;
    const Prompt prompts[] = {
        {pad ? "Stick" : "↑ ↓", "Move"},
        changes ? (Prompt){pad ? "Stick" : "← →", "Change"}
                : (Prompt){pad ? devices_label(&app->devices, device, CONTROL_A) : "Enter", "Select"},
        {pad ? devices_label(&app->devices, device, CONTROL_C) : "Esc", "Back"},
    };
    const bool first_page = app->pages[app->depth - 1].screen == &TITLE_SCREEN;
    prompts_draw(list, SCREEN_LEFT, list->height - 36, prompts, COUNT_OF(prompts) - first_page);
}

static void draw_page(App *app, DrawList *list, double seconds)
{
    Page *page = &app->pages[app->depth - 1];
    page->age += seconds;
    const double entry = 1 - square(1 - ramp(page->age, 0, PAGE_ENTRY));
    const bool over_match = app->depth == 1 && page->screen != &TITLE_SCREEN;
    Menu menu = screen_menu(page->screen, app);
    if (page->screen->popup_width == 0) {
        list->opacity = over_match ? entry : 1;
        draw_scrim(list);
        draw_footer(app, list, menu.rows[(int)lesser(page->focus.row, menu.count - 1)].value[0]);
        menu.x -= 36 * (1 - entry);
    }
    list->opacity = entry;
    page->screen->draw(app, list, &menu);
    menu_draw(list, &menu, &page->focus, seconds);
    list->opacity = 1;
}

static void draw_toast(DrawList *list, const Toast *toast)
{
    const TextStyle style = {12, COLOUR_WHITE, ALIGN_CENTRE, .max_width = list->width - 120};
    const double x = list->width / 2, y = list->height - 104;
    list->opacity = ramp(toast->seconds_left, 0, 0.25);
    draw_box(list,
             rect_centred(x, y, lesser(font_text_width(toast->phrase.text, style.size), style.max_width) + 40, 36), 18,
             colour_fade(COLOUR_PANEL, 0.94));
    draw_text(list, x, y, style, "%s", toast->phrase.text);
}

void overlay_draw(App *app, Size size, double seconds)
{
    DrawList *list = &app->overlay;
    draw_list_begin(list, size.width, size.height);
    draw_box(list, (Rect){0, 0, list->width, list->height}, 0, colour_fade(COLOUR_INK, ease(app->curtain, 0, 1)));
    show_draw_pane_edges(&app->show, list);
    app->curtain = approach(app->curtain, 0, greater(seconds, TICK_SECONDS) / CURTAIN_FALL);

    if (flow_is_playing(app))
        show_draw_hud(&app->show, &app->devices, app->legend, list);
    else if (app->show.stage.panes[0].first_person)
        panel_draw(list, &app->show.frame, 0, 0); /* no camera draws that corner */
    if (app->depth > 0) draw_page(app, list, seconds);
    app->toast.seconds_left = approach(app->toast.seconds_left, 0, seconds);
    draw_toast(list, &app->toast);
}
