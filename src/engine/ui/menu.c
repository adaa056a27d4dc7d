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
static const double SCROLL_BAR_OFFSET = 18;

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

/* Rows are made lower until they fit, and then cards too if that is enough. */
static double row_height(const Menu *menu, int row)
{
    int cards = 0, lines = 0;
    for (int i = 0; i < menu->count; i = next_line(menu, i), lines++)
        cards += menu->rows[i].caption != NULL;
    const double room = menu->height - (lines - 1) * GAP;
    if (!menu->rows[row].caption)
        return min(menu->row_height, max(floor((room - cards * CARD_HEIGHT) / (lines - cards)), LOWEST_ROW));
    const double share = floor((room - (lines - cards) * LOWEST_ROW) / cards);
    return share < LOWEST_CARD ? CARD_HEIGHT : min(share, CARD_HEIGHT);
}

static Rect rect_in_view(const Menu *menu, int first, int row)
{
    const double indent = menu->rows[row].indented ? INDENT : 0;
    Rect rect = {menu->x + indent, menu->y, menu->width - indent, row_height(menu, row)};
    for (int i = first; i < line_of(menu, row); i = next_line(menu, i))
        rect.y += row_height(menu, i) + GAP;
    if (next_line(menu, row) - line_of(menu, row) > 1) rect.width = rect.width / 2 - GAP;
    if (menu->rows[row].beside) rect.x += menu->width - rect.width;
    return rect;
}

Rect menu_row_rect(const Menu *menu, int row)
{
    return rect_in_view(menu, 0, row);
}

/* In a menu that scrolls the last line, which is the way out, stays in view. Returns its first row, or `count`. */
static int first_pinned(const Menu *menu)
{
    const Rect last = menu_row_rect(menu, menu->count - 1);
    return last.y + last.height > menu->y + menu->height + 0.01 ? line_of(menu, menu->count - 1) : menu->count;
}

/* One past the last scrolling row that fits. */
static int end_of_view(const Menu *menu, int first)
{
    const int pinned = first_pinned(menu);
    if (pinned == menu->count) return pinned;
    int end = next_line(menu, first);
    for (double used = row_height(menu, first) + GAP + row_height(menu, pinned); end < pinned;
         end = next_line(menu, end)) {
        used += GAP + row_height(menu, end);
        if (used > menu->height) break;
    }
    return end;
}

/* It has no height if the row is out of view. */
static Rect place_of(const Menu *menu, int first, int row)
{
    Rect rect = rect_in_view(menu, first, row);
    if (row >= first_pinned(menu))
        rect.y = menu->y + menu->height - rect.height;
    else if (row < first || row >= end_of_view(menu, first))
        rect.height = 0;
    return rect;
}

