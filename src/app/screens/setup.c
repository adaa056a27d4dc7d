/* A mode's page: Play, and below it the game, the seats and the rules. */
#include "app/flow.h"

enum {
    ROW_PLAY = FIRST_OWN_ROW,
    ROW_GAME,
    ROW_PLAYERS,
    ROW_BALLS,
    ROW_RULES,
    ROW_RACKETS,
    ROW_BACK,
    ROW_SEAT /* the first seat's; the others follow */
};

enum { MOST_RULES_ON_PAGE = 2 };

static void add_seat(const App *app, Menu *menu, int seat)
{
    const Level level = app->line_ups[app->mode].seats[seat];
    const int kit = line_up_kit(&app->line_ups[app->mode], &app->settings, seat);
    Row *row = menu_add_choice(menu, ROW_SEAT + seat, theme_kit_name(kit), "%s%s",
                               phrase_as_title(LEVEL_NAMES[level]).text, level == LEVEL_HUMAN ? "" : " CPU");
    row->accent = theme_kit_colour(kit);
    row->has_badge = true;
    row->badge = theme_seat_badge(seat);
    if (level != LEVEL_HUMAN || !setting_is_in(SETTING_ASSIST, app->line_ups[app->mode].game)) return;
    row = screen_add_setting(app, menu, SETTING_ASSIST + (SettingId)seat);
    row->accent = theme_kit_colour(kit);
    row->indented = true;
}

static void list_rows(const App *app, Menu *menu)
{
    const LineUp *line_up = &app->line_ups[app->mode];
    const Rules *rules = game_rules(line_up->game);
    menu_add_button(menu, ROW_PLAY, "Play")->caption = hud_game_card(line_up->game)->caption;
    menu_add_choice(menu, ROW_GAME, "Game", "%s", hud_game_card(line_up->game)->title);
    if (rules->min_seats < rules->max_seats) menu_add_choice(menu, ROW_PLAYERS, "Players", "%d", line_up->seat_count);
    for (int seat = 0; seat < line_up->seat_count; seat++)
        add_seat(app, menu, seat);
    if (rules->max_balls > 1) menu_add_choice(menu, ROW_BALLS, "Balls", "%d", line_up->ball_count);
    Menu rules_page = *menu;
    rules_page.count = 0;
    screen_add_rules(app, &rules_page);
    if (rules_page.count > MOST_RULES_ON_PAGE)
        menu_add_button(menu, ROW_RULES, "Rules");
    else
        screen_add_rules(app, menu);
    if (line_up->game == GAME_OPEN) menu_add_button(menu, ROW_RACKETS, "Rackets");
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
    const int first = (int)game_default_for(rules->mode), last = first + game_count_in(rules->mode) - 1;
    if (outcome.id == ROW_GAME)
        *line_up = line_up_for_game(*line_up, (GameKind)cycled((int)line_up->game, outcome.step, first, last));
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
    if (outcome.kind == OUTCOME_CHANGED && outcome.id == ROW_GAME) flow_choose_mode(app, app->mode);
    if (outcome.kind == OUTCOME_CHOSEN && outcome.id == ROW_PLAY)
        flow_start_match(app);
    else if (outcome.kind == OUTCOME_CHOSEN && outcome.id != ROW_BACK)
        flow_push(app, outcome.id == ROW_RULES ? &RULES_SCREEN : &RACKET_SCREEN);
    else if (outcome.kind == OUTCOME_CHOSEN || outcome.kind == OUTCOME_BACK)
        flow_pop(app);
}

static void draw(const App *app, DrawList *list, const Menu *menu)
{
    screen_draw_heading(list, menu, hud_mode_card(app->mode)->title);
    screen_draw_briefing(app, list);
}

const Screen SETUP_SCREEN = {.top = 130, .row_height = 42, .list_rows = list_rows, act, draw};
