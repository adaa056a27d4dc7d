/* The picture and the sound. Each change shows at once on the match behind. */
#include "app/flow.h"

static void list_rows(const App *app, Menu *menu)
{
    for (SettingId id = 0; id <= SETTING_MUSIC_VOLUME; id++)
        screen_add_setting(app, menu, id);
    menu_add_button(menu, FIRST_OWN_ROW, "Back");
    menu_fit(menu, 520);
}

static void draw(const App *app, DrawList *list, const Menu *menu)
{
    (void)app;
    screen_draw_heading(list, menu, "Options");
}

const Screen OPTIONS_SCREEN = {.top = 130, .row_height = 42, .list_rows = list_rows, screen_change_or_leave, draw};
