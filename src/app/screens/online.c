/* The ways to play online, and the list of games on the local network. Neither has a session yet. */
#include "app/flow.h"
#include "app/online/flow_online.h"
#include "sports/interim.h"

enum {
    ROW_HOST = FIRST_OWN_ROW,
    ROW_FIND,
    ROW_JOIN,
    ROW_ADDRESS,
    ROW_PASSWORD,
    ROW_PLAYERS,
    ROW_BACK,
    ROW_LISTING /* the first; the others follow */
};

static void add_text_row(Menu *menu, int id, const char *label, const char *text, const char *about)
{
    Row *row = menu_add_choice(menu, id, label, "%s", *text ? text : "None");
    row->opens = true;
    row->about = about;
}

static void list_ways(const App *app, const Page *page, Menu *menu)
{
    (void)page;
    menu_add_button(menu, ROW_HOST, "Host a game")->caption = "You choose the game, and friends join you";
    menu_add_button(menu, ROW_FIND, "Find a game")->caption = "On this network";
    menu_add_button(menu, ROW_JOIN, "Join by address")->caption = "Anywhere that can be reached";
    add_text_row(menu, ROW_ADDRESS, "Address", app->online_form.address,
                 "The host's, with :PORT if it is not the usual one");
    add_text_row(menu, ROW_PASSWORD, "Password", app->online_form.password.text,
                 "To ask for as host, or to give as a guest");
    Row *players =
        menu_add_choice(menu, ROW_PLAYERS, "Players here", "%d", line_up_of_visitors(&app->party).seat_count);
    players->opens = true;
    players->about = "Everyone at this machine plays";
    menu_add_button(menu, ROW_BACK, "Back");
}

/* The lobby opens on the mode that was last played, and not on whichever card the cursor crossed last. */
static void host(App *app)
{
    const Mode mode = (Mode)settings_whole(&app->settings, SETTING_MENU_MODE);
    const LineUp humans = line_up_of_visitors(&app->party);
    const GameId chosen = app->games[mode];
    const LineUp offer =
        line_up_for_guests(&humans, game_rules(chosen)->max_seats > 1 ? chosen : game_default_for(mode), 0);
    Error error;
    if (!flow_host(app, &offer, &error)) app->online_form.trouble = error;
}

static void join(App *app, const char *text, int port)
{
    const LineUp players = line_up_of_visitors(&app->party);
    Address address = {.port = port};
    Error error;
    if (!address_parse(text, &address, &error) || !flow_join(app, address, &players, &error))
        app->online_form.trouble = error;
}

static void choose_way(App *app, Page *page, Outcome outcome)
{
    (void)page;
    OnlineForm *online_form = &app->online_form;
    if (outcome.kind == OUTCOME_MOVED) return;
    online_form->trouble = (Error){""};
    switch (outcome.kind == OUTCOME_BACK ? ROW_BACK : outcome.id) {
    case ROW_HOST: host(app); break;
    case ROW_FIND:
        if (lan_browser_open(&online_form->finder, &online_form->trouble)) flow_push(app, &FINDER_SCREEN);
        break;
    case ROW_JOIN:
        if (*online_form->address)
            join(app, online_form->address, app->options->calling.port);
        else
            flow_push(app, &ADDRESS_SCREEN);
        break;
    case ROW_ADDRESS: flow_push(app, &ADDRESS_SCREEN); break;
    case ROW_PASSWORD: flow_push(app, &PASSWORD_SCREEN); break;
    case ROW_PLAYERS: flow_open_players(app); break;
    default: flow_pop(app); break;
    }
}

static void draw_ways(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)page, (void)seconds;
    screen_draw_heading(list, menu, "Online");
    if (*app->online_form.trouble.text)
        screen_draw_note(list, menu, COLOUR_GOLD, phrase_as_sentence(app->online_form.trouble.text).text);
}

static void list_games(const App *app, const Page *page, Menu *menu)
{
    (void)page;
    const LanBrowser *finder = &app->online_form.finder;
    for (int i = 0; i < finder->count; i++) {
        const Announcement *notice = &finder->listings[i].notice;
        Row *row = menu_add_choice(menu, ROW_LISTING + i, notice->host.text, "%s", hud_game_name(notice->game));
        row->accent = hud_mode_colour(game_mode(notice->game));
        row->opens = true;
    }
    menu_add_button(menu, ROW_BACK, "Back");
}

static void choose_game(App *app, Page *page, Outcome outcome)
{
    (void)page;
    if (outcome.kind == OUTCOME_MOVED) return;
    if (outcome.kind == OUTCOME_BACK || outcome.id == ROW_BACK) {
        flow_pop(app);
        return;
    }
    const Listing listing = app->online_form.finder.listings[outcome.id - ROW_LISTING];
    if (listing.notice.locked && !*app->online_form.password.text) {
        flow_push(app, &PASSWORD_SCREEN);
        return;
    }
    flow_pop(app);
    join(app, listing.address, listing.port);
}

static void draw_games(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)seconds;
    const LanBrowser *finder = &app->online_form.finder;
    screen_draw_heading(list, menu, "On this network");
    if (page->focus.row >= finder->count) {
        screen_draw_note(list, menu, COLOUR_WHITE,
                         "Listening. A game that has a free seat appears here within a second.");
        return;
    }
    const Listing *listing = &finder->listings[page->focus.row];
    screen_draw_note(list, menu, COLOUR_WHITE,
                     phrase_format("%d free %s, at %s:%d.%s", listing->notice.vacancies,
                                   listing->notice.vacancies == 1 ? "seat" : "seats", listing->address, listing->port,
                                   listing->notice.locked ? " It asks for a password." : "")
                         .text);
}

const Screen ONLINE_SCREEN = {.top = 130, .list_rows = list_ways, .act = choose_way, .draw = draw_ways};
const Screen FINDER_SCREEN = {.top = 130, .list_rows = list_games, .act = choose_game, .draw = draw_games};
