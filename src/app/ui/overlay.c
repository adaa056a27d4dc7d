#include "app/ui/overlay.h"

#include "app/ui/match_buttons.h"
#include "app/ui/touch_controls.h"
#include "app/ui/widgets.h"
#include "engine/hud/parts.h"
#include "engine/ui/paragraph.h"

#include <string.h>

static const double FADE_SECONDS = 0.35; /* seconds */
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

/* On an upright phone the rows are at the bottom, and the heading is on a band. */
static void draw_upright_scrim(DrawList *list, const Menu *menu)
{
    enum { STEPS = 24, STEP = 5 };
    const double top = menu->y + 40 - STEPS * STEP;
    draw_box(list, (Rect){0, 0, list->width, page_body(list).y}, 0, colour_fade(COLOUR_INK, 0.7));
    for (int step = 0; step <= STEPS; step++)
        draw_box(list, (Rect){0, top + step * STEP, list->width, step < STEPS ? STEP : list->height}, 0,
                 colour_fade(COLOUR_INK, 0.8 * ease(step, 0, STEPS)));
}

/* What is said of the row in focus. It may be empty. */
static const char *about_of(const Ui *ui, const Page *page, const Menu *menu)
{
    const Row *row = &menu->rows[clamp_int(page->focus.row, 0, menu->count - 1)];
    if (menu->previews && row->opens && devices_on_touch(ui->devices)) return tr("Tap it again to choose it");
    return row->about ? row->about : "";
}

static void draw_footer(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    const Row *row = &menu->rows[min_int(page->focus.row, menu->count - 1)];
    const bool steps = row->value[0] && !row->opens, pauses = page->screen->is_pause;
    const bool is_private = *menu->accept_key;
    const Prompt prompts[] = {
        {is_private ? menu->move_keys : page_key_for(ui, SIGNAL_UP), tr("Move")},
        {is_private ? menu->accept_key : page_key_for(ui, steps ? SIGNAL_LEFT : SIGNAL_ACCEPT),
         steps ? tr("Change") : tr("Select")},
        {page_key_for(ui, pauses ? SIGNAL_START : SIGNAL_BACK), pauses ? tr("Resume") : tr("Back")},
    };
    if (!page_has_buttons(ui))
        prompts_draw(list, PAGE_LEFT, list->height - 32, menu->width + PAGE_MARGIN, prompts,
                     COUNT_OF(prompts) - page->screen->is_first);
    draw_text(list, PAGE_LEFT, list->height - 68, (TextStyle){11, COLOUR_MUTED, .max_width = menu->width + 20}, "%s",
              about_of(ui, page, menu));
}

/* The screen's cards, and last the words about the row in focus, which are at the foot while there is room. */
static void draw_stack(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    static const double PADDING = 12;
    const Rect aside = page_aside(list, menu);
    const TextStyle style = {12, HEX(0xd5dbee), .max_width = aside.width - 2 * PADDING};
    const Rect text = paragraph_measure(style, about_of(ui, page, menu));
    list->clip = aside;
    list->stacked = -page->cards.offset;
    page->screen->draw(ui, page, list, menu);
    if (text.height > 0) {
        Rect box = page_stack(list, menu, text.height + PADDING);
        box.y = max(box.y, aside.y + aside.height - box.height);
        draw_box(list, (Rect){box.x, box.y, text.width + 2.5 * PADDING, box.height}, 8, colour_fade(COLOUR_INK, 0.86));
        paragraph_draw(list, box.x + PADDING, box.y + PADDING / 2, style, about_of(ui, page, menu));
    }
    list->clip = (Rect){0};
    list->stacked += page->cards.offset;
    scroll_draw_bar(list, &page->cards, (Rect){aside.x + aside.width + 4, aside.y, 5, aside.height},
                    list->stacked - PAGE_GAP - aside.height, COLOUR_MUTED);
}