/* Scrolls no more than it must, so rows never move under the pointer. */
static void keep_in_view(const Menu *menu, Focus *focus)
{
    const int pinned = first_pinned(menu);
    if (focus->row >= menu->count) focus->row = menu->count - 1;
    focus->first = line_of(menu, clamp_int(focus->row, 0, focus->first));
    while (focus->first > 0 && end_of_view(menu, focus->first - 1) >= pinned)
        focus->first = line_of(menu, focus->first - 1);
    while (focus->row < pinned && focus->row >= end_of_view(menu, focus->first))
        focus->first = next_line(menu, focus->first);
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

static Outcome move_focus(const Menu *menu, Focus *focus, int row)
{
    const bool moved = row != focus->row;
    focus->row = row;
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

/* A click on a slider's label only chooses its row. */
static Outcome click(const Menu *menu, Focus *focus, Nav nav, Outcome moved)
{
    const double along = along_track(menu, focus, nav);
    if (!menu->rows[focus->row].has_slider) return activate(menu, focus->row, fabs(along + 0.1) < 0.3 ? -1 : 1);
    focus->sliding = fabs(along - 0.5) < 0.54;
    if (focus->sliding) return slide(menu, focus, nav);
    return along < -0.3 ? moved : activate(menu, focus->row, along < 0 ? -1 : 1);
}

static Outcome point(const Menu *menu, Focus *focus, Nav nav)
{
    const Rect scroll_bar = {menu->x - 2 * SCROLL_BAR_OFFSET, menu->y, 2 * SCROLL_BAR_OFFSET, menu->height};
    const int pinned = first_pinned(menu);
    if (nav.kind != NAV_POINT && pinned < menu->count && rect_holds(scroll_bar, nav.x, nav.y))
        return move_focus(menu, focus, (int)((nav.y - menu->y) / menu->height * pinned));
    for (int row = 0; row < menu->count; row++) {
        if (!rect_holds(place_of(menu, focus->first, row), nav.x, nav.y)) continue;
        const Outcome moved = move_focus(menu, focus, row);
        return nav.kind == NAV_CLICK ? click(menu, focus, nav, moved) : moved;
    }
    return (Outcome){.kind = OUTCOME_NONE};
}

Outcome menu_navigate(const Menu *menu, Focus *focus, Nav nav)
{
    assert(menu->count > 0);
    keep_in_view(menu, focus);
    const int row = focus->row == NO_ROW ? 0 : focus->row;
    const int line = line_of(menu, row);
    focus->sliding &= nav.kind == NAV_DRAG || nav.kind == NAV_NONE;
    switch (nav.kind) {
    case NAV_UP: return move_to_line(menu, focus, line_of(menu, (line + menu->count - 1) % menu->count), row - line);
    case NAV_DOWN: return move_to_line(menu, focus, next_line(menu, row) % menu->count, row - line);
    case NAV_LEFT:
    case NAV_RIGHT:
        if (menu->rows[row].value[0] && !menu->rows[row].opens)
            return activate(menu, row, nav.kind == NAV_LEFT ? -1 : 1);
        return move_to_line(menu, focus, line, nav.kind == NAV_RIGHT);
    case NAV_ACCEPT: return activate(menu, row, 1);
    case NAV_BACK: return (Outcome){OUTCOME_BACK, menu->rows[row].id, 0};
    case NAV_DRAG: return focus->sliding ? slide(menu, focus, nav) : point(menu, focus, nav);
    case NAV_POINT:
    case NAV_CLICK: return point(menu, focus, nav);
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
    style.colour = colour_fade(style.colour, lerp(0.35, 1, glow));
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
        const Rect picture = {rect.x + 18, rect.y + 2, *row->picture ? 1.6 * (rect.height - 4) : 0, rect.height - 4};
        x += *row->picture ? picture.width + 2 : 0;
        const double room = rect.x + rect.width - x - MARGIN;
        draw_plate(list, (Rect){rect.x, rect.y, 10, rect.height}, row->accent);
        if (*row->picture) draw_picture(list, picture, row->picture, COLOUR_WHITE);
        draw_text(list, x + 10, y - 0.17 * rect.height,
                  (TextStyle){0.35 * rect.height, ink, .italic = true, .max_width = room - 10}, "%s", row->label);
        draw_text(list, x + 5, y + 0.26 * rect.height,
                  (TextStyle){11, colour_mix(COLOUR_MUTED, COLOUR_INK, glow), .max_width = room}, "%s", row->caption);
        return;
    }
    const double room = rect.x + rect.width - x - (row->value[0] ? value_width(menu, row) + MARGIN / 2 : MARGIN);
    const TextStyle style = {min(rect.height * 0.38, 15), ink, .italic = !row->value[0], .max_width = room};
    if (*row->label) draw_text(list, x, y, style, "%s", row->label);
    if (row->value[0]) draw_value(list, menu, row, rect, style, glow);
}

void menu_update(const Menu *menu, Focus *focus, double seconds)
{
    if (menu->count > 0) keep_in_view(menu, focus);
    for (int row = 0; row < menu->count; row++)
        focus->glow[row] = (float)approach(focus->glow[row], row == focus->row, seconds / 0.09);
}

void menu_draw(DrawList *list, const Menu *menu, const Focus *focus)
{
    const int end = end_of_view(menu, focus->first), pinned = first_pinned(menu);
    for (int row = 0; row < menu->count; row++) {
        const Rect place = place_of(menu, focus->first, row);
        if (place.height > 0) draw_row(list, menu, &menu->rows[row], place, ease(focus->glow[row], 0, 1));
    }
    if (pinned == menu->count) return;

    const double x = menu->x - SCROLL_BAR_OFFSET, step = menu->height / pinned;
    draw_box(list, (Rect){x, menu->y, 5, menu->height}, 2, colour_fade(COLOUR_WHITE, 0.15));
    draw_box(list, (Rect){x, menu->y + focus->first * step, 5, (end - focus->first) * step}, 2, menu->accent);
}
