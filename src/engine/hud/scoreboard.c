/* The row of plates along the top of the page, with a box for the clock or the rally in its middle. */
#include "engine/hud/parts.h"

#include <string.h>

static const double TOP = 14, HEIGHT = 54, PLATE_WIDTH = 226, SCORE_WIDTH = 72, MIDDLE_WIDTH = 116, GAP = 6;

/* The score is at the plate's right end if the plate is on the left of the middle box, and the other way round. */
static void draw_score_plate(DrawList *list, Rect plate, bool left, double score_width, int score, Colour colour)
{
    const Rect box = {left ? plate.x + plate.width - score_width : plate.x, TOP, score_width, HEIGHT};
    draw_plate(list, plate, colour_fade(HEX(0x1c2340), 0.94));
    draw_plate(list, box, colour);
    draw_text(list, box.x + score_width / 2, TOP + HEIGHT / 2,
              (TextStyle){28, COLOUR_INK, ALIGN_CENTRE, .italic = true, .max_width = score_width - 12}, "%d", score);
}

/* A bar that fills, glows when it is full, and is solid while its move is under way. */
static void draw_signature(DrawList *list, const Hud *hud, int seat, Rect bar)
{
    const Frame *frame = hud->frame;
    const Signature *signature = &frame->seats[seat].signature;
    if (!frame->has_signatures) return;
    const Colour colour = SIGNATURE_COLOUR(frame_signature_kind(frame, seat));
    const bool full = signature->stage != SIGNATURE_CHARGING;
    const double glow = signature->stage == SIGNATURE_READY ? 0.3 + 0.3 * sin(5 * frame->time) : 0;
    const double swell = full ? 2 : 0;
    draw_plate(list, (Rect){bar.x - 2, bar.y - 2, bar.width + 4, bar.height + 4 + swell},
               full ? COLOUR_WHITE : colour_fade(COLOUR_INK, 0.85));
    draw_plate(list, (Rect){bar.x, bar.y, bar.width * (full ? 1 : signature->meter), bar.height + swell},
               colour_mix(colour, COLOUR_WHITE, glow));
}

/* A name that is too long at any size is cut to its first word. */
static void draw_name(DrawList *list, double x, double y, TextStyle style, const char *name)
{
    const bool fits = draw_text_width(list, name, 0) <= style.max_width;
    draw_text(list, x, y, style, "%.*s", (int)strcspn(name, fits ? "" : " "), name);
}

Rect scoreboard_draw_seat(DrawList *list, const Hud *hud, int seat, bool lit)
{
    const int count = hud->frame->seat_count, on_left = (count + 1) / 2;
    const bool left = seat < on_left;
    const double whole = count * (PLATE_WIDTH + GAP) + MIDDLE_WIDTH;
    const double x = (list->width - whole) / 2 + seat * (PLATE_WIDTH + GAP) + (left ? 0 : MIDDLE_WIDTH + GAP);
    const double text_x = x + 16 + (left ? 0 : SCORE_WIDTH), text_width = PLATE_WIDTH - SCORE_WIDTH - 28;

    const Colour colour = theme_kit_colour(frame_kit(hud->frame, seat));
    draw_score_plate(list, (Rect){x, TOP, PLATE_WIDTH, HEIGHT}, left, SCORE_WIDTH, hud->frame->seats[seat].score,
                     colour);
    if (lit) draw_plate(list, (Rect){x + 6, TOP - 8, PLATE_WIDTH, 5}, COLOUR_WHITE);
    draw_signature(list, hud, seat, (Rect){x - 4, TOP + HEIGHT + 4, PLATE_WIDTH - 4, 5});
    draw_badge(list, (Badge)frame_badge(hud->frame, seat), text_x + 7, TOP + 18, 6, 0, colour);
    draw_name(list, text_x + 20, TOP + 18, (TextStyle){13, COLOUR_WHITE, .italic = true, .max_width = text_width - 20},
              hud->labels[seat].name);
    return (Rect){text_x - 2, TOP + 32, text_width, 14};
}

static bool is_present(const SeatView *seat)
{
    return seat->player.visible || seat->bat.visible;
}

void scoreboard_draw_team(DrawList *list, const Hud *hud, int team, Rect rooms[2])
{
    static const double WIDTH = 372, TEAM_SCORE_WIDTH = 76, NAME_X = 18, NAME_WIDTH = 96;
    const int first = 2 * team;
    const bool left = team == 0;
    const double x = list->width / 2 + (left ? -MIDDLE_WIDTH / 2 - GAP - WIDTH : MIDDLE_WIDTH / 2 + GAP);
    if (is_present(&hud->frame->seats[first]) || is_present(&hud->frame->seats[first + 1]))
        draw_score_plate(list, (Rect){x, TOP, WIDTH, HEIGHT}, left, TEAM_SCORE_WIDTH, hud->frame->seats[first].score,
                         theme_kit_colour(team));
    for (int member = 0; member < 2; member++) {
        const SeatView *view = &hud->frame->seats[first + member];
        const double start = x + 16 - 4 * member + (left ? 0 : TEAM_SCORE_WIDTH), y = TOP + 16 + 22 * member;
        rooms[member] =
            (Rect){start + NAME_X + NAME_WIDTH, y - 7, WIDTH - TEAM_SCORE_WIDTH - 28 - NAME_X - NAME_WIDTH, 14};
        if (!is_present(view)) continue;
        draw_badge(list, (Badge)view->look.badge, start + 6, y, 5.5, 0, theme_kit_colour(view->look.kit));
        draw_name(list, start + NAME_X, y,
                  (TextStyle){12, view->human ? COLOUR_WHITE : COLOUR_MUTED, .italic = true, .max_width = NAME_WIDTH},
                  hud->labels[first + member].name);
        draw_signature(list, hud, first + member,
                       (Rect){x - 4 + member * WIDTH / 2, TOP + HEIGHT + 4, WIDTH / 2 - 8, 5});
    }
}

void scoreboard_draw_detail(DrawList *list, Rect room, const char *format, ...)
{
    char text[MAX_TEXT];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    draw_text(list, room.x, room.y + room.height / 2, (TextStyle){10, COLOUR_MUTED, .max_width = room.width}, "%s",
              text);
}

void scoreboard_draw_middle(DrawList *list, const Frame *frame, const char *caption, const char *text, bool urgent)
{
    const Colour colour = urgent ? HEX(0xd8281f) : COLOUR_INK;
    const double x = list->width / 2 + (frame_sides(frame) % 2) * (PLATE_WIDTH + GAP) / 2;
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
    scoreboard_draw_middle(list, frame, tr("RALLY"), phrase_format("%d", frame->rally).text, false);
}

void scoreboard_draw_clock(DrawList *list, const Frame *frame)
{
    const int seconds = (int)ceil(frame->clock);
    const bool starting = frame->phase == PHASE_COUNTDOWN;
    scoreboard_draw_middle(list, frame, starting ? tr("STARTS IN") : tr("TIME"), theme_clock(seconds).text,
                           !starting && seconds <= 10);
}
