#include "engine/ui/menu.h"

#include "engine/base/scalar.h"
#include "engine/ui/font.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

static const double CARD_HEIGHT = 62, LOWEST_CARD = 50, LOWEST_ROW = 32, GAP = 6, MARGIN = 22, INDENT = 28;
static const double VALUE_SHARE = 0.46;     /* of a row's width, between and including the arrows */
static const double TRACK_INSET = 24;       /* from each end of that to a slider's track */
static const double FOCUS_SHIFT = 1.0 / 42; /* to the right, as a share of the width */
static const double SCROLL_BAR_OFFSET = 18, WRAPPED_LINE = 22, CAPTION_END = 12;

Row *menu_add_button(Menu *menu, int id, const char *label)
{
    assert(menu->count < MAX_ROWS);
    Row *row = &menu->rows[menu->count++];
    *row = (Row){id, .accent = menu->accent};
    text_append(row->label, sizeof row->label, label);
    return row;
}

Row *menu_add_choice(Menu *menu, int id, const char *label, const char *format, ...)
{
    Row *row = menu_add_button(menu, id, label);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(row->value, sizeof row->value, format, arguments);
    va_end(arguments);
    return row;
}

/* The first row of its line, and of the line after. */
static int line_of(const Menu *menu, int row)
{
    return row - menu->rows[row].beside;
}

static int next_line(const Menu *menu, int row)
{
    return row + 1 + (row + 1 < menu->count && menu->rows[row + 1].beside);
}

/* A card's text is to the right of its picture, which is square on a phone. */
static double card_text_x(const Menu *menu, const Row *row, double height)
{
    return MARGIN + (*row->picture ? (menu->compact ? 0.9 : 1.6) * (min(height, CARD_HEIGHT) - 4) + 2 : 0);
}

/* If one must, every card has room to. */
static bool captions_wrap(const Menu *menu)
{
    for (const Row *row = menu->rows; row < menu->rows + menu->count && menu->compact; row++)
        if (row->caption && font_text_width(row->caption, LEGIBLE_SIZE) >
                                menu->width - card_text_x(menu, row, CARD_HEIGHT) - CAPTION_END)
            return true;
    return false;
}

/* Rows are made lower until they fit, and then cards too if that is enough. */
static double row_height(const Menu *menu, int row)
{
    int cards = 0, lines = 0;
    for (int i = 0; i < menu->count; i = next_line(menu, i), lines++)
        cards += menu->rows[i].caption != NULL;
    const double room = menu->height - (lines - 1) * GAP, lowest = max(LOWEST_ROW, menu->tap_size);
    if (!menu->rows[row].caption)
        return max(min(menu->row_height, floor((room - cards * CARD_HEIGHT) / (lines - cards))), lowest);
    const double share = floor((room - (lines - cards) * lowest) / cards);
    return max(share < LOWEST_CARD ? CARD_HEIGHT : min(share, CARD_HEIGHT), menu->tap_size) +
           captions_wrap(menu) * WRAPPED_LINE;
}

typedef struct {
    Rect rows[MAX_ROWS]; /* before any scrolling */
    double length;
    Rect view;       /* in which they scroll */
    double overflow; /* how far */
    int pinned;      /* the first row that does not, or `count` */
} Places;

/* In a menu that scrolls the last line, which is the way out, stays in view. */
static Places places_of(const Menu *menu)
{
    Places places = {.length = -GAP, .view = {menu->x, menu->y, menu->width, menu->height}, .pinned = menu->count};
    for (int row = 0; row < menu->count; row++) {
        const double indent = menu->rows[row].indented ? INDENT : 0;
        Rect *rect = &places.rows[row];
        *rect = (Rect){menu->x + indent, menu->y + places.length + GAP, menu->width - indent, row_height(menu, row)};
        if (next_line(menu, row) - line_of(menu, row) > 1) rect->width = rect->width / 2 - GAP;
        if (menu->rows[row].beside) rect->x += menu->width - rect->width;
        if (next_line(menu, row) == row + 1) places.length += GAP + rect->height;
    }
    places.overflow = places.length - menu->height;
    if (places.overflow < 0.5 || menu->compact) return places;
    places.pinned = line_of(menu, menu->count - 1);
    places.view.height -= places.rows[places.pinned].height + GAP;
    return places;
}

