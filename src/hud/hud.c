#include "hud/parts.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

static const struct {
    uint32_t accent;
    Card card;
} MODES[MODE_COUNT] = {
    {0xffa53a, {"Shootout", .caption = "Five games of basketball. 1 to 4 players"}},
    {0x39e0c8, {"Squash", .caption = "A real match, or the open court. 1 to 4 players"}},
    {0xc49bff, {"Pong", .caption = "Neon paddles on a giant cube. 1 to 4 players"}},
    {0xa6e04a, {"Caveman", .caption = "Two on two, with no referee. 1 to 4 players"}},
};

const GameHud *game_hud(GameKind game)
{
    static const GameHud *const TABLE[GAME_COUNT] = {&ARCADE_HUD,   &CONTEST_HUD,      &HORSE_HUD,   &CLASSIC_HUD,
                                                     &PRACTICE_HUD, &SQUASH_MATCH_HUD, &OPEN_HUD,    &VERSUS_HUD,
                                                     &WALL_HUD,     &TUNNEL_HUD,       &CAVEMAN_HUD, &LADDER_HUD};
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

void seat_labels_add(SeatLabels *labels, const char *key, const char *action)
{
    assert(labels->own_count < MAX_PROMPTS);
    snprintf(labels->own[labels->own_count].key, MAX_LABEL, "%s", key);
    labels->own[labels->own_count++].action = action;
}

int hud_list_controls(GameKind game, const SeatLabels *labels, const char *steering, Prompt prompts[MAX_PROMPTS])
{
    if (game_hud(game)->list_controls) return game_hud(game)->list_controls(labels, steering, prompts);
    for (int i = 0; i < labels->own_count; i++)
        prompts[i] = (Prompt){labels->own[i].key, labels->own[i].action};
    return labels->own_count;
}

/* Humans take the bottom corners in turn, and stack up if there are more than two. In classic they share one legend. */
static void draw_legend(DrawList *list, const Hud *hud)
{
    static const double MARGIN = 14, BADGE_ROOM = 32;
    const Frame *frame = hud->frame;
    const bool shared = frame->game == GAME_CLASSIC;
    const double foot = list->height * (shared ? CLASSIC_VIEW_HEIGHT : 1) - MARGIN;
    int humans = 0;
    for (int seat = 0; seat < frame->seat_count; seat++)
        humans += frame->seats[seat].human;
    const double room = list->width * (shared ? 0.32 : humans == 1 ? 1 : 0.5) - 3 * MARGIN - BADGE_ROOM;
    double feet[2] = {foot, foot};
    for (int seat = 0, side = 0; seat < frame->seat_count; seat++) {
        if (!frame->seats[seat].human || (shared && seat != frame->turn)) continue;
        Prompt prompts[MAX_PROMPTS];
        const int count = hud_list_controls(frame->game, &hud->labels[seat], hud_steering(hud, seat), prompts);
        const Rect block = prompts_measure(prompts, count, room);
        const double width = BADGE_ROOM + block.width + 14, height = block.height + 4;
        const Rect box = {side ? list->width - MARGIN - width : MARGIN, feet[side] - height, width, height};
        draw_box(list, box, 9, colour_fade(COLOUR_INK, 0.72));
        draw_badge(list, (Badge)frame_badge(hud->frame, seat), box.x + 17, box.y + 2 + PROMPT_LINE / 2, 7, 0,
                   theme_kit_colour(frame_kit(frame, seat)));
        prompts_draw_block(list, (Rect){box.x + BADGE_ROOM, box.y + 2, room, 0}, prompts, count);
        feet[side] = box.y - 6;
        side = 1 - side;
    }
}

void hud_draw(DrawList *list, const Hud *hud)
{
    game_hud(hud->frame->game)->draw(list, hud);
    if (hud->legend && hud->frame->phase != PHASE_OVER) draw_legend(list, hud);
}
