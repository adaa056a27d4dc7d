#include "hud/parts.h"

#include <stdarg.h>
#include <stdio.h>

const ModeHud *mode_hud(Mode mode)
{
    static const ModeHud *const TABLE[MODE_COUNT] = {&SHOOTOUT_HUD, &SQUASH_HUD, &PONG_HUD};
    return TABLE[mode];
}

Colour hud_mode_colour(Mode mode)
{
    return HEX(mode_hud(mode)->accent);
}

const ModeCard *hud_mode_card(Mode mode)
{
    return &mode_hud(mode)->card;
}

Figure figure_make(const char *name, const char *format, ...)
{
    Figure figure = {.name = name};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(figure.value, sizeof figure.value, format, arguments);
    va_end(arguments);
    return figure;
}

Spot hud_spot(const DrawList *list, const Hud *hud, Vec3 point)
{
    const Vec3 seen = hud->project(hud->context, point);
    return (Spot){seen.x * list->width, seen.y * list->height, seen.z > 0};
}

const char *hud_steering(const Hud *hud, int seat)
{
    const SeatLabels *labels = &hud->labels[seat];
    if (hud->frame->seats[seat].player.visible) return labels->move;
    const Vec3 slide = v3_sub(hud->project(hud->context, table_slide(seat)), hud->project(hud->context, V3_ZERO));
    return fabs(slide.x) > fabs(slide.y) ? labels->across : labels->along;
}

/* Humans take the bottom corners in turn, and a second row if there are more than two. */
static void draw_legend(DrawList *list, const Hud *hud)
{
    static const double MARGIN = 14, HEIGHT = 34, BADGE_ROOM = 32;
    int place = 0;
    for (int seat = 0; seat < hud->frame->seat_count; seat++) {
        if (!hud->frame->seats[seat].human) continue;
        Prompt prompts[MAX_PROMPTS];
        const int count =
                      mode_hud(hud->frame->mode)->list_controls(&hud->labels[seat], hud_steering(hud, seat), prompts),
                  row = place / 2;
        const double width = BADGE_ROOM + prompts_width(prompts, count) + 14;
        const Rect box = {place % 2 ? list->width - MARGIN - width : MARGIN,
                          list->height - MARGIN - HEIGHT - row * (HEIGHT + 6), width, HEIGHT};
        draw_box(list, box, 9, colour_fade(COLOUR_INK, 0.72));
        draw_badge(list, theme_seat_badge(seat), box.x + 17, box.y + HEIGHT / 2, 7, 0, theme_seat_colour(seat));
        prompts_draw(list, box.x + BADGE_ROOM, box.y + HEIGHT / 2, prompts, count);
        place++;
    }
}

void hud_draw(DrawList *list, const Hud *hud)
{
    mode_hud(hud->frame->mode)->draw(list, hud);
    if (hud->legend && hud->frame->phase != PHASE_OVER) draw_legend(list, hud);
}