static void draw_page(const Ui *ui, const Page *page, DrawList *list)
{
    const double entry = 1 - square(1 - ramp(page->age, 0, PAGE_ENTRY));
    Menu menu = ui_menu(ui, page);
    const bool has_rows = !page->screen->is_popup && menu.count > 0;
    if (has_rows) {
        list->opacity = ui->depth == 1 && !flow_is_in_menus(ui->flow) ? entry : 1;
        if (draw_list_is_upright(list))
            draw_upright_scrim(list, &menu);
        else
            draw_scrim(list);
        if (!list->compact) draw_footer(ui, page, list, &menu);
        menu.x -= 36 * (1 - entry);
    }
    list->opacity = entry;
    (has_rows && list->compact ? draw_stack : page->screen->draw)(ui, page, list, &menu);
    if (menu.count > 0) menu_draw(list, &menu, &page->focus);
    list->opacity = 1;
    if (page_has_buttons(ui) && !page->screen->is_first && !page->screen->is_popup) page_draw_back_button(list);
}

static void draw_waiting(const Ui *ui, DrawList *list)
{
    const int seat = ui->flow->online ? ui->flow->connection.awaited : NO_SEAT;
    if (seat == NO_SEAT) return;
    const Rect card = rect_centred(list->width / 2, list->height / 2, 440, 104);
    TextStyle style = {24, COLOUR_WHITE, ALIGN_CENTRE, .italic = true, .max_width = card.width - 40};
    draw_box(list, card, 14, colour_fade(COLOUR_INK, 0.9));
    draw_text(list, list->width / 2, card.y + 36, style, tr("Waiting for player"));
    style.size = 15;
    style.colour = theme_kit_colour(frame_kit(&ui->flow->live.play.now, seat));
    draw_text(list, list->width / 2, card.y + 74, style, "%s", ui->flow->live.play.match_info.seats[seat].name);
}

/* Fills in the player's own keys. */
static Phrase hint_for(GameId game, const char *hint, const SeatLabels *labels)
{
    const char *const keys[][2] = {{"{move}", hud_move_label(game, labels)},
                                   {"{a}", labels->a},
                                   {"{b}", labels->b},
                                   {"{c}", labels->c},
                                   {"{d}", labels->d}};
    Phrase text = phrase_format("%s", hint);
    for (int i = 0; i < COUNT_OF(keys); i++)
        for (const char *place; (place = strstr(text.text, keys[i][0]));)
            text = phrase_format("%.*s[%s]%s", (int)(place - text.text), text.text, keys[i][1],
                                 place + strlen(keys[i][0]));
    return text;
}

/* An event's goal as it opens, its hint until the first star, and how its ghost is doing. */
static void draw_event_notes(const Flow *flow, DrawList *list)
{
    static const double GOAL_SECONDS = 7, PADDING = 10;
    const Frame *frame = &flow->live.viewer.frame;
    const TourEvent *event = &flow->tour.event;
    SeatLabels labels[MAX_SEATS];
    live_match_list_labels(&flow->live, labels);
    const Hud hud = viewer_hud(&flow->live.viewer, (Hud){.labels = labels});
    const bool needs_hint = event->hint && labels[0].human && (frame_stars(frame) == 0 || frame->time < GOAL_SECONDS);
    const Phrase notes[] = {phrase_format("%s", frame->time < GOAL_SECONDS || needs_hint ? tr(event->goal) : ""),
                            hint_for(frame->game, needs_hint ? tr(event->hint) : "", labels),
                            flow->tour.ghost ? phrase_format(tr("Ghost: %d"), flow->tour.ghost->frame.progress)
                                             : (Phrase){""}};
    for (int i = 0; i < COUNT_OF(notes) && frame->phase != PHASE_OVER; i++) {
        const TextStyle style = {13, i == 0 ? COLOUR_GOLD : COLOUR_WHITE,
                                 .max_width = (draw_list_is_upright(list) ? 0.56 : 0.24) * list->width};
        const Rect size = paragraph_measure(style, notes[i].text);
        if (!*notes[i].text) continue;
        const double width = 1.04 * size.width + 2 * PADDING; /* text may be rounded up to whole pixels */
        const Rect box = placement_find(
            list, &hud, (Rect){i < 2 ? 16 : list->width - width - 16, 110 + 60 * i, width, size.height + PADDING});
        if (!placement_is_clear(list, &hud, box)) continue; /* a close-up leaves no room */
        draw_box(list, box, 10, colour_fade(COLOUR_INK, 0.86));
        draw_outline(list, box, 10, 1.5, colour_fade(i < 2 ? COLOUR_GOLD : COLOUR_ICE, 0.7));
        paragraph_draw(list, box.x + PADDING, box.y + PADDING / 2, style, notes[i].text);
    }
}

