/* How a game is played, with each player's controls as they are now bound. */
#include "app/screens/screens.h"
#include "engine/ui/paragraph.h"

enum { ROW_GAME = FIRST_OWN_ROW, ROW_BACK };

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)ui;
    menu_add_choice(menu, ROW_GAME, tr("Game"), "%s", tr(game_view(page->game)->name));
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    if (outcome.kind == OUTCOME_CHANGED)
        page->game = cycled_game(page->game, outcome.step);
    else
        setting_row_change_or_leave(ui, page, outcome);
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    page_draw_heading(list, menu, tr("How to play"));
    const Rect last = menu_row_rect(menu, menu->count - 1);
    const TextStyle style = {12, COLOUR_WHITE, .max_width = menu->width - 32};
    double y = last.y + last.height + 24, height = 14;
    for (int part = 0; part < LESSON_PARTS; part++)
        height += 10 + paragraph_measure(style, tr(game_view(page->game)->lessons[part])).height;
    draw_box(list, (Rect){menu->x - 4, y - 12, menu->width + 4, height}, 12, colour_fade(COLOUR_INK, 0.86));
    for (int part = 0; part < LESSON_PARTS; part++)
        y += 10 + paragraph_draw(list, menu->x + 14, y, style, tr(game_view(page->game)->lessons[part]));

    const Prompt anywhere[] = {{page_key_for(ui, SIGNAL_START), tr("Pause")},
                               {page_key_for(ui, SIGNAL_CAMERA), tr("Camera")},
                               {"F1", tr("Legend")},
                               {"F2", tr("Inset")}};
    const Rect aside = page_aside(list, menu);
    const double width = min(prompts_width(anywhere, COUNT_OF(anywhere)), aside.width - 40);
    const double x = list->width - PAGE_MARGIN - 20 - width;
    draw_box(list, (Rect){x - 20, PAGE_MARGIN, width + 40, 44}, 12, colour_fade(COLOUR_INK, 0.86));
    prompts_draw(list, x, PAGE_MARGIN + 22, width, anywhere, COUNT_OF(anywhere));

    const bool being_played = !flow_is_in_menus(ui->flow) && page->game == ui->flow->live.play.line_up.game;
    const LineUp line_up = being_played
                               ? ui->flow->live.play.line_up
                               : line_up_of_party(&ui->flow->party, page->game, ui->flow->selection.first_up, 1);
    page_draw_briefing(ui, list, menu, &line_up);
}

const Screen HOW_TO_SCREEN = {.top = 130, .list_rows = list_rows, .act = act, .draw = draw};
