#include "engine/hud/parts.h"

#include <stdarg.h>
#include <stdio.h>

static const double TOP = 14, HEIGHT = 54, PLATE_WIDTH = 226, SCORE_WIDTH = 72, MIDDLE_WIDTH = 116, GAP = 6;

Rect scoreboard_draw_seat(DrawList *list, const Hud *hud, int seat, bool lit)
{
    /* Half of the seats are to the left of the middle box, and each has its score at the end nearer to it. */
    const int count = hud->frame->seat_count, on_left = (count + 1) / 2;
    const bool left = seat < on_left;
    const double whole = count * (PLATE_WIDTH + GAP) + MIDDLE_WIDTH;
    const double x = (list->width - whole) / 2 + seat * (PLATE_WIDTH + GAP) + (left ? 0 : MIDDLE_WIDTH + GAP);
    const Rect score = {left ? x + PLATE_WIDTH - SCORE_WIDTH : x, TOP, SCORE_WIDTH, HEIGHT};
    const double text_x = x + 16 + (left ? 0 : SCORE_WIDTH), text_width = PLATE_WIDTH - SCORE_WIDTH - 28;

    draw_plate(list, (Rect){x, TOP, PLATE_WIDTH, HEIGHT}, colour_fade(HEX(0x1c2340), 0.94));
    const Colour colour = theme_kit_colour(frame_kit(hud->frame, seat));
    draw_plate(list, score, colour);
    if (lit) draw_plate(list, (Rect){x - 6, TOP + HEIGHT + 3, PLATE_WIDTH, 5}, COLOUR_WHITE);
    draw_text(list, score.x + SCORE_WIDTH / 2, TOP + HEIGHT / 2,
              (TextStyle){28, COLOUR_INK, ALIGN_CENTRE, .italic = true, .max_width = SCORE_WIDTH - 12}, "%d",
              hud->frame->seats[seat].score);
    draw_badge(list, (Badge)frame_badge(hud->frame, seat), text_x + 7, TOP + 18, 6, 0, colour);
    draw_text(list, text_x + 20, TOP + 18, (TextStyle){13, COLOUR_WHITE, .italic = true, .max_width = text_width - 20},
              "%s", hud->labels[seat].name);
    return (Rect){text_x - 2, TOP + 32, text_width, 14};
}

void scoreboard_draw_detail(DrawList *list, Rect room, const char *format, ...)
{
    char text[MAX_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    draw_text(list, room.x, room.y + room.height / 2, (TextStyle){10, COLOUR_MUTED, .max_width = room.width}, "%s",
              text);
}

void scoreboard_draw_middle(DrawList *list, int seat_count, const char *caption, const char *text, Colour colour)
{
    const double x = list->width / 2 + (seat_count % 2) * (PLATE_WIDTH + GAP) / 2;
    draw_plate(list, rect_centred(x, TOP + HEIGHT / 2, MIDDLE_WIDTH, HEIGHT), HEX(0xeef1fa));
    draw_text(list, x + 3, TOP + 12, (TextStyle){8, HEX(0x59627e), ALIGN_CENTRE, .max_width = MIDDLE_WIDTH - 8}, "%s",
              caption);
    draw_text(list, x - 1, TOP + 34,
              (TextStyle){23, colour, ALIGN_CENTRE, .italic = true, .max_width = MIDDLE_WIDTH - 24}, "%s", text);
}

void scoreboard_draw_pips(DrawList *list, Rect room, Look look, int filled, int count)
{
    for (int pip = 0; pip < count; pip++)
        draw_badge(list, BADGE_CIRCLE, room.x + 6 + 17 * pip, room.y + room.height / 2, 5.5, pip < filled ? 0 : 1.5,
                   pip < filled ? theme_kit_colour(look.kit) : colour_fade(COLOUR_MUTED, 0.6));
}

void scoreboard_draw_notice(DrawList *list, const char *text, Colour colour)
{
    static const double SIZE = 12;
    const double y = TOP + HEIGHT + 27;
    draw_plate(list, rect_centred(list->width / 2, y, draw_text_width(list, text, SIZE) + 32, 26), colour);
    draw_text(list, list->width / 2, y, (TextStyle){SIZE, COLOUR_INK, ALIGN_CENTRE, .italic = true}, "%s", text);
}

void scoreboard_draw_rally(DrawList *list, const Frame *frame)
{
    char strokes[16];
    snprintf(strokes, sizeof strokes, "%d", frame->rally);
    scoreboard_draw_middle(list, frame->seat_count, "RALLY", strokes, COLOUR_INK);
}
