/* How a game is played, with each player's controls as they are now bound. */
#include "app/flow.h"

#include "engine/ui/paragraph.h"
#include "sports/interim.h"

enum { ROW_GAME = FIRST_OWN_ROW, ROW_BACK };

static void list_rows(const App *app, const Page *page, Menu *menu)
{
    (void)app;
    menu_add_choice(menu, ROW_GAME, "Game", "%s", hud_game_name(page->game));
    menu_add_button(menu, ROW_BACK, "Back");
}

static void act(App *app, Page *page, Outcome outcome)
{
    if (outcome.kind == OUTCOME_CHANGED)
        page->game = (GameId)screen_cycled((int)page->game, outcome.step, 0, GAME_COUNT - 1);
    else
        screen_change_or_leave(app, page, outcome);
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)seconds;
    screen_draw_heading(list, menu, "How to play");
    const Rect last = menu_row_rect(menu, menu->count - 1);
    const TextStyle style = {12, COLOUR_WHITE, .max_width = menu->width - 32};
    double y = last.y + last.height + 24, height = 14;
    for (int part = 0; part < LESSON_PARTS; part++)
        height += 10 + paragraph_measure(style, hud_lesson(page->game, part)).height;
    draw_box(list, (Rect){menu->x - 4, y - 12, menu->width + 4, height}, 12, colour_fade(COLOUR_INK, 0.86));
    for (int part = 0; part < LESSON_PARTS; part++)
        y += 10 + paragraph_draw(list, menu->x + 14, y, style, hud_lesson(page->game, part));

    const Prompt anywhere[] = {{screen_key_for(app, SIGNAL_START), "Pause"},
                               {screen_key_for(app, SIGNAL_CAMERA), "Camera"},
                               {"F1", "Legend"},
                               {"F2", "Inset"}};
    const double width = prompts_width(anywhere, COUNT_OF(anywhere)), x = list->width - SCREEN_MARGIN - 20 - width;
    draw_box(list, (Rect){x - 20, menu->y, width + 40, 44}, 12, colour_fade(COLOUR_INK, 0.86));
    prompts_draw(list, x, menu->y + 22, anywhere, COUNT_OF(anywhere));

    const bool being_played = !flow_is_in_menu(app) && page->game == app->live.play.line_up.game;
    const LineUp line_up =
        being_played ? app->live.play.line_up : line_up_of_party(&app->party, page->game, app->first_up, 1);
    screen_draw_briefing(app, list, menu, &line_up);
}

const Screen HOW_TO_SCREEN = {.top = 130, .list_rows = list_rows, .act = act, .draw = draw};
