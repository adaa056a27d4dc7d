/* The result of a match, with a column of figures for each seat. */
#include "engine/hud/parts.h"
#include "sports/interim.h"

#include "engine/ui/paragraph.h"

#include <stdio.h>

static const double NAMES_WIDTH = 150, PADDING = 22;

static const double WRAPPED_SIZE = 14; /* of a headline that is too long for one line */

static void draw_those_who_drew(DrawList *list, const Frame *frame, const SeatLabels labels[], double x, double y,
                                TextStyle style)
{
    int seats[MAX_SEATS] = {0};
    const int count = frame_list_winners(frame, seats);
    const char *first = labels[seats[0]].name, *second = labels[seats[1]].name, *third = labels[seats[2]].name;
    char text[(MAX_SEATS + 1) * MAX_TEXT] = "A draw";
    if (count == 2) snprintf(text, sizeof text, "%s and %s draw", first, second);
    if (count == 3) snprintf(text, sizeof text, "%s, %s and %s draw", first, second, third);
    if (count == 4) snprintf(text, sizeof text, "%s, %s, %s and %s draw", first, second, third, labels[seats[3]].name);

    TextStyle wrapped = style;
    wrapped.size = WRAPPED_SIZE;
    const double height = paragraph_measure(wrapped, text).height;
    if (height > paragraph_measure(wrapped, "A").height)
        paragraph_draw(list, x, y - height / 2, wrapped, text);
    else
        draw_text(list, x, y, style, "%s", text);
}

static int best_losing_score(const Frame *frame)
{
    int best = 0;
    for (int seat = 0; seat < frame->seat_count; seat++)
        if (seat != frame->winner && frame->seats[seat].score > best) best = frame->seats[seat].score;
    return best;
}

static void draw_headline(DrawList *list, const Frame *frame, const SeatLabels labels[], double x, double y,
                          double width)
{
    const Colour colour = frame->winner == NO_SEAT ? COLOUR_WHITE : theme_kit_colour(frame_kit(frame, frame->winner));
    const TextStyle style = {46, colour, .italic = true, .shadowed = true, .max_width = width};
    if (frame->seat_count == 1)
        draw_text(list, x, y, style, "%d point%s", frame->seats[0].score, frame->seats[0].score == 1 ? "" : "s");
    else if (frame->winner == NO_SEAT)
        draw_those_who_drew(list, frame, labels, x, y, style);
    else if (game_mode(frame->game) == MODE_CAVEMAN)
        draw_text(list, x, y, style, "%s win %d–%d", theme_kit_name(team_of(frame->winner)),
                  frame->seats[frame->winner].score, frame->seats[frame->winner ^ 2].score);
    else if (frame->game == GAME_SQUASH_MATCH)
        draw_text(list, x, y, style, frame->target == 1 ? "%s wins %d–%d" : "%s wins, %d–%d in the last game",
                  labels[frame->winner].name, frame->seats[frame->winner].score, best_losing_score(frame));
    else
        draw_text(list, x, y, style, "%s wins", labels[frame->winner].name);
}

static void draw_highlights(DrawList *list, const Highlights *highlights, double x, double y, double width)
{
    const TextStyle style = {11, COLOUR_GOLD, .max_width = width};
    const ClockFace played = theme_clock((int)highlights->seconds);
    int streak = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        streak = max_int(streak, highlights->best_streaks[seat]);
    if (streak > 0)
        draw_text(list, x, y, style, "%s  ·  Best streak %d  ·  Longest basket %.1f m", played.text, streak,
                  highlights->longest_shot);
    else if (highlights->fastest_stroke > 0)
        draw_text(list, x, y, style, "%s  ·  Longest rally %d  ·  Fastest %.0f km/h", played.text,
                  highlights->longest_rally, 3.6 * highlights->fastest_stroke);
    else
        draw_text(list, x, y, style, "%s played", played.text);
}

void hud_draw_summary(DrawList *list, const Frame *frame, const Highlights *highlights, const SeatLabels labels[],
                      double x, double foot, double width)
{
    Figure figures[MAX_SEATS][MAX_FIGURES];
    int rows = 0;
    for (int seat = 0; seat < frame->seat_count; seat++)
        rows = game_hud(frame->game)->list_figures(frame, seat, figures[seat]);
    const double pitch = rows > 4 ? 24 : 30, height = (rows + 2) * pitch + 20;
    const Rect panel = {x, foot - height, width, height};
    draw_headline(list, frame, labels, x, panel.y - 44, width);
    draw_box(list, panel, 10, colour_fade(COLOUR_PANEL, 0.88));

    draw_highlights(list, highlights, x + PADDING, foot - 22, width - 2 * PADDING);

    const double column = (width - NAMES_WIDTH - PADDING) / frame->seat_count, top = panel.y + 12 + pitch / 2;
    for (int row = 0; row < rows; row++)
        draw_text(list, x + PADDING, top + (row + 1) * pitch, (TextStyle){.size = 12, .colour = COLOUR_MUTED}, "%s",
                  figures[0][row].name);
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const double middle = x + NAMES_WIDTH + (seat + 0.5) * column;
        draw_badge(list, (Badge)frame_badge(frame, seat), middle, top, 9, 0, theme_kit_colour(frame_kit(frame, seat)));
        for (int row = 0; row < rows; row++)
            draw_text(list, middle, top + (row + 1) * pitch,
                      (TextStyle){row == 0 ? 0.63 * pitch : 0.47 * pitch,
                                  row == 0 ? theme_kit_colour(frame_kit(frame, seat)) : COLOUR_WHITE, ALIGN_CENTRE,
                                  .max_width = column - 8},
                      "%s", figures[seat][row].value);
    }
}
