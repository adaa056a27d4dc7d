/* The row of plates along the top of the page, with a box for the clock or the rally in its middle. On an upright
 * phone the box has the first line to itself, and the plates have the next two. */
#include "engine/hud/parts.h"

#include <string.h>

static const double TOP = 14, HEIGHT = 54, PLATE_WIDTH = 226, SCORE_WIDTH = 72, MIDDLE_WIDTH = 116, GAP = 6;

static const double LINE = 68; /* from one line of plates to the next */

double scoreboard_bottom(const DrawList *list)
{
    return TOP + HEIGHT + 44 + (draw_list_is_upright(list) ? 2 * LINE : 0);
}

/* Plates are made narrower where they would not fit, or would leave no room for the pause button. */
static Rect plate_of(const DrawList *list, int side, int sides, double widest)
{
    if (draw_list_is_upright(list)) {
        const int across = widest > PLATE_WIDTH ? 1 : 2, line = side / across;
        const int on_line = min_int(across, sides - line * across);
        const double pitch = min(widest + GAP, (list->width - 2 * GAP) / across);
        return (Rect){(list->width - on_line * pitch + GAP) / 2 + side % across * pitch, TOP + (line + 1) * LINE,
                      pitch - GAP, HEIGHT};
    }
    const double room = list->width - MIDDLE_WIDTH - (list->tap_size > 0 ? 2 * (list->tap_size + 3 * GAP) : 0);
    const double pitch = min(widest + GAP, room / sides);
    return (Rect){(list->width - sides * pitch - MIDDLE_WIDTH) / 2 + side * pitch +
                      (2 * side < sides ? 0 : MIDDLE_WIDTH + GAP),
                  TOP, pitch - GAP, HEIGHT};
}

static bool is_on_left(const DrawList *list, Rect plate)
{
    return plate.x + plate.width / 2 < list->width / 2 + 1;
}

/* The score is at the plate's right end if the plate is on the left of the middle box, and the other way round. */
static void draw_score_plate(DrawList *list, Rect plate, bool left, double score_width, int score, Colour colour)
{
    const Rect box = {left ? plate.x + plate.width - score_width : plate.x, plate.y, score_width, HEIGHT};
    draw_plate(list, plate, colour_fade(HEX(0x1c2340), 0.94));
    draw_plate(list, box, colour);
    draw_text(list, box.x + score_width / 2, plate.y + HEIGHT / 2,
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
    const Rect plate = plate_of(list, seat, hud->frame->seat_count, PLATE_WIDTH);
    const bool left = is_on_left(list, plate);
    const double score_width = max(SCORE_WIDTH - (PLATE_WIDTH - plate.width), 46);
    const double text_x = plate.x + 16 + (left ? 0 : score_width), text_width = plate.width - score_width - 28;

    const Colour colour = theme_kit_colour(frame_kit(hud->frame, seat));
    draw_score_plate(list, plate, left, score_width, hud->frame->seats[seat].score, colour);
    if (lit) draw_plate(list, (Rect){plate.x + 6, plate.y - 8, plate.width, 5}, COLOUR_WHITE);
    draw_signature(list, hud, seat, (Rect){plate.x - 4, plate.y + HEIGHT + 4, plate.width - 4, 5});
    draw_badge(list, (Badge)frame_badge(hud->frame, seat), text_x + 7, plate.y + 18, 6, 0, colour);
    draw_name(list, text_x + 20, plate.y + 18,
              (TextStyle){13, COLOUR_WHITE, .italic = true, .max_width = text_width - 20}, hud->labels[seat].name);
    return (Rect){text_x - 2, plate.y + 32, text_width, 14};
}

static bool is_present(const SeatView *seat)
{
    return seat->player.visible || seat->bat.visible;
}

void scoreboard_draw_team(DrawList *list, const Hud *hud, int team, Rect rooms[2])
{
    static const double WIDTH = 372, TEAM_SCORE_WIDTH = 76, NAME_X = 18, NAME_WIDTH = 96;
    const int first = 2 * team;
    const Rect plate = plate_of(list, team, TEAMS, WIDTH);
    const bool left = is_on_left(list, plate);
    const double x = plate.x, score_width = max(TEAM_SCORE_WIDTH - (WIDTH - plate.width), 46);
    if (is_present(&hud->frame->seats[first]) || is_present(&hud->frame->seats[first + 1]))
        draw_score_plate(list, plate, left, score_width, hud->frame->seats[first].score, theme_kit_colour(team));
    for (int member = 0; member < 2; member++) {
        const SeatView *view = &hud->frame->seats[first + member];
        const double start = x + 16 - 4 * member + (left ? 0 : score_width), y = plate.y + 16 + 22 * member;
        rooms[member] =
            (Rect){start + NAME_X + NAME_WIDTH, y - 7, plate.width - score_width - 28 - NAME_X - NAME_WIDTH, 14};
        if (!is_present(view)) continue;
        draw_badge(list, (Badge)view->look.badge, start + 6, y, 5.5, 0, theme_kit_colour(view->look.kit));
        draw_name(list, start + NAME_X, y,
                  (TextStyle){12, view->human ? COLOUR_WHITE : COLOUR_MUTED, .italic = true, .max_width = NAME_WIDTH},
                  hud->labels[first + member].name);
        draw_signature(list, hud, first + member,
                       (Rect){x - 4 + member * plate.width / 2, plate.y + HEIGHT + 4, plate.width / 2 - 8, 5});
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
    const int sides = frame_sides(frame);
    const bool upright = draw_list_is_upright(list);
    const double width = upright ? 1.5 * MIDDLE_WIDTH : MIDDLE_WIDTH;
    const double x =
        list->width / 2 + (upright ? 0 : sides % 2) * (plate_of(list, 0, sides, PLATE_WIDTH).width + GAP) / 2;
    draw_plate(list, rect_centred(x, TOP + HEIGHT / 2, width, HEIGHT), HEX(0xeef1fa));
    draw_text(list, x + 3, TOP + 12, (TextStyle){8, HEX(0x59627e), ALIGN_CENTRE, .max_width = width - 8}, "%s",
              caption);
    draw_text(list, x - 1, TOP + 34, (TextStyle){23, colour, ALIGN_CENTRE, .italic = true, .max_width = width - 24},
              "%s", text);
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
    const double y = scoreboard_bottom(list) - 17;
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
