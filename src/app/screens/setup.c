/* A mode's page: Play, and below it the game, the seats and the rules. */
#include "app/flow.h"
#include "app/storage/preferences.h"
#include "sports/interim.h"

enum {
    ROW_PLAY = FIRST_OWN_ROW,
    ROW_GAME,
    ROW_COUNT,
    ROW_FIRST_UP,
    ROW_TRIBE,
    ROW_BALLS,
    ROW_RULES,
    ROW_RACKETS,
    ROW_PLAYERS,
    ROW_HOW_TO,
    ROW_BACK,
    ROW_LEVEL /* the first player's; the others follow */
};

enum { MOST_RULES_ON_PAGE = 2 };

static void add_seat(const App *app, Menu *menu, const LineUp *line_up, int seat)
{
    const int player = line_up->players[seat];
    const bool human = line_up->seats[seat] == LEVEL_HUMAN;
    const bool tribal = line_up_mode(line_up) == MODE_CAVEMAN;
    const Look look = line_up_look(line_up, &app->settings, seat);
    const char *name = tribal  ? caveman_talents((CavemanCharacter)look.character)->name
                       : human ? settings_name(&app->settings, player)
                               : theme_kit_name(look.kit);
    Row *row = menu_add_choice(menu, ROW_LEVEL + player, name, "%s", screen_level_name(line_up->seats[seat]).text);
    screen_mark_row(app, row, player);
    row->accent = theme_kit_colour(look.kit);
    const SettingId assist = setting_of_player(player, tribal ? PLAYER_AUTO_TURBO : PLAYER_ASSIST);
    if (!human || !setting_is_in(assist, line_up->game)) return;
    const Colour accent = row->accent;
    row = screen_add_setting(app, menu, assist);
    row->accent = accent;
    row->indented = true;
}

/* The next human, round the party from this player in this direction. There must be one. */
static int human_from(const Party *party, int player, int step)
{
    for (player = (player + party->count) % party->count; !party_is_human(party, player);)
        player = screen_cycled(player, step, 0, party->count - 1);
    return player;
}

static void list_rows(const App *app, const Page *page, Menu *menu)
{
    (void)page;
    const LineUp line_up = flow_line_up(app);
    const GameId game = line_up.game;
    const Rules *rules = game_rules(game);
    menu_add_button(menu, ROW_PLAY, "Play")->caption = hud_game_card(game)->caption;
    menu_add_choice(menu, ROW_GAME, "Game", "%s", hud_game_card(game)->title);
    if (rules->min_seats < rules->max_seats) menu_add_choice(menu, ROW_COUNT, "Seats", "%d", line_up.seat_count);
    if (party_humans(&app->party) > rules->max_seats)
        menu_add_choice(menu, ROW_FIRST_UP, "First up", "%s",
                        settings_name(&app->settings, human_from(&app->party, app->first_up, 1)))
            ->about = "This game has too few seats for everyone";
    if (game == GAME_LADDER)
        menu_add_choice(menu, ROW_TRIBE, "Tribe", "%d. %s", settings_whole(&app->settings, SETTING_RUNG),
                        tribe_on_rung(settings_whole(&app->settings, SETTING_RUNG))->name)
            ->about = "Beat one to meet the next";
    for (int seat = 0; seat < min(line_up.seat_count, line_up_places(game)); seat++)
        add_seat(app, menu, &line_up, seat);
    if (rules->max_balls > 1) menu_add_choice(menu, ROW_BALLS, "Balls", "%d", line_up.ball_count);
    if (setting_count_rules(game) > MOST_RULES_ON_PAGE) menu_add_button(menu, ROW_RULES, "Rules");
    for (SettingId id = 0; id < SETTING_PLAYERS && setting_count_rules(game) <= MOST_RULES_ON_PAGE; id++)
        if (setting_is_in(id, game)) screen_add_setting(app, menu, id);
    if (game == GAME_OPEN) menu_add_button(menu, ROW_RACKETS, "Rackets");
    menu_add_button(menu, ROW_PLAYERS, app->mode == MODE_CAVEMAN ? "Characters and teams" : "Players")->about =
        "Join, and choose names, characters and colours";
    menu_add_button(menu, ROW_HOW_TO, "How to play");
    menu_add_button(menu, ROW_BACK, "Back");
}

static void change(App *app, Page *page, int id, int step)
{
    const LineUp line_up = flow_line_up(app);
    const Rules *rules = game_rules(line_up.game);
    Party *party = &app->party;
    if (id == ROW_GAME) {
        const int first = (int)game_default_for(app->mode), last = first + game_count_in(app->mode) - 1;
        page->game = app->games[app->mode] = (GameId)screen_cycled((int)line_up.game, step, first, last);
        flow_choose_mode(app, app->mode);
    } else if (id == ROW_COUNT) {
        party->count = screen_cycled(line_up.seat_count, step, rules->min_seats, rules->max_seats);
    } else if (id == ROW_FIRST_UP) {
        app->first_up = human_from(party, human_from(party, app->first_up, 1) + step, step);
    } else if (id == ROW_TRIBE) {
        const int rung = settings_whole(&app->settings, SETTING_RUNG),
                  open = (int)clamp(app->records.records[GAME_LADDER][0].score + 1.0, rung, RUNGS);
        preferences_set(app, SETTING_RUNG, screen_cycled(rung, step, 1, open));
        flow_choose_mode(app, app->mode);
    } else if (id == ROW_BALLS) {
        app->ball_counts[app->mode] = screen_cycled(line_up.ball_count, step, 1, rules->max_balls);
    } else {
        const int player = id - ROW_LEVEL;
        party_set_level(party, player, (Level)screen_cycled((int)party_level(party, player), step, 0, LEVEL_COUNT - 1));
    }
    preferences_remember_game(app);
}

static void act(App *app, Page *page, Outcome outcome)
{
    if (outcome.kind == OUTCOME_MOVED || screen_change_setting(app, outcome)) return;
    if (outcome.kind == OUTCOME_CHANGED) {
        change(app, page, outcome.id, outcome.step);
        return;
    }
    switch (outcome.kind == OUTCOME_BACK ? ROW_BACK : outcome.id) {
    case ROW_PLAY:
        preferences_remember_game(app);
        flow_start_match(app);
        break;
    case ROW_RULES: flow_push_section(app, SECTION_RULES); break;
    case ROW_RACKETS: flow_push_section(app, SECTION_RACKET); break;
    case ROW_PLAYERS: flow_open_players(app); break;
    case ROW_HOW_TO: flow_push(app, &HOW_TO_SCREEN); break;
    default: flow_pop(app); break;
    }
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)page, (void)seconds;
    const LineUp line_up = flow_line_up(app);
    screen_draw_heading(list, menu, hud_mode_card(app->mode)->title);
    screen_draw_briefing(app, list, menu, &line_up);
}

const Screen SETUP_SCREEN = {.top = 130, .list_rows = list_rows, .act = act, .draw = draw};
