#include "hud/parts.h"

#include <stdarg.h>
#include <stdio.h>

static const struct {
    uint32_t accent;
    Card card;
} MODES[MODE_COUNT] = {
    {0xffa53a, {"Shootout", .caption = "Five games of basketball. 1 to 4 players"}},
    {0x39e0c8, {"Squash", .caption = "A real match, or the open court. 1 to 4 players"}},
    {0xc49bff, {"Pong", .caption = "Neon paddles on a giant cube. 1 to 4 players"}},
};

const GameHud *game_hud(GameKind game)
{
    static const GameHud *const TABLE[GAME_COUNT] = {&ARCADE_HUD, &SQUASH_MATCH_HUD, &VERSUS_HUD, &WALL_HUD, &TUNNEL_HUD};
    return TABLE[game];
}

Colour hud_mode_colour(Mode mode)
{
    return HEX(MODES[mode].accent);
}

const Card *hud_mode_card(Mode mode)
{
    return &MODES[mode].card;
}

const Card *hud_game_card(GameKind game)
{
    return &game_hud(game)->card;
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
    if (hud->frame->mode != MODE_PONG || hud->frame->game == GAME_TUNNEL) return labels->move;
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
                      game_hud(hud->frame->game)->list_controls(&hud->labels[seat], hud_steering(hud, seat), prompts),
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
    game_hud(hud->frame->game)->draw(list, hud);
    if (hud->legend && hud->frame->phase != PHASE_OVER) draw_legend(list, hud);
}