Rect menu_row_rect(const Menu *menu, int row)
{
    return places_of(menu).rows[row];
}

double menu_length(const Menu *menu)
{
    return places_of(menu).length;
}

static Rect place_of(const Places *places, const Focus *focus, int row)
{
    Rect rect = places->rows[row];
    rect.y -= row >= places->pinned ? places->overflow : focus->scroll.offset;
    return rect;
}

/* Keeps the focus on its row, and scrolls no more than it must to show that. */
static void follow_focus(const Menu *menu, const Places *places, Focus *focus)
{
    const bool is_displaced = focus->row != NO_ROW && focus->row == focus->last_row - 1 &&
                              (focus->row >= menu->count || menu->rows[focus->row].id != focus->id);
    for (int row = 0; row < menu->count && is_displaced; row++)
        if (menu->rows[row].id == focus->id) focus->row = row;
    focus->row = min_int(focus->row, menu->count - 1);
    focus->last_row = focus->row + 1;
    if (focus->row != NO_ROW) focus->id = menu->rows[focus->row].id;
    if (focus->row != NO_ROW && focus->row < places->pinned && !focus->roams) {
        const Rect rect = places->rows[focus->row];
        focus->scroll.speed = 0;
        focus->scroll.offset =
            min(max(focus->scroll.offset, rect.y + rect.height - menu->y - places->view.height), rect.y - menu->y);
    }
    focus->scroll.offset = clamp(focus->scroll.offset, 0, max(places->overflow, 0));
}

/* A value that could not be read in its share takes what its label can spare. */
static double value_width(const Menu *menu, const Row *row)
{
    if (!*row->label) return menu->width - MARGIN;
    const double needed = font_text_width(row->value, LEGIBLE_SIZE) + 38;
    const double spare = menu->width - font_text_width(row->label, LEGIBLE_SIZE) - 3 * MARGIN - INDENT;
    return max(VALUE_SHARE * menu->width, min(needed, spare));
}

static double value_centre(const Menu *menu, const Row *row, Rect rect)
{
    return rect.x + rect.width - MARGIN / 2 - value_width(menu, row) / 2;
}

static Outcome activate(const Menu *menu, int row, int step)
{
    return (Outcome){menu->rows[row].value[0] ? OUTCOME_CHANGED : OUTCOME_CHOSEN, menu->rows[row].id, step};
}

static Outcome choose(const Menu *menu, int row)
{
    return menu->rows[row].starts ? (Outcome){OUTCOME_CHOSEN, menu->rows[row].id, 1} : activate(menu, row, 1);
}

static Outcome move_focus(const Menu *menu, Focus *focus, int row)
{
    const bool moved = row != focus->row;
    focus->row = row;
    focus->last_row = row + 1;
    focus->id = menu->rows[row].id;
    focus->roams = false;
    return (Outcome){moved ? OUTCOME_MOVED : OUTCOME_NONE, menu->rows[row].id, 0};
}

static Outcome move_to_line(const Menu *menu, Focus *focus, int line, int column)
{
    return move_focus(menu, focus, min_int(line + column, next_line(menu, line) - 1));
}

/* Where the pointer is along the slider of the row in focus: 0 and 1 are the ends of its track. */
static double along_track(const Menu *menu, const Focus *focus, Nav nav)
{
    const Row *row = &menu->rows[focus->row];
    const double centre = value_centre(menu, row, menu_row_rect(menu, focus->row)) + FOCUS_SHIFT * menu->width;
    return 0.5 + (nav.x - centre) / (value_width(menu, row) - 2 * TRACK_INSET);
}

static Outcome slide(const Menu *menu, const Focus *focus, Nav nav)
{
    const Row *row = &menu->rows[focus->row];
    const int steps = (int)round((clamp(along_track(menu, focus, nav), 0, 1) - row->slider) / row->slider_step);
    return steps == 0 ? (Outcome){.kind = OUTCOME_NONE} : activate(menu, focus->row, steps);
}

