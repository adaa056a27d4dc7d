/* The first page: a card for each mode, over a computer match of the one in focus. */
#include "app/flow.h"

enum { ROW_OPTIONS = MODE_COUNT, ROW_QUIT }; /* a card's id is its Mode */

static void list_rows(const App *app, Menu *menu)
{
    (void)app;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Row *card = menu_add_button(menu, (int)mode, hud_mode_card(mode)->title);
        card->caption = hud_mode_card(mode)->caption;
        card->accent = hud_mode_colour(mode);
    }
    menu_add_button(menu, ROW_OPTIONS, "Options")->accent = COLOUR_WHITE;
    menu_add_button(menu, ROW_QUIT, "Quit")->accent = COLOUR_WHITE;
}

static void act(App *app, Outcome outcome)
{
    if (outcome.kind == OUTCOME_BACK) {
        app->pages[0].focus.row = ROW_QUIT;
        return;
    }
    if (outcome.id < MODE_COUNT && outcome.id != (int)app->mode) flow_choose_mode(app, (Mode)outcome.id);
    if (outcome.kind != OUTCOME_CHOSEN) return;
    if (outcome.id == ROW_QUIT)
        app->running = false;
    else
        flow_push(app, outcome.id == ROW_OPTIONS ? &OPTIONS_SCREEN : &SETUP_SCREEN);
}

static void draw(const App *app, DrawList *list, const Menu *menu)
{
    (void)app;
    const double y = menu->y - 108;
    const TextStyle style = {56, COLOUR_WHITE, .italic = true, .shadowed = true};
    TextStyle accented = style;
    accented.colour = menu->accent;
    double width = draw_text(list, menu->x + 6, y, style, "HARD");
    width += draw_text(list, menu->x + 4 + width, y, accented, "WOOD");

    /* Three boards of a floor. */
    const double joints[] = {0, 0.5, 0.8, 1};
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        draw_plate(list,
                   (Rect){menu->x + joints[mode] * width, y + 44, (joints[mode + 1] - joints[mode]) * width - 6, 8},
                   hud_mode_colour(mode));
}

const Screen TITLE_SCREEN = {.top = 228, .row_height = 46, .list_rows = list_rows, act, draw};
