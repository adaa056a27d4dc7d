#include "engine/hud/parts.h"
#include "sports/interim.h"
#include "sports/shootout/view/panel.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

const GameHud *game_hud(GameId game)
{
    return game_view(game)->hud;
}

void hud_draw_blank(DrawList *list, GameId game)
{
    (void)game;
    panel_draw_blank(list);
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
    if (game_mode(hud->frame->game) != MODE_PONG || hud->frame->game == GAME_TUNNEL) return labels->move;
    const Vec3 slide = v3_sub(hud->project(hud->context, table_slide(seat)), hud->project(hud->context, V3_ZERO));
    return fabs(slide.x) > fabs(slide.y) ? labels->across : labels->along;
}

void seat_labels_add(SeatLabels *labels, const char *key, const char *action)
{
    assert(labels->own_count < MAX_PROMPTS);
    snprintf(labels->own[labels->own_count].key, MAX_LABEL, "%s", key);
    labels->own[labels->own_count++].action = action;
}

int hud_list_controls(GameId game, const SeatLabels *labels, const char *steering, Prompt prompts[MAX_PROMPTS])
{
    if (game_hud(game)->list_controls) return game_hud(game)->list_controls(labels, steering, prompts);
    for (int i = 0; i < labels->own_count; i++)
        prompts[i] = (Prompt){labels->own[i].key, labels->own[i].action};
    return labels->own_count;
}

void hud_draw(DrawList *list, const Hud *hud)
{
    const GameHud *row = game_hud(hud->frame->game);
    row->draw(list, hud);
    if (hud->legend && hud->frame->phase != PHASE_OVER) legend_draw(list, hud);
    for (int seat = 0; seat < hud->frame->seat_count && row->draw_hint; seat++)
        row->draw_hint(list, hud, seat);
}
