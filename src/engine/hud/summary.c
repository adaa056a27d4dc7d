/* The result of a match, with a column of stats for each seat. */
#include "engine/hud/parts.h"

#include "engine/ui/paragraph.h"

#include <assert.h>

static const double NAMES_WIDTH = 150, PADDING = 22, HEADLINE = 80;

static const double WRAPPED_SIZE = 14; /* of a headline that is too long for one line */

static void draw_tie_headline(DrawList *list, const Frame *frame, const SeatLabels labels[], double x, double y,
                              TextStyle style)
{
    int seats[MAX_SEATS] = {0};
    const int count = frame_list_winners(frame, seats);
    const char *first = labels[seats[0]].name, *second = labels[seats[1]].name, *third = labels[seats[2]].name;
    const Phrase headline =
        count == 2   ? phrase_format(tr("%s and %s draw"), first, second)
        : count == 3 ? phrase_format(tr("%s, %s and %s draw"), first, second, third)
        : count == 4 ? phrase_format(tr("%s, %s, %s and %s draw"), first, second, third, labels[seats[3]].name)
                     : phrase_format("%s", tr("A draw"));

    TextStyle wrapped = style;
    wrapped.size = WRAPPED_SIZE;
    const double height = paragraph_measure(wrapped, headline.text).height;
    if (height > paragraph_measure(wrapped, "A").height)
        paragraph_draw(list, x, y - height / 2, wrapped, headline.text);
    else
        draw_text(list, x, y, style, "%s", headline.text);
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
    const Rules *rules = game_rules(frame->game);
    const int winner = frame->winner, solo_score = frame->seats[0].score;
    if (frame->seat_count == 1)
        draw_text(list, x, y, style, tr_plural("%d point", "%d points", solo_score), solo_score);
    else if (winner == NO_SEAT)
        draw_tie_headline(list, frame, labels, x, y, style);
    else if (rules->has_teams && frame->seats[0].score == frame->seats[2].score)
        /* Translators: names the winner of a match that ended level. */
        draw_text(list, x, y, style, tr("Coin toss: %s"), theme_kit_name(team_of(winner)));
    else if (rules->has_teams)
        draw_text(list, x, y, style, tr("%s win %d–%d"), theme_kit_name(team_of(winner)), frame->seats[winner].score,
                  frame->seats[team_of(winner) == 0 ? 2 : 0].score);
    else if (rules->counts_games && frame->seats[winner].score == best_losing_score(frame))
        draw_text(list, x, y, style, tr("Coin toss: %s"), labels[winner].name);
    else if (rules->counts_games)
        draw_text(list, x, y, style, frame->target == 1 ? tr("%s wins %d–%d") : tr("%s wins, %d–%d in the last game"),
                  labels[winner].name, frame->seats[winner].score, best_losing_score(frame));
    else
        draw_text(list, x, y, style, tr("%s wins"), labels[winner].name);
}

static Phrase describe_highlights(const GameHud *layout, const Highlights *highlights)
{
    const ClockFace played = theme_clock((int)highlights->seconds);
    const Phrase own =
        layout->describe_highlights ? layout->describe_highlights(highlights, played.text) : (Phrase){""};
    if (*own.text) return own;
    if (highlights->fastest_stroke <= 0) return phrase_format(tr("%s played"), played.text);
    return phrase_format(tr("%s  ·  Longest rally %d  ·  Fastest %.0f km/h"), played.text, highlights->longest_rally,
                         3.6 * highlights->fastest_stroke);
}

static double row_spacing(int rows)
{
    return rows > 4 ? 24 : 30;
}

double hud_summary_height(const Frame *frame)
{
    const int rows = game_hud(frame->game)->list_stats(frame, 0, (Stat[MAX_STATS]){{0}});
    return HEADLINE + (rows + 2) * row_spacing(rows) + 20;
}

void hud_draw_summary(DrawList *list, const Frame *frame, const Highlights *highlights, const SeatLabels labels[],
                      double x, double foot, double width)
{
    const GameHud *layout = game_hud(frame->game);
    Stat stats[MAX_SEATS][MAX_STATS];
    int rows = 0;
    for (int seat = 0; seat < frame->seat_count; seat++)
        rows = layout->list_stats(frame, seat, stats[seat]);
    assert(rows <= MAX_STATS);
    const double spacing = row_spacing(rows), height = hud_summary_height(frame) - HEADLINE;
    const Rect panel = {x, foot - height, width, height};
    draw_headline(list, frame, labels, x, panel.y - 44, width);
    draw_box(list, panel, 10, colour_fade(COLOUR_PANEL, 0.88));
    draw_text(list, x + PADDING, foot - 22,
              (TextStyle){11, COLOUR_GOLD, .max_width = width - 2 * PADDING, .wraps = true}, "%s",
              describe_highlights(layout, highlights).text);

    const double column = (width - NAMES_WIDTH - PADDING) / frame->seat_count, top = panel.y + 12 + spacing / 2;
    for (int row = 0; row < rows; row++)
        draw_text(list, x + PADDING, top + (row + 1) * spacing,
                  (TextStyle){12, COLOUR_MUTED, .max_width = NAMES_WIDTH - PADDING}, "%s", stats[0][row].name);
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const double middle = x + NAMES_WIDTH + (seat + 0.5) * column;
        draw_badge(list, (Badge)frame_badge(frame, seat), middle, top, 9, 0, theme_kit_colour(frame_kit(frame, seat)));
        for (int row = 0; row < rows; row++)
            draw_text(list, middle, top + (row + 1) * spacing,
                      (TextStyle){row == 0 ? 0.63 * spacing : 0.47 * spacing,
                                  row == 0 ? theme_kit_colour(frame_kit(frame, seat)) : COLOUR_WHITE, ALIGN_CENTRE,
                                  .max_width = column - 8},
                      "%s", stats[seat][row].value);
    }
}