/* A click on a slider's label only chooses its row. A finger steps by either half of a value, and slides by a drag. */
static Outcome click(const Menu *menu, Focus *focus, Nav nav, Outcome moved)
{
    const Row *row = &menu->rows[focus->row];
    const double along = along_track(menu, focus, nav);
    const bool taps = nav.gesture == GESTURE_TAP;
    if (taps && menu->previews && row->opens && moved.kind == OUTCOME_MOVED) return moved;
    if (along < -0.4 || row->opens) return row->has_slider ? moved : choose(menu, focus->row);
    if (taps || !row->has_slider) return activate(menu, focus->row, along < (taps ? 0.5 : 0.2) ? -1 : 1);
    focus->sliding = fabs(along - 0.5) < 0.54;
    return focus->sliding ? slide(menu, focus, nav) : activate(menu, focus->row, along < 0 ? -1 : 1);
}

static Outcome point(const Menu *menu, const Places *places, Focus *focus, Nav nav)
{
    const Rect scroll_bar = {menu->x - 2 * SCROLL_BAR_OFFSET, menu->y, 2 * SCROLL_BAR_OFFSET, places->view.height};
    if (nav.kind != NAV_POINT && nav.gesture == GESTURE_NONE && places->overflow > 0 &&
        rect_holds(scroll_bar, nav.x, nav.y))
        return move_focus(menu, focus, (int)((nav.y - menu->y) / scroll_bar.height * places->pinned));
    for (int row = 0; row < menu->count && !(nav.gesture == GESTURE_TAP && focus->scroll.caught); row++) {
        const bool in_view = row >= places->pinned || rect_holds(places->view, nav.x, nav.y);
        if (!in_view || !rect_holds(place_of(places, focus, row), nav.x, nav.y)) continue;
        if (nav.gesture == GESTURE_SLIDE && !menu->rows[row].has_slider) break;
        const Outcome moved = move_focus(menu, focus, row);
        focus->sliding = nav.gesture == GESTURE_SLIDE && along_track(menu, focus, nav) > -0.3;
        return nav.kind == NAV_CLICK ? click(menu, focus, nav, moved)
               : focus->sliding      ? slide(menu, focus, nav)
                                     : moved;
    }
    return (Outcome){.kind = OUTCOME_NONE};
}

Outcome menu_navigate(const Menu *menu, Focus *focus, Nav nav)
{
    assert(menu->count > 0);
    const Places places = places_of(menu);
    follow_focus(menu, &places, focus);
    scroll_follow(&focus->scroll, nav);
    const int row = focus->row == NO_ROW ? 0 : focus->row;
    const int line = line_of(menu, row);
    focus->roams |= nav.gesture == GESTURE_SCROLL;
    focus->sliding &= nav.kind == NAV_DRAG || (nav.kind == NAV_NONE && nav.gesture == GESTURE_NONE);
    switch (nav.kind) {
    case NAV_UP: return move_to_line(menu, focus, line_of(menu, (line + menu->count - 1) % menu->count), row - line);
    case NAV_DOWN: return move_to_line(menu, focus, next_line(menu, row) % menu->count, row - line);
    case NAV_LEFT:
    case NAV_RIGHT:
        if (menu->rows[row].value[0] && !menu->rows[row].opens)
            return activate(menu, row, nav.kind == NAV_LEFT ? -1 : 1);
        return move_to_line(menu, focus, line, nav.kind == NAV_RIGHT);
    case NAV_ACCEPT: return choose(menu, row);
    case NAV_BACK: return (Outcome){OUTCOME_BACK, menu->rows[row].id, 0};
    case NAV_DRAG: return focus->sliding ? slide(menu, focus, nav) : point(menu, &places, focus, nav);
    case NAV_POINT:
    case NAV_CLICK: return point(menu, &places, focus, nav);
    case NAV_NONE: break;
    }
    return (Outcome){.kind = OUTCOME_NONE};
}

