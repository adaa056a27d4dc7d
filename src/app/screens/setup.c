/* A mode's page: Play, and below it the seats and the rules. */
#include "app/flow.h"

enum { ROW_PLAY = FIRST_OWN_ROW, ROW_PLAYERS, ROW_BALLS, ROW_BACK, ROW_SEAT /* the first seat's; the others follow */ };

static void add_seat(const App *app, Menu *menu, int seat)
{
    const Level level = app->line_ups[app->mode].seats[seat];
    Row *row = menu_add_choice(menu, ROW_SEAT + seat, theme_seat_name(seat), "%s%s",
                               phrase_as_title(LEVEL_NAMES[level]).text, level == LEVEL_HUMAN ? "" : " CPU");
    row->accent = theme_seat_colour(seat);
    row->has_badge = true;
    row->badge = theme_seat_badge(seat);
    if (level != LEVEL_HUMAN) return;
    row = screen_add_setting(app, menu, SETTING_ASSIST + (SettingId)seat);
    row->accent = theme_seat_colour(seat);
    row->indented = true;
}

static void list_rows(const App *app, Menu *menu)
{
    const LineUp *line_up = &app->line_ups[app->mode];
    const Rules *rules = game_rules(line_up->game);
    menu_add_button(menu, ROW_PLAY, "Play")->caption = hud_mode_card(app->mode)->goal;
    if (rules->min_seats < rules->max_seats) menu_add_choice(menu, ROW_PLAYERS, "Players", "%d", line_up->seat_count);
    for (int seat = 0; seat < line_up->seat_count; seat++)
        add_seat(app, menu, seat);
    if (rules->max_balls > 1) menu_add_choice(menu, ROW_BALLS, "Balls", "%d", line_up->ball_count);
    if (line_up->game == GAME_SQUASH_MATCH) {
        screen_add_setting(app, menu, SETTING_SQUASH_GAMES);
        screen_add_setting(app, menu, SETTING_SQUASH_BALL);
    }
    menu_add_button(menu, ROW_BACK, "Back");
    menu_fit(menu, 520);
}

static int cycled(int value, int step, int low, int high)
{
    const int count = high - low + 1;
    return low + (value - low + step + count) % count;
}

static void change_line_up(LineUp *line_up, Outcome outcome)
{
    const Rules *rules = game_rules(line_up->game);
    if (outcome.id == ROW_PLAYERS)
        line_up->seat_count = cycled(line_up->seat_count, outcome.step, rules->min_seats, rules->max_seats);
    if (outcome.id == ROW_BALLS) line_up->ball_count = cycled(line_up->ball_count, outcome.step, 1, rules->max_balls);
    if (outcome.id < ROW_SEAT) return;
    Level *level = &line_up->seats[outcome.id - ROW_SEAT];
    *level = (Level)cycled((int)*level, outcome.step, 0, LEVEL_COUNT - 1);
}

static void act(App *app, Outcome outcome)
{
    if (screen_change_setting(app, outcome)) return;
    if (outcome.kind == OUTCOME_CHANGED) change_line_up(&app->line_ups[app->mode], outcome);
    if (outcome.kind == OUTCOME_CHOSEN && outcome.id == ROW_PLAY)
        flow_start_match(app);
    else if (outcome.kind == OUTCOME_CHOSEN || outcome.kind == OUTCOME_BACK)
        flow_pop(app);
}

static void draw(const App *app, DrawList *list, const Menu *menu)
{
    screen_draw_heading(list, menu, hud_mode_card(app->mode)->title);
    screen_draw_briefing(app, list);
}

const Screen SETUP_SCREEN = {.top = 130, .row_height = 42, .list_rows = list_rows, act, draw};
