/* How a game is played, and with which keys, for the pages before and during a match. */
#include "hud/parts.h"

#include "ui/font.h"

static const double MARGIN = 24, PADDING = 20, LINE = 24, WIDEST = 620, BADGE_ROOM = 26, TEXT_SIZE = 11;

void hud_draw_briefing(DrawList *list, GameKind game, Colour accent, const SeatLabels labels[],
                       const bool humans[MAX_SEATS])
{
    const GameHud *row = game_hud(game);
    Prompt prompts[MAX_SEATS][MAX_PROMPTS];
    int counts[MAX_SEATS] = {0};
    double width = 0, height = MAX_TIPS * LINE + 2 * PADDING - 8;
    for (int tip = 0; tip < MAX_TIPS; tip++)
        width = greater(width, font_text_width(row->card.tips[tip], TEXT_SIZE) + BADGE_ROOM);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!humans[seat]) continue;
        counts[seat] = hud_list_controls(game, &labels[seat], labels[seat].move, prompts[seat]);
        const Rect block = prompts_measure(prompts[seat], counts[seat], WIDEST);
        width = greater(width, block.width + BADGE_ROOM);
        height += block.height;
    }

    const Rect card = {list->width - MARGIN - width - 2 * PADDING, list->height - MARGIN - height, width + 2 * PADDING,
                       height};
    draw_box(list, card, 12, colour_fade(COLOUR_INK, 0.86));
    const double x = card.x + PADDING;
    double y = card.y + PADDING - 4;
    for (int tip = 0; tip < MAX_TIPS; tip++, y += LINE) {
        draw_plate(list, rect_centred(x + 7, y + LINE / 2, 5, 11), accent);
        draw_text(list, x + BADGE_ROOM, y + LINE / 2, (TextStyle){.size = TEXT_SIZE, .colour = HEX(0xd5dbee)}, "%s",
                  row->card.tips[tip]);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!humans[seat]) continue;
        draw_badge(list, theme_seat_badge(seat), x + 7, y + PROMPT_LINE / 2 + 3, 7, 0,
                   theme_kit_colour(labels[seat].kit));
        prompts_draw_block(list, (Rect){x + BADGE_ROOM, y + 3, WIDEST, 0}, prompts[seat], counts[seat]);
        y += prompts_measure(prompts[seat], counts[seat], WIDEST).height;
    }
}
