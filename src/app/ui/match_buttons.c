#include "app/ui/match_buttons.h"

#include "engine/base/scalar.h"

static const double WIDTH = 96, HEIGHT = 34, GAP = 8;
static const double TOP = 0.3; /* of the page's height: below the scoreboards, and above the notices */

static const struct {
    const char *label;
    SignalKind signal;
} BUTTONS[] = {{N_("Pause"), SIGNAL_ESCAPE}, {N_("Camera"), SIGNAL_CAMERA}};

static Rect place_of(const DrawList *list, int button)
{
    return (Rect){GAP, TOP * list->height + button * (HEIGHT + GAP), WIDTH, HEIGHT};
}

static bool is_under(const DrawList *list, int button, Pointer pointer)
{
    return rect_holds(place_of(list, button), pointer.x * list->width, pointer.y * list->height);
}

void match_buttons_draw(DrawList *list, Pointer pointer)
{
    for (int button = 0; button < COUNT_OF(BUTTONS); button++) {
        const Rect place = place_of(list, button);
        const bool lit = is_under(list, button, pointer);
        draw_box(list, place, 8, lit ? COLOUR_WHITE : colour_fade(COLOUR_INK, 0.84));
        draw_text(list, place.x + WIDTH / 2, place.y + HEIGHT / 2,
                  (TextStyle){12, lit ? COLOUR_INK : COLOUR_WHITE, ALIGN_CENTRE, .max_width = WIDTH - GAP}, "%s",
                  tr(BUTTONS[button].label));
    }
}

SignalKind match_buttons_click(const DrawList *list, Pointer pointer)
{
    for (int button = 0; button < COUNT_OF(BUTTONS); button++)
        if (is_under(list, button, pointer)) return BUTTONS[button].signal;
    return SIGNAL_CLICK;
}
