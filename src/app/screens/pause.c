/* Holds the match still. */
#include "app/flow.h"

enum { ROW_RESUME, ROW_RESTART, ROW_OPTIONS, ROW_MENU };

static void list_rows(const App *app, Menu *menu)
{
    (void)app;
    menu_add_button(menu, ROW_RESUME, "Resume");
    menu_add_button(menu, ROW_RESTART, "Restart");
    menu_add_button(menu, ROW_OPTIONS, "Options");
    menu_add_button(menu, ROW_MENU, "Main menu");
}

static void act(App *app, Outcome outcome)
{
    if (outcome.kind == OUTCOME_MOVED) return;
    switch (outcome.kind == OUTCOME_BACK ? ROW_RESUME : outcome.id) {
    case ROW_RESTART: flow_start_match(app); break;
    case ROW_OPTIONS: flow_push(app, &OPTIONS_SCREEN); break;
    case ROW_MENU: flow_open_menu(app); break;
    default: flow_pop(app); break;
    }
}

static void draw(const App *app, DrawList *list, const Menu *menu)
{
    screen_draw_heading(list, menu, "Paused");
    screen_draw_briefing(app, list);
}

const Screen PAUSE_SCREEN = {.top = 270, .row_height = 50, .list_rows = list_rows, act, draw};
