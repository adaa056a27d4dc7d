/* The pieces that pages are put together from. Any text that they are given is already translated. */
#pragma once

#include "app/ui/page_buttons.h"

/* A title above the rows. The second has a figure at its right end. */
void page_draw_heading(DrawList *list, const Menu *menu, const char *text);
void page_draw_heading_with(DrawList *list, const Menu *menu, const char *text, const char *figure);

/* A card in the page's stack, with this height inside its margins. Returns that inside. */
Rect page_draw_card(DrawList *list, const Menu *menu, double height);

/* The width of that inside. */
double page_card_width(const DrawList *list, const Menu *menu);

/* A card there with a paragraph on it. */
void page_draw_note(DrawList *list, const Menu *menu, Colour colour, const char *text);

/* Minutes and seconds. */
Phrase page_duration(int ticks);

/* A card with each human's controls, and a few lines on how to play. With no line-up, it is of the match in hand. */
void page_draw_briefing(const Ui *ui, DrawList *list, const Menu *menu, const LineUp *line_up);

/* An empty ring for none. Each has as many marks as its rank, so that colour is not the only signal. */
void page_draw_medal(DrawList *list, Medal medal, double x, double y, double radius);

/* A label and its value, on a card. It moves `line` down by FIGURE_LINE. */
#define FIGURE_LINE 30.0
void page_draw_figure(DrawList *list, Rect *line, const char *label, Phrase value);

/* Gives a row a player's colour and badge. */
void page_mark_row(const Ui *ui, Row *row, int player);

/* Whether the page has been shown for long enough, to a party that has no human to move on from it. */
bool page_is_unattended(const Ui *ui, const Page *page);

/* The embedded file of a game's picture, which cmake/screenshots.sh takes. */
Phrase game_picture(GameId game);

/* Three stars, of which the first `count` are filled. */
Phrase stars_text(int count);

/* Such as "Human" or "Easy CPU". */
Phrase level_row_label(Level level);

/* One step to the left or right, and round again. */
static inline int cycled(int value, int step, int low, int high)
{
    const int count = high - low + 1;
    return low + (value - low + step + count) % count;
}

/* The same among all the games. */
static inline GameId cycled_game(GameId game, int step)
{
    return game_at(cycled(game_index(game), step, 0, game_count() - 1))->id;
}
