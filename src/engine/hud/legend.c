/* Humans take the bottom corners in turn if each fits on a line there, and otherwise have a whole line each. In classic
 * they share one legend. */
#include "engine/hud/parts.h"

#include "engine/hud/placement.h"

static const double MARGIN = 8, BADGE_ROOM = 32, PADDING = 12, GAP = 2, TRIM = 2;

/* A legend fades to this opacity as it hides more of a player, between these two depths in units. */
static const double FAINTEST = 0.12, FADES_FROM = 10, FADED_AT = 20;

void legend_draw(DrawList *list, const Hud *hud)
{
    const Frame *frame = hud->frame;
    const bool shared = frame->game == GAME_CLASSIC;
    Prompt prompts[MAX_SEATS][MAX_PROMPTS];
    int counts[MAX_SEATS] = {0};
    bool in_corners = true;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        if (!frame->seats[seat].human || (shared && seat != frame->turn)) continue;
        counts[seat] = hud_list_controls(frame->game, &hud->labels[seat], hud_steering(hud, seat), prompts[seat]);
        in_corners &=
            MARGIN + BADGE_ROOM + prompts_width(prompts[seat], counts[seat]) + PADDING + GAP < list->width / 2;
    }

    const double room = list->width * (shared ? 0.36 : 1) - 2 * MARGIN - BADGE_ROOM - PADDING, opacity = list->opacity;
    const double foot = list->height * (shared ? CLASSIC_VIEW_HEIGHT : 1) - MARGIN;
    double feet[2] = {foot, foot};
    for (int seat = 0, side = 0; seat < frame->seat_count; seat++) {
        if (counts[seat] == 0) continue;
        const Rect block = prompts_measure(prompts[seat], counts[seat], room);
        const double width = BADGE_ROOM + block.width + PADDING, height = block.height - 2 * TRIM;
        const Rect box = {side ? list->width - MARGIN - width : MARGIN, feet[side] - height, width, height};
        list->opacity = opacity * lerp(FAINTEST, 1, ramp(placement_clearance(list, hud, box), -FADED_AT, -FADES_FROM));
        draw_box(list, box, 9, colour_fade(COLOUR_INK, 0.72));
        draw_badge(list, (Badge)frame_badge(frame, seat), box.x + 17, box.y - TRIM + PROMPT_LINE / 2, 7, 0,
                   theme_kit_colour(frame_kit(frame, seat)));
        prompts_draw_block(list, (Rect){box.x + BADGE_ROOM, box.y - TRIM, room, 0}, prompts[seat], counts[seat]);
        feet[side] = box.y - GAP;
        if (in_corners) side = 1 - side;
    }
    list->opacity = opacity;
}