static void draw_value(DrawList *list, const Menu *menu, const Row *row, Rect rect, TextStyle style, double glow)
{
    const double x = value_centre(menu, row, rect), y = rect.y + rect.height / 2,
                 arrow = value_width(menu, row) / 2 - 8;
    style.align = ALIGN_CENTRE;
    style.italic = false;
    if (row->shines) style.colour = colour_mix(COLOUR_GOLD, COLOUR_INK, glow);
    style.max_width = 2 * arrow - 20;
    draw_text(list, x, row->has_slider ? y - 4 : y, style, "%s", row->value);
    if (row->opens) return;
    const double track = value_width(menu, row) - 2 * TRACK_INSET;
    for (int filled = 0; filled < 2 && row->has_slider; filled++)
        draw_box(list, (Rect){x - track / 2, y + 8, track * (filled ? row->slider : 1), 4}, 2,
                 colour_fade(style.colour, filled ? 1 : 0.25));
    style.colour = colour_fade(style.colour, lerp(menu->tap_size > 0 ? 0.7 : 0.35, 1, glow));
    style.max_width = 0;
    if (menu->tap_size > 0) style.size *= 1.5;
    draw_text(list, x - arrow, y, style, "‹");
    draw_text(list, x + arrow, y, style, "›");
}

static void draw_row(DrawList *list, const Menu *menu, const Row *row, Rect rect, double glow)
{
    rect.x += FOCUS_SHIFT * menu->width * glow;
    draw_plate(list, rect, colour_mix(colour_fade(COLOUR_PANEL, 0.88), row->accent, glow));

    const Colour ink = colour_mix(COLOUR_WHITE, COLOUR_INK, glow);
    double x = rect.x + MARGIN;
    const double y = rect.y + rect.height / 2;
    if (row->has_badge) {
        draw_badge(list, row->badge, x + 8, y, 9, 0, colour_mix(row->accent, COLOUR_INK, glow));
        x += 28;
    }
    if (row->caption) {
        const double extra = captions_wrap(menu) * WRAPPED_LINE, height = rect.height - extra;
        x += card_text_x(menu, row, height) - MARGIN;
        const double room = rect.x + rect.width - x - CAPTION_END;
        draw_plate(list, (Rect){rect.x, rect.y, 10, rect.height}, row->accent);
        if (*row->picture)
            draw_picture(list, (Rect){rect.x + 18, rect.y + 2, x - rect.x - MARGIN - 2, rect.height - 4}, row->picture,
                         COLOUR_WHITE);
        draw_text(list, x + 10, rect.y + 0.33 * height,
                  (TextStyle){0.35 * height, ink, .italic = true, .max_width = room - 10}, "%s", row->label);
        draw_text(list, x + 5, rect.y + 0.76 * height + extra / 2,
                  (TextStyle){11, colour_mix(COLOUR_MUTED, COLOUR_INK, glow), .max_width = room, .wraps = true}, "%s",
                  row->caption);
        return;
    }
    const double room = rect.x + rect.width - x - (row->value[0] ? value_width(menu, row) + MARGIN / 2 : MARGIN);
    const TextStyle style = {min(rect.height * 0.38, 15), ink, .italic = !row->value[0], .max_width = room,
                             .wraps = true};
    if (*row->label) draw_text(list, x, y, style, "%s", row->label);
    if (row->value[0]) draw_value(list, menu, row, rect, style, glow);
}

void menu_update(const Menu *menu, Focus *focus, double seconds)
{
    if (menu->count == 0) return;
    const Places places = places_of(menu);
    scroll_update(&focus->scroll, places.overflow, seconds);
    follow_focus(menu, &places, focus);
    for (int row = 0; row < menu->count; row++)
        focus->glow[row] = (float)approach(focus->glow[row], row == focus->row, seconds / 0.09);
}

void menu_draw(DrawList *list, const Menu *menu, const Focus *focus)
{
    const Places places = places_of(menu);
    for (int row = 0; row < menu->count; row++) {
        list->clip = row < places.pinned && places.overflow > 0 ? places.view : (Rect){0};
        draw_row(list, menu, &menu->rows[row], place_of(&places, focus, row), ease(focus->glow[row], 0, 1));
        draw_target(list, place_of(&places, focus, row), NO_COMMAND, row);
    }
    list->clip = (Rect){0};
    scroll_draw_bar(list, &focus->scroll, (Rect){menu->x - SCROLL_BAR_OFFSET, menu->y, 5, places.view.height},
                    places.overflow, menu->accent);
}
