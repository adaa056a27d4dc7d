/* The lists of each human's controls: the legend during play, and the briefing card before it and in a pause. */
#include "engine/hud/parts.h"

#include "engine/ui/paragraph.h"

const char *hud_move_label(GameId game, const SeatLabels *labels)
{
    /* Translators: in place of a key's name, as in "Slide with [Finger]". */
    return labels->on_touch && game_hud(game)->is_dragged ? tr("Finger") : labels->move;
}

/* `move` is the label of the keys or stick that move the seat. */
static int list_prompts(GameId game, const SeatLabels *labels, const char *move, Prompt prompts[MAX_PROMPTS])
{
    for (int i = 0; i < labels->own_count; i++)
        prompts[i] = (Prompt){labels->own[i].key, labels->own[i].action};
    if (labels->own_count > 0) return labels->own_count;

    const ActionLabels *actions = &game_hud(game)->actions;
    const Prompt all[] = {{move, actions->move},
                          {labels->a, actions->a},
                          {labels->b, actions->b},
                          {labels->c, actions->c},
                          {labels->d, actions->d}};
    int count = 0;
    for (int i = 0; i < COUNT_OF(all); i++)
        if (all[i].action) prompts[count++] = (Prompt){all[i].key, tr(all[i].action)};
    if (labels->signature) prompts[count++] = (Prompt){labels->d, labels->signature};
    return count;
}

int hud_list_controls(GameId game, const SeatLabels *labels, Prompt prompts[MAX_PROMPTS])
{
    return list_prompts(game, labels, hud_move_label(game, labels), prompts);
}

int legend_list(const Hud *hud, int seat, Prompt prompts[MAX_PROMPTS])
{
    const GameId game = hud->frame->game;
    const SeatLabels *labels = &hud->labels[seat];
    if (!game_hud(game)->move_axis || labels->on_touch) return hud_list_controls(game, labels, prompts);

    /* Only the two directions that the axis runs nearest to on the screen are shown. */
    const Vec3 axis =
        v3_sub(hud->project(hud->context, game_hud(game)->move_axis(seat)), hud->project(hud->context, V3_ZERO));
    return list_prompts(game, labels, fabs(axis.x) > fabs(axis.y) ? labels->across : labels->along, prompts);
}

/* Humans take the bottom corners in turn if each fits on a line there, and otherwise have a whole line each. */
void legend_draw(DrawList *list, const Hud *hud)
{
    static const double MARGIN = 8, BADGE_ROOM = 32, PADDING = 12, GAP = 2, TRIM = 2;

    /* A legend fades to this opacity as it hides more of a player, between these two overlaps in units. */
    static const double FAINTEST = 0.12, FADES_FROM = 10, FADED_AT = 20;

    const Frame *frame = hud->frame;
    const GameHud *layout = game_hud(frame->game);
    Prompt prompts[MAX_SEATS][MAX_PROMPTS];
    int counts[MAX_SEATS] = {0};
    bool in_corners = true, has_thumbs = false;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        has_thumbs |= hud->labels[seat].on_touch;
        if (!frame->seats[seat].human || hud->labels[seat].on_touch || (layout->hot_seat && seat != frame->turn))
            continue;
        counts[seat] = legend_list(hud, seat, prompts[seat]);
        in_corners &=
            MARGIN + BADGE_ROOM + prompts_width(prompts[seat], counts[seat]) + PADDING + GAP < list->width / 2;
    }

    if (has_thumbs && list->compact) return; /* there is no room for the others'; the pause page has them */

    const double right =
        list->width * (layout->legend_right > 0 && !draw_list_is_upright(list) ? layout->legend_right : 1);
    const double bottom = list->height * (layout->legend_bottom > 0 ? layout->legend_bottom : 1);
    const double room = right - 2 * MARGIN - BADGE_ROOM - PADDING, opacity = list->opacity;
    double bottoms[2] = {bottom - MARGIN, bottom - MARGIN}; /* of the free space on the left and on the right */
    for (int seat = 0, side = 0; seat < frame->seat_count; seat++) {
        if (counts[seat] == 0) continue;
        const Rect block = prompts_measure(prompts[seat], counts[seat], room);
        const double width = BADGE_ROOM + block.width + PADDING, height = block.height - 2 * TRIM;
        Rect box = {side ? list->width - MARGIN - width : MARGIN, bottoms[side] - height, width, height};
        if (has_thumbs) box = placement_find(list, NULL, box);
        list->opacity = opacity * lerp(FAINTEST, 1, ramp(placement_clearance(list, hud, box), -FADED_AT, -FADES_FROM));
        draw_box(list, box, 9, colour_fade(COLOUR_INK, 0.72));
        draw_badge(list, (Badge)frame_badge(frame, seat), box.x + 17, box.y - TRIM + PROMPT_LINE / 2, 7, 0,
                   theme_kit_colour(frame_kit(frame, seat)));
        prompts_draw_block(list, (Rect){box.x + BADGE_ROOM, box.y - TRIM, room, 0}, prompts[seat], counts[seat]);
        bottoms[side] = box.y - GAP;
        if (in_corners) side = 1 - side;
    }
    list->opacity = opacity;
}

double hud_draw_briefing(DrawList *list, GameId game, const SeatLabels labels[MAX_SEATS], Rect room)
{
    static const double MARGIN = 24, PADDING = 20, BADGE_ROOM = 26, TEXT_SIZE = 12;
    const char *const *tips = game_view(game)->tips;
    Prompt prompts[MAX_SEATS][MAX_PROMPTS];
    int counts[MAX_SEATS] = {0};
    const double widest = room.width - 2 * PADDING - BADGE_ROOM;

    double width = 0, height = 2 * PADDING - 8;
    const TextStyle style = {TEXT_SIZE, HEX(0xd5dbee), .max_width = widest};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!labels[seat].human) continue;
        counts[seat] = hud_list_controls(game, &labels[seat], prompts[seat]);
        const Rect block = prompts_measure(prompts[seat], counts[seat], widest);
        width = max(width, block.width + BADGE_ROOM);
        height += block.height;
        if (game_hud(game)->hot_seat) break;
    }
    int tip_count = 0;
    for (; tip_count < MAX_TIPS && tips[tip_count]; tip_count++) {
        const Rect text = paragraph_measure(style, tr(tips[tip_count]));
        if (room.y + height + text.height > list->height - MARGIN && !list->compact) break;
        width = max(width, text.width + BADGE_ROOM);
        height += text.height;
    }

    const Rect corner = {list->width - MARGIN - width - 2 * PADDING, list->height - MARGIN - height,
                         width + 2 * PADDING, height};
    const Rect card = list->compact ? (Rect){room.x, room.y, room.width, height} : corner;
    draw_box(list, card, 12, colour_fade(COLOUR_INK, 0.93));
    const double x = card.x + PADDING;
    double y = card.y + PADDING - 4;
    for (int tip = 0; tip < tip_count; tip++) {
        draw_plate(list, rect_centred(x + 7, y + TEXT_SIZE, 5, 11), COLOUR_GOLD);
        y += paragraph_draw(list, x + BADGE_ROOM, y, style, tr(tips[tip]));
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (counts[seat] == 0) continue;
        draw_badge(list, (Badge)labels[seat].look.badge, x + 7, y + PROMPT_LINE / 2 + 3, 7, 0,
                   theme_kit_colour(labels[seat].look.kit));
        prompts_draw_block(list, (Rect){x + BADGE_ROOM, y + 3, widest, 0}, prompts[seat], counts[seat]);
        y += prompts_measure(prompts[seat], counts[seat], widest).height;
    }
    return height;
}
