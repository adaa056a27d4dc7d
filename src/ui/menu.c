#include "ui/menu.h"

#include "base/scalar.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

static const double CARD_HEIGHT = 84, GAP_SHARE = 0.16, MARGIN = 24, INDENT = 28;
static const double VALUE_WIDTH = 200; /* between and including the arrows */

Row *menu_add_button(Menu *menu, int id, const char *label)
{
    assert(menu->count < MAX_ROWS);
    Row *row = &menu->rows[menu->count++];
    *row = (Row){id, label, .accent = menu->accent};
    return row;
}

Row *menu_add_choice(Menu *menu, int id, const char *label, const char *format, ...)
{
    Row *row = menu_add_button(menu, id, label);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->value, sizeof row->value, format, arguments);
    va_end(arguments);
    return row;
}

Rect menu_row_rect(const Menu *menu, int row)
{
    Rect rect = {menu->x, menu->y, menu->width, 0};
    for (int i = 0; i <= row; i++) {
        rect.y += rect.height * (1 + GAP_SHARE);
        rect.height = menu->rows[i].caption ? CARD_HEIGHT : menu->row_height;
    }
    const double indent = menu->rows[row].indented ? INDENT : 0;
    return (Rect){rect.x + indent, rect.y, rect.width - indent, rect.height};
}

void menu_fit(Menu *menu, double height)
{
    int cards = 0;
    for (int row = 0; row < menu->count; row++)
        cards += menu->rows[row].caption != NULL;
    menu->row_height =
        lesser(menu->row_height, floor((height / (1 + GAP_SHARE) - cards * CARD_HEIGHT) / (menu->count - cards)));
}

static double value_centre(Rect rect)
{
    return rect.x + rect.width - MARGIN / 2 - VALUE_WIDTH / 2;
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

static Outcome point(const Menu *menu, Focus *focus, Nav nav)
{
    for (int row = 0; row < menu->count; row++) {
        const Rect rect = menu_row_rect(menu, row);
        if (!rect_holds(rect, nav.x, nav.y)) continue;
        const Outcome moved = move_focus(menu, focus, row);
        const bool on_left_arrow = fabs(nav.x - (value_centre(rect) - VALUE_WIDTH * 0.4)) < VALUE_WIDTH * 0.2;
        return nav.kind == NAV_CLICK ? activate(menu, row, on_left_arrow ? -1 : 1) : moved;
    }
    return (Outcome){.kind = OUTCOME_NONE};
}

Outcome menu_navigate(const Menu *menu, Focus *focus, Nav nav)
{
    if (focus->row >= menu->count) focus->row = menu->count - 1;
    const int row = focus->row;
    switch (nav.kind) {
    case NAV_UP: return move_focus(menu, focus, (row + menu->count - 1) % menu->count);
    case NAV_DOWN: return move_focus(menu, focus, (row + 1) % menu->count);
    case NAV_LEFT:
    case NAV_RIGHT:
        if (menu->rows[row].value[0]) return activate(menu, row, nav.kind == NAV_LEFT ? -1 : 1);
        break;
    case NAV_ACCEPT: return activate(menu, row, 1);
    case NAV_BACK: return (Outcome){OUTCOME_BACK, menu->rows[row].id, 0};
    case NAV_POINT:
    case NAV_CLICK: return point(menu, focus, nav);
    case NAV_NONE: break;
    }
    return (Outcome){.kind = OUTCOME_NONE};
}

static void draw_value(DrawList *list, const Row *row, Rect rect, TextStyle style, double glow)
{
    const double x = value_centre(rect), y = rect.y + rect.height / 2, arrow = VALUE_WIDTH / 2 - 14;
    style.align = ALIGN_CENTRE;
    style.italic = false;
    style.max_width = 2 * arrow - 28;
    draw_text(list, x, y, style, "%s", row->value);
    style.colour = colour_fade(style.colour, lerp(0.35, 1, glow));
    draw_text(list, x - arrow, y, style, "‹");
    draw_text(list, x + arrow, y, style, "›");
}

static void draw_row(DrawList *list, const Row *row, Rect rect, double glow)
{
    rect.x += 10 * glow;
    draw_plate(list, rect, colour_mix(colour_fade(COLOUR_PANEL, 0.88), row->accent, glow));

    const Colour ink = colour_mix(COLOUR_WHITE, COLOUR_INK, glow);
    double x = rect.x + MARGIN;
    const double y = rect.y + rect.height / 2;
    if (row->has_badge) {
        draw_badge(list, row->badge, x + 8, y, 9, 0, colour_mix(row->accent, COLOUR_INK, glow));
        x += 28;
    }
    if (row->caption) {
        draw_plate(list, (Rect){rect.x, rect.y, 10, rect.height}, row->accent);
        draw_text(list, x + 10, y - 13, (TextStyle){25, ink, .italic = true}, "%s", row->label);
        draw_text(list, x + 5, y + 21,
                  (TextStyle){11, colour_mix(COLOUR_MUTED, COLOUR_INK, glow), .max_width = rect.width - 2.5 * MARGIN},
                  "%s", row->caption);
        return;
    }
    const TextStyle style = {lesser(rect.height * 0.36, 15), ink, .italic = !row->value[0]};
    draw_text(list, x, y, style, "%s", row->label);
    if (row->value[0]) draw_value(list, row, rect, style, glow);
}

void menu_draw(DrawList *list, const Menu *menu, Focus *focus, double seconds)
{
    for (int row = 0; row < menu->count; row++) {
        focus->glow[row] = (float)approach(focus->glow[row], row == focus->row, seconds / 0.09);
        draw_row(list, &menu->rows[row], menu_row_rect(menu, row), ease(focus->glow[row], 0, 1));
    }
}
