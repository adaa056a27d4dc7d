/* Who won, over the celebrations. */
#include "app/flow.h"

#include "app/records.h"

enum { ROW_REMATCH, ROW_SETUP, ROW_MENU };

static void list_rows(const App *app, Menu *menu)
{
    (void)app;
    menu_add_button(menu, ROW_REMATCH, "Rematch");
    menu_add_button(menu, ROW_SETUP, "Change players");
    menu_add_button(menu, ROW_MENU, "Main menu");
}

static void act(App *app, Outcome outcome)
{
    if (outcome.kind == OUTCOME_MOVED) return;
    const int id = outcome.kind == OUTCOME_BACK ? ROW_MENU : outcome.id;
    if (id == ROW_REMATCH)
        flow_start_match(app);
    else
        flow_open_menu(app);
    if (id == ROW_SETUP) flow_push(app, &SETUP_SCREEN);
}

static void draw(const App *app, DrawList *list, const Menu *menu)
{
    SeatLabels labels[MAX_SEATS];
    show_list_labels(&app->show, &app->devices, labels);
    const int record = app->show.record;
    const Phrase note = records_score_of(&app->show.frame) > record ? phrase_format("A new record!")
                        : app->show.frame.ranked && record > 0      ? phrase_format("The record is %d", record)
                                                                    : (Phrase){""};
    hud_draw_summary(list, &app->show.frame, labels, note.text, menu->x, menu->y - 24, menu->width);
}

const Screen RESULT_SCREEN = {.top = 420, .row_height = 50, .guard_seconds = 0.5, .list_rows = list_rows, act, draw};
