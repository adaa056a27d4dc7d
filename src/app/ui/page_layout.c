#include "app/ui/page_layout.h"

#include "engine/base/scalar.h"

/* In the window's units, which in a browser are CSS pixels. A capital of 9 is a font size of 12.4. */
static const double FINGER = 44.5, PHONE_CAPITAL = 9, LARGE_PHONE_CAPITAL = 10, NARROW_WINDOW = 640;

static const double NARROWEST = 440, WIDEST = 640; /* a compact page's shorter side */
static const double LARGEST_TAP_SIZE = 66, SIDE = 14, ROWS_LEFT = 24, ROWS_WIDTH = 460;
static const double ROWS_SHARE = 0.5; /* of an upright page's height */

void page_fit_screen(DrawList *list, double density, bool has_touch_screen, bool large_text)
{
    const double scale = list->scale / density,
                 phone_scale = (large_text ? LARGE_PHONE_CAPITAL : PHONE_CAPITAL) / LEGIBLE_SIZE;
    const double side = min(list->width, list->height) * scale;
    const bool is_narrow = list->width < list->height && side < NARROW_WINDOW;
    list->compact = (has_touch_screen || is_narrow) && (scale < phone_scale || side < NARROW_WINDOW * phone_scale);
    if (list->compact) draw_list_magnify(list, clamp(phone_scale, side / WIDEST, side / NARROWEST) / scale);
    if (list->compact || has_touch_screen) list->tap_size = min(ceil(FINGER * density / list->scale), LARGEST_TAP_SIZE);
}

double page_y(const DrawList *list, double y)
{
    return y * min(list->height / 720, 1) + max(list->height - 720, 0) / 2;
}

Rect page_corner(const DrawList *list)
{
    return (Rect){list->compact ? PAGE_GAP : 3, PAGE_GAP, list->tap_size, list->tap_size};
}

Rect page_body(const DrawList *list)
{
    const double top = list->tap_size + 2 * PAGE_GAP;
    return (Rect){SIDE, top, list->width - 2 * SIDE, list->height - top - PAGE_GAP};
}

/* Upright, the rows are at the bottom, where a thumb is. */
void page_place_menu(const DrawList *list, Menu *menu)
{
    const Rect body = page_body(list);
    const bool upright = draw_list_is_upright(list);
    menu->compact = true;
    menu->x = ROWS_LEFT;
    menu->width = upright ? list->width - 2 * ROWS_LEFT : min(max(menu->width, ROWS_WIDTH), 0.46 * list->width);
    menu->height = upright ? ROWS_SHARE * list->height : body.height;
    menu->row_height = menu->tap_size;
    if (upright) menu->height = clamp(menu_length(menu), 0, menu->height);
    menu->y = body.y + body.height - menu->height - (upright ? PAGE_GAP : 0);
}

Rect page_aside(const DrawList *list, const Menu *menu)
{
    const Rect body = page_body(list);
    const double x = menu->x + menu->width + 1.5 * PAGE_MARGIN;
    if (draw_list_is_upright(list)) return (Rect){body.x, body.y, body.width, menu->y - body.y - 1.5 * PAGE_GAP};
    if (list->compact)
        return (Rect){x - PAGE_GAP, PAGE_GAP, list->width - SIDE - x + PAGE_GAP, list->height - 2 * PAGE_GAP};
    return (Rect){x, menu->y, min(list->width - PAGE_MARGIN - x, 736), menu->height};
}

Rect page_stack(DrawList *list, const Menu *menu, double height)
{
    Rect rect = page_aside(list, menu);
    rect.height = height;
    if (!list->compact) return rect;
    rect.y += list->stacked;
    if (height > 0) list->stacked += height + PAGE_GAP;
    return rect;
}

Rect page_stage(const DrawList *list, const Menu *menu)
{
    const Rect aside = page_aside(list, menu);
    const double taken = clamp(list->stacked, 0, 0.7 * aside.height);
    return (Rect){aside.x, aside.y + taken, aside.width, aside.height - taken};
}