/* A small window is given the page of larger text too, or as much of it as it needs to be read. */
void overlay_begin(DrawList *list, Size size, bool large_text)
{
    draw_list_begin(list, size.width, size.height);
    draw_list_magnify(list, large_text ? LARGER_TEXT : clamp(LEGIBLE_SCALE / list->scale, 1, LARGER_TEXT));
}

void overlay_animate(Ui *ui, double seconds)
{
    const Screen *screen = ui_screen(ui);
    page_fit_screen(ui->canvas, window_density(), ui->devices->all[TOUCH_SCREEN].connected,
                    settings_whole(&ui->saves->settings, SETTING_LARGE_TEXT));
    ui->fade = approach(ui->fade, 0, max(seconds, TICK_SECONDS) / FADE_SECONDS);
    if (ui->needs_fade || (ui->flow->venue_changed && !screen->arrange)) ui->fade = 1;
    ui->needs_fade = ui->flow->venue_changed = false;
    toast_update(ui->toast, seconds);
    Pane *inset = &ui_viewer(ui)->panes[1];
    if (ui->canvas->compact && inset->minor)
        inset->area.y = max(inset->area.y, (scoreboard_bottom(ui->canvas) - 28) / ui->canvas->height);
    if (ui->depth == 0) return;

    Page *page = ui_top(ui);
    const Menu menu = ui_menu(ui, page);
    page->age += seconds;
    menu_update(&menu, &page->focus, seconds);
    scroll_update(&page->cards, ui->canvas->stacked - PAGE_GAP - page_aside(ui->canvas, &menu).height, seconds);
    if (screen->animate) screen->animate(ui, page, seconds);
    if (!screen->arrange) return;
    const MenuSceneLayout layout = screen->arrange(ui, page);
    menu_scene_animate(&ui->scene, &layout, ui->canvas, seconds);
}

void overlay_draw(const Ui *ui, DrawList *list)
{
    const LiveMatch *live = &ui->flow->live;
    const Viewer *viewer = ui_viewer(ui);
    const bool playing = ui->flow->state == STATE_PLAYING;
    list->target_count = 0;
    draw_box(list, (Rect){0, 0, list->width, list->height}, 0, colour_fade(COLOUR_INK, ease(ui->fade, 0, 1)));
    if (playing) {
        viewer_draw_pane_edges(viewer, list);
        touch_controls_draw(ui, list);
        if (ui->devices->all[TOUCH_SCREEN].last_used > 0 && (devices_on_touch(ui->devices) || list->target_count > 0))
            match_buttons_draw_for_finger(list);
        live_match_draw_hud(live, !ui->hides_legend, list);
        if (ui->flow->in_tour) draw_event_notes(ui->flow, list);
        if (devices_show_pointer(ui->devices)) match_buttons_draw_for_mouse(list, ui->devices->pointer);
        draw_waiting(ui, list);
    } else if (!ui_screen(ui)->arrange && !ui_screen(ui)->viewer && viewer->scene_state.panes[0].first_person) {
        hud_draw_blank(list, viewer->frame.game);
    }
    if (ui->depth > 0) draw_page(ui, &ui->pages[ui->depth - 1], list);
    toast_draw(list, ui->toast, playing ? list->height * 0.39 : draw_list_is_upright(list) ? page_body(list).y : 16);
}
