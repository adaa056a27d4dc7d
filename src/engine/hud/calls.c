/* What appears over the play for a moment: banners, popups, hints and meters. */
#include "engine/hud/parts.h"

static const double POPUP_SECONDS = 1.1;

void calls_draw_banner(DrawList *list, const char *text, const char *detail, Colour colour, double age, double life)
{
    static const double SIZE = 46, PADDING = 70;
    if (age >= life) return;
    const double x = list->width / 2,
                 y = max(list->height * 0.26, draw_list_is_upright(list) ? scoreboard_bottom(list) + 110 : 0),
                 opacity = list->opacity;
    const double room =
        (draw_list_is_upright(list) ? 0.95 : 0.54) * list->width - PADDING; /* between the panels in the corners */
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

void calls_draw_countdown(DrawList *list, const Frame *frame)
{
    const int number = (int)ceil(frame->clock);
    if (frame->phase == PHASE_COUNTDOWN)
        calls_draw_banner(list, phrase_format("%d", number).text, "", COLOUR_WHITE, number - frame->clock, 1);
    if (frame->phase == PHASE_PLAY) calls_draw_banner(list, tr("GO!"), "", COLOUR_GOOD, frame->phase_seconds, 0.6);
    if (frame->phase == PHASE_OVER && frame->clock == 0)
        calls_draw_banner(list, tr("TIME!"), "", COLOUR_GOLD, frame->phase_seconds, 1.4);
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
    static const double PADDING = 10, BADGE_ROOM = 20;
    if (!spot.visible || opacity <= 0) return;
    double width = 0;
    for (int i = 0; i < count; i++)
        width = max(width, BADGE_ROOM + prompts_width(&prompts[i], 1) + 2 * PADDING);
    const bool wraps = width > list->width - 2 * PADDING;
    const double row = wraps ? 48 : 28;
    width = min(width, list->width - 2 * PADDING);
    const double height = count * row + PADDING, before = list->opacity;
    const Rect box = placement_find(list, hud, (Rect){spot.x - width / 2, spot.y - 20 - height, width, height});
    if (list->compact && !placement_is_clear(list, hud, box)) return;
    const Look look = hud->frame->seats[seat].look;
    const Colour colour = theme_kit_colour(look.kit);

    list->opacity *= opacity;
    draw_badge(list, (Badge)look.badge, spot.x, spot.y - 9, 6, 0, colour);
    draw_box(list, box, 10, colour_fade(COLOUR_INK, 0.86));
    draw_outline(list, box, 10, 2, colour);
    draw_badge(list, (Badge)look.badge, box.x + PADDING + 6, box.y + (PADDING + row) / 2, 6, 0, colour);
    for (int i = 0; i < count; i++)
        prompts_draw(list, box.x + PADDING + BADGE_ROOM, box.y + PADDING / 2 + (i + 0.5) * row,
                     wraps ? width - BADGE_ROOM - 2 * PADDING : INFINITY, &prompts[i], 1);
    list->opacity = before;
}

void calls_draw_meter(DrawList *list, const Hud *hud, int seat)
{
    static const double WIDTH = 10, WINDOW_WIDTH = 32, HEIGHT = 92, EDGE = 3;
    const PlayerView *player = &hud->frame->seats[seat].player;
    const Spot spot = hud_spot(list, hud, v3_at_height(player->position, 1.3));
    if (!player->meter.visible || !spot.visible) return;

    /* The scale stretches toward the top, so that a window of a few hundredths of a second can be seen. */
    const double fill = pow(max(player->meter.fill, 0), 2.5), sweet_from = pow(player->meter.sweet_from, 2.5);
    const Rect place =
        placement_find(list, NULL, rect_centred(spot.x + 50, spot.y - 12, WINDOW_WIDTH + 10, HEIGHT + 10));
    const double x = place.x + place.width / 2, top = place.y + 5, window = HEIGHT * (1 - sweet_from);
    const bool sweet = fill >= sweet_from;
    const Colour backing = colour_fade(COLOUR_INK, 0.85);

    /* The window is a white box, three times as wide as the bar, which lights up when the bar is in it. */
    const Rect box = rect_centred(x, top + window / 2, WINDOW_WIDTH + 2 * EDGE, window + 2 * EDGE);
    draw_box(list, rect_centred(x, top + HEIGHT / 2, WIDTH + 2 * EDGE, HEIGHT + 2 * EDGE), 6, backing);
    draw_box(list, rect_centred(x, top + window / 2, box.width + 4, box.height + 4), 5, backing);
    draw_outline(list, box, 3, sweet ? 0 : EDGE, COLOUR_WHITE);
    draw_box(list, (Rect){x - WIDTH / 2, top + HEIGHT * (1 - fill), WIDTH, HEIGHT * fill}, 3,
             theme_kit_colour(frame_kit(hud->frame, seat)));
    draw_box(list, rect_centred(x, top + HEIGHT * (1 - fill), WIDTH + 10, 4), 2, sweet ? COLOUR_INK : COLOUR_WHITE);
}
