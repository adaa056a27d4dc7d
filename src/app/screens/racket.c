/* One racket of the open court at a time: its size, its colour and its keys. */
#include "app/flow.h"

enum { ROW_SEAT = FIRST_OWN_ROW, ROW_BACK };

static void list_rows(const App *app, Menu *menu)
{
    const int seat = app->racket_seat;
    Row *row = menu_add_choice(menu, ROW_SEAT, "Racket", "%d", seat + 1);
    row->has_badge = true;
    row->badge = theme_seat_badge(seat);
    row->accent = theme_kit_colour(line_up_kit(&app->line_ups[app->mode], &app->settings, seat));
    for (RacketSetting part = 0; part < RACKET_SETTINGS; part++)
        screen_add_setting(app, menu, setting_of_racket(seat, part));
    menu_add_button(menu, ROW_BACK, "Back");
    menu_fit(menu, 530);
}

static void act(App *app, Outcome outcome)
{
    if (outcome.kind == OUTCOME_CHANGED && outcome.id == ROW_SEAT)
        app->racket_seat = (app->racket_seat + MAX_SEATS + outcome.step) % MAX_SEATS;
    else
        screen_change_or_leave(app, outcome);
}

static void draw(const App *app, DrawList *list, const Menu *menu)
{
    (void)app;
    screen_draw_heading(list, menu, "Rackets");
}

const Screen RACKET_SCREEN = {.top = 130, .row_height = 42, .list_rows = list_rows, act, draw};
