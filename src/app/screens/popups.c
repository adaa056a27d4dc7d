/* The small menus that a right click opens in shootout `classic`. */
#include "app/flow.h"

static void list_picture_rows(const App *app, const Page *page, Menu *menu)
{
    (void)page;
    static const SettingId SETTINGS[] = {SETTING_TEXTURES, SETTING_SHADOWS, SETTING_REFLECTIONS, SETTING_SOUND};
    for (int i = 0; i < COUNT_OF(SETTINGS); i++)
        screen_add_setting(app, menu, SETTINGS[i]);
}

static void list_subject_rows(const App *app, const Page *page, Menu *menu)
{
    (void)app, (void)page;
    menu_add_button(menu, 0, "Player");
    menu_add_button(menu, 1, "Camera");
}

static void choose_subject(App *app, Page *page, Outcome outcome)
{
    (void)page;
    if (outcome.kind == OUTCOME_CHOSEN)
        command_queue_add(&app->live.command_queue, (PanelPress){ORDER_CHOOSE, outcome.id, false});
    if (outcome.kind != OUTCOME_MOVED) flow_pop(app);
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)app, (void)page, (void)seconds;
    const Rect last = menu_row_rect(menu, menu->count - 1);
    draw_box(list, (Rect){menu->x - 12, menu->y - 10, menu->width + 32, last.y + last.height - menu->y + 20}, 10,
             colour_fade(COLOUR_INK, 0.94));
}

const Screen PICTURE_POPUP = {
    .popup_width = 350, .list_rows = list_picture_rows, .act = screen_change_or_leave, .draw = draw};
const Screen SUBJECT_POPUP = {.popup_width = 150, .list_rows = list_subject_rows, .act = choose_subject, .draw = draw};
