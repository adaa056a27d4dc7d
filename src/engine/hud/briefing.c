/* How a game is played, and with which keys, for the pages before and during a match. */
#include "engine/hud/parts.h"

#include "engine/ui/paragraph.h"
#include "sports/interim.h"

static const double MARGIN = 24, PADDING = 20, BADGE_ROOM = 26, TEXT_SIZE = 12;

void hud_draw_briefing(DrawList *list, GameId game, const SeatLabels labels[MAX_SEATS], double room)
{

    Prompt prompts[MAX_SEATS][MAX_PROMPTS];
    int counts[MAX_SEATS] = {0};
    const double widest = room - 2 * PADDING - BADGE_ROOM;

    /* In classic everyone has the same keys. */
    bool shown[MAX_SEATS], any = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        shown[seat] = labels[seat].human && !(any && game == GAME_CLASSIC);
        any |= shown[seat];
    }

    double width = 0, height = 2 * PADDING - 8;
    const TextStyle style = {TEXT_SIZE, HEX(0xd5dbee), .max_width = widest};
    for (int tip = 0; tip < MAX_TIPS; tip++) {
        const Rect text = paragraph_measure(style, tr(game_view(game)->tips[tip]));
        width = max(width, text.width + BADGE_ROOM);
        height += text.height;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!shown[seat]) continue;
        counts[seat] = hud_list_controls(game, &labels[seat], labels[seat].move, prompts[seat]);
        const Rect block = prompts_measure(prompts[seat], counts[seat], widest);
        width = max(width, block.width + BADGE_ROOM);
        height += block.height;
    }

    const Rect card = {list->width - MARGIN - width - 2 * PADDING, list->height - MARGIN - height, width + 2 * PADDING,
                       height};
    draw_box(list, card, 12, colour_fade(COLOUR_INK, 0.86));
    const double x = card.x + PADDING;
    double y = card.y + PADDING - 4;
    for (int tip = 0; tip < MAX_TIPS; tip++) {
        draw_plate(list, rect_centred(x + 7, y + TEXT_SIZE, 5, 11), COLOUR_GOLD);
        y += paragraph_draw(list, x + BADGE_ROOM, y, style, tr(game_view(game)->tips[tip]));
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!shown[seat]) continue;
        draw_badge(list, (Badge)labels[seat].look.badge, x + 7, y + PROMPT_LINE / 2 + 3, 7, 0,
                   theme_kit_colour(labels[seat].look.kit));
        prompts_draw_block(list, (Rect){x + BADGE_ROOM, y + 3, widest, 0}, prompts[seat], counts[seat]);
        y += prompts_measure(prompts[seat], counts[seat], widest).height;
    }
}
