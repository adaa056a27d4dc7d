/* The chosen game's own settings, when there are too many for its page. */
#include "app/flow.h"

static void list_rows(const App *app, Menu *menu)
{
    screen_add_rules(app, menu);
    menu_add_button(menu, FIRST_OWN_ROW, "Back");
    menu_fit(menu, 530);
}

static void draw(const App *app, DrawList *list, const Menu *menu)
{
    (void)app;
    screen_draw_heading(list, menu, "Rules");
}

const Screen RULES_SCREEN = {.top = 130, .row_height = 42, .list_rows = list_rows, screen_change_or_leave, draw};
