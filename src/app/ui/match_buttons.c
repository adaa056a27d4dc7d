#include "app/ui/match_buttons.h"

#include "app/ui/page_layout.h"
#include "engine/base/scalar.h"

static const double WIDTH = 96, HEIGHT = 34;
static const double TOP = 0.3; /* of the page's height: below the scoreboards, and above the notices */

static const struct {
    const char *label;
    SignalKind signal;
} BUTTONS[] = {{N_("Pause"), SIGNAL_ESCAPE}, {N_("Camera"), SIGNAL_CAMERA}};

void match_buttons_draw_for_mouse(DrawList *list, Pointer pointer)
{
    for (int button = 0; button < COUNT_OF(BUTTONS); button++) {
        const Rect place = {PAGE_GAP, TOP * list->height + button * (HEIGHT + PAGE_GAP), WIDTH, HEIGHT};
        const bool lit = rect_holds(place, pointer.x * list->width, pointer.y * list->height);
        draw_box(list, place, 8, lit ? COLOUR_WHITE : colour_fade(COLOUR_INK, 0.84));
        draw_text(list, place.x + WIDTH / 2, place.y + HEIGHT / 2,
                  (TextStyle){12, lit ? COLOUR_INK : COLOUR_WHITE, ALIGN_CENTRE, .max_width = WIDTH - PAGE_GAP}, "%s",
                  tr(BUTTONS[button].label));
        draw_target(list, place, (int)BUTTONS[button].signal, 0);
    }
}

/* Two bars, and a camera with its lens. */
void match_buttons_draw_for_finger(DrawList *list)
{
    Rect places[] = {page_corner(list), page_corner(list)};
    if (draw_list_is_upright(list))
        places[1].x = list->width - places[0].x - places[0].width;
    else
        places[1].y += list->tap_size + PAGE_GAP;
    for (int button = 0; button < COUNT_OF(BUTTONS); button++) {
        const double size = list->tap_size, x = places[button].x + size / 2, y = places[button].y + size / 2;
        draw_box(list, places[button], 8, colour_fade(COLOUR_INK, 0.6));
        draw_target(list, places[button], (int)BUTTONS[button].signal, 0);
        for (int side = -1; side <= 1 && button == 0; side += 2)
            draw_box(list, rect_centred(x + 0.11 * side * size, y, 0.12 * size, 0.4 * size), 2, COLOUR_WHITE);
        if (button == 0) continue;
        draw_box(list, rect_centred(x, y - 0.17 * size, 0.2 * size, 0.1 * size), 2, COLOUR_WHITE);
        draw_box(list, rect_centred(x, y + 0.03 * size, 0.52 * size, 0.35 * size), 4, COLOUR_WHITE);
        draw_badge(list, BADGE_CIRCLE, x, y + 0.03 * size, 0.11 * size, 0.045 * size, COLOUR_INK);
    }
}
