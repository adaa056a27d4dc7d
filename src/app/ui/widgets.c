#include "app/ui/widgets.h"

#include "engine/ui/paragraph.h"

static const double WIDEST_CARD = 560, CARD_MARGIN = 22;

void page_draw_heading_with(DrawList *list, const Menu *menu, const char *text, const char *figure)
{
    const Rect corner = page_corner(list), clip = list->clip;
    const double size = list->compact ? 28 : 38, x = list->compact ? corner.x + corner.width + 16 : menu->x + 13;
    const double y = list->compact ? corner.y + corner.height / 2 : menu->y - 48, right = menu->x + menu->width;
    list->clip = (Rect){0};
    const double taken = *figure
                             ? 28 + draw_text(list, right, y + 4,
                                              (TextStyle){20, COLOUR_GOLD, ALIGN_RIGHT, .shadowed = true}, "%s", figure)
                             : 0;
    draw_plate(list, rect_centred(x, y, size / 3.8, size + 6), menu->accent);
    draw_text(list, x + size / 2, y,
              (TextStyle){size, COLOUR_WHITE, .italic = true, .shadowed = true, .max_width = right - x - taken,
                          .wraps = true},
              "%s", text);
    list->clip = clip;
}

void page_draw_heading(DrawList *list, const Menu *menu, const char *text)
{
    page_draw_heading_with(list, menu, text, "");
}

double page_card_width(const DrawList *list, const Menu *menu)
{
    return min(page_aside(list, menu).width, list->compact ? INFINITY : WIDEST_CARD) - 2 * CARD_MARGIN;
}

Rect page_draw_card(DrawList *list, const Menu *menu, double height)
{
    const Rect aside = page_stack(list, menu, height + 2 * CARD_MARGIN);
    const double width = page_card_width(list, menu);
    draw_box(list, (Rect){aside.x, aside.y, width + 2 * CARD_MARGIN, height + 2 * CARD_MARGIN}, 12,
             colour_fade(COLOUR_INK, 0.96));
    return (Rect){aside.x + CARD_MARGIN, aside.y + CARD_MARGIN, width, height};
}

void page_draw_note(DrawList *list, const Menu *menu, Colour colour, const char *text)
{
    const TextStyle style = {15, colour, .max_width = page_card_width(list, menu)};
    const Rect card = page_draw_card(list, menu, paragraph_measure(style, text).height);
    paragraph_draw(list, card.x, card.y, style, text);
}

Phrase page_duration(int ticks)
{
    return phrase_format("%s", theme_clock(ticks / TICKS_PER_SECOND).text);
}

void page_draw_briefing(const Ui *ui, DrawList *list, const Menu *menu, const LineUp *line_up)
{
    SeatLabels labels[MAX_SEATS];
    if (line_up)
        seat_list_labels(flow_players(ui->flow), line_up, labels);
    else
        live_match_list_labels(&ui->flow->live, labels);
    const GameId game = line_up ? line_up->game : ui->flow->live.play.line_up.game;
    page_stack(list, menu, hud_draw_briefing(list, game, labels, page_stack(list, menu, 0)));
}

void page_draw_medal(DrawList *list, Medal medal, double x, double y, double radius)
{
    static const uint32_t METALS[] = {0x4a5478, 0xd08a4e, 0xd5dbee, 0xffd23f};
    draw_badge(list, BADGE_CIRCLE, x, y, radius, medal == MEDAL_NONE ? 2 : 0, HEX(METALS[medal]));
    for (int mark = 0; mark < (int)medal; mark++)
        draw_badge(list, BADGE_DIAMOND, x + (mark - ((int)medal - 1) / 2.0) * 0.52 * radius, y, 0.26 * radius, 0,
                   colour_fade(COLOUR_INK, 0.75));
}

void page_draw_figure(DrawList *list, Rect *line, const char *label, Phrase value)
{
    const double taken = draw_text(list, line->x + line->width, line->y + FIGURE_LINE / 2,
                                   (TextStyle){14, COLOUR_GOLD, .align = ALIGN_RIGHT}, "%s", value.text);
    draw_text(list, line->x, line->y + FIGURE_LINE / 2,
              (TextStyle){13, COLOUR_WHITE, .max_width = line->width - taken - 16}, "%s", label);
    line->y += FIGURE_LINE;
}

void page_mark_row(const Ui *ui, Row *row, int player)
{
    const Look look = settings_look(&ui->saves->settings, player);
    row->accent = theme_kit_colour(look.kit);
    row->has_badge = true;
    row->badge = (Badge)look.badge;
}

Phrase level_row_label(Level level)
{
    return level == LEVEL_HUMAN ? phrase_format("%s", level_label(level))
                                : phrase_format(tr("%s CPU"), level_label(level));
}

bool page_is_unattended(const Ui *ui, const Page *page)
{
    static const double READING_SECONDS = 3;
    return party_humans(&ui->flow->party) == 0 && page == &ui->pages[ui->depth - 1] && page->age > READING_SECONDS;
}

Phrase game_picture(GameId game)
{
    return phrase_format("%s_%s.png", game_sport(game)->name, game_rules(game)->name);
}

Phrase stars_text(int count)
{
    return phrase_format("%s%s%s", count > 0 ? "★" : "☆", count > 1 ? "★" : "☆", count > 2 ? "★" : "☆");
}
