#include "engine/hud/parts.h"

#include "engine/hud/placement.h"

static const double POPUP_SECONDS = 1.1;

void calls_draw_banner(DrawList *list, const char *text, const char *detail, Colour colour, double age, double life)
{
    static const double SIZE = 46, PADDING = 70;
    if (age >= life) return;
    const double x = list->width / 2, y = list->height * 0.26, opacity = list->opacity;
    const double room = 0.54 * list->width - PADDING; /* between the panels in the corners */
    const double width = (min(draw_text_width(list, text, SIZE), room) + PADDING) * lerp(0.6, 1, ease(age, 0, 0.12));
    list->opacity *= ramp(age, -0.01, 0.06) * ramp(age, life, life - 0.15);
    draw_plate(list, rect_centred(x, y, width, 80), colour_fade(COLOUR_INK, 0.86));
    draw_text(
        list, x, y,
        (TextStyle){SIZE, colour, ALIGN_CENTRE, .italic = true, .max_width = room, .swell = 0.35 * ease(age, 0.16, 0)},
        "%s", text);
    if (*detail) {
        draw_plate(list, rect_centred(x - 10, y + 57, draw_text_width(list, detail, 13) + 36, 28), colour);
        draw_text(list, x - 10, y + 57, (TextStyle){13, COLOUR_INK, ALIGN_CENTRE, .italic = true}, "%s", detail);
    }
    list->opacity = opacity;
}

void calls_draw_popup(DrawList *list, Spot spot, const char *text, double size, Colour colour, double age)
{
    if (!spot.visible || age >= POPUP_SECONDS) return;
    const double y = spot.y - 34 * (1 - square(1 - age / POPUP_SECONDS)), opacity = list->opacity;
    const Rect plate =
        placement_find(list, NULL, rect_centred(spot.x, y, draw_text_width(list, text, size) + 1.2 * size, 1.8 * size));
    list->opacity *= ramp(age, POPUP_SECONDS, POPUP_SECONDS - 0.25);
    draw_plate(list, plate, colour_fade(COLOUR_INK, 0.8));
    draw_text(list, plate.x + plate.width / 2, plate.y + plate.height / 2,
              (TextStyle){size, colour, ALIGN_CENTRE, .italic = true, .swell = 0.5 * ease(age, 0.14, 0)}, "%s", text);
    list->opacity = opacity;
}

void calls_draw_hint(DrawList *list, const Hud *hud, int seat, Spot spot, const Prompt prompts[], int count,
                     double opacity)
{
    static const double ROW = 28, PADDING = 10, BADGE_ROOM = 20;
    if (!spot.visible || opacity <= 0) return;
    double width = 0;
    for (int i = 0; i < count; i++)
        width = max(width, BADGE_ROOM + prompts_width(&prompts[i], 1) + 2 * PADDING);
    const double height = count * ROW + PADDING, before = list->opacity;
    const Rect box = placement_find(list, hud, (Rect){spot.x - width / 2, spot.y - 20 - height, width, height});
    const Look look = hud->frame->seats[seat].look;
    const Colour colour = theme_kit_colour(look.kit);

    list->opacity *= opacity;
    draw_badge(list, (Badge)look.badge, spot.x, spot.y - 9, 6, 0, colour);
    draw_box(list, box, 10, colour_fade(COLOUR_INK, 0.86));
    draw_outline(list, box, 10, 2, colour);
    draw_badge(list, (Badge)look.badge, box.x + PADDING + 6, box.y + (PADDING + ROW) / 2, 6, 0, colour);
    for (int i = 0; i < count; i++)
        prompts_draw(list, box.x + PADDING + BADGE_ROOM, box.y + PADDING / 2 + (i + 0.5) * ROW, &prompts[i], 1);
    list->opacity = before;
}
