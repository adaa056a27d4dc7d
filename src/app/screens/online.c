/* The ways to play online, and the list of games on the local network. Neither has a session yet. */
#include "app/flow/online.h"
#include "app/online/known_hosts.h"
#include "app/screens/screens.h"
#include "engine/net/discovery.h"
#include "engine/platform/clock.h"

enum {
    ROW_HOST = FIRST_OWN_ROW,
    ROW_FIND,
    ROW_JOIN,
    ROW_ADDRESS,
    ROW_PASSWORD,
    ROW_RELAY,
    ROW_PLAYERS,
    ROW_BACK,
    ROW_LISTING /* the first game on the network, or recent host; the others follow */
};

static void add_text_row(Menu *menu, int id, const char *label, const char *text, const char *about)
{
    Row *row = menu_add_choice(menu, id, label, "%s", *text ? text : tr("None"));
    row->opens = true;
    row->about = about;
}

static void list_ways(const Ui *ui, const Page *page, Menu *menu)
{
    const RecentHosts *recent = page->state;
    menu_add_button(menu, ROW_HOST, tr("Host a game"))->caption = tr("You choose the game, and invite friends");
    if (HAS_UDP) menu_add_button(menu, ROW_FIND, tr("Find a game"))->caption = tr("On this network");
    menu_add_button(menu, ROW_JOIN, tr("Join a friend"))->caption = tr("By their code, link or address");
    add_text_row(menu, ROW_ADDRESS, tr("Code or address"), ui->flow->connection.address,
                 devices_on_touch(ui->devices) ? NULL : tr("Ctrl+V pastes it"));
    for (int i = 0; i < recent->count; i++) {
        const RecentHost *host = &recent->hosts[i];
        add_text_row(menu, ROW_LISTING + i, *host->name.text ? host->name.text : tr("Recent host"),
                     address_text(&host->address, DEFAULT_PORT).text, tr("Join this host again"));
    }
    if (HAS_UDP)
        add_text_row(menu, ROW_PASSWORD, tr("Password"), password_masked(&ui->flow->connection.password).text,
                     tr("To ask for as host, or to give as a guest"));
    add_text_row(menu, ROW_RELAY, tr(setting_info(SETTING_RELAY)->label), ui->saves->settings.relay,
                 tr(setting_info(SETTING_RELAY)->about));
    Row *players =
        menu_add_choice(menu, ROW_PLAYERS, tr("Players here"), "%d", line_up_for_joining(&ui->flow->party).seat_count);
    players->opens = true;
    players->about = tr("Everyone at this machine plays");
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

/* The lobby opens on the sport that was last played, and not on whichever card the cursor crossed last. */
static void host(Ui *ui)
{
    const int sport = settings_whole(&ui->saves->settings, SETTING_MENU_SPORT);
    const LineUp humans = line_up_for_joining(&ui->flow->party);
    const GameId chosen = ui->flow->selection.games[sport];
    const LineUp offer =
        line_up_for_guests(&humans, game_rules(chosen)->max_seats > 1 ? chosen : SPORTS[sport]->games[0].id, 0);
    Error error;
    if (!flow_host(ui->flow, &offer, &error)) ui->flow->connection.error = error;
}

static void join(Ui *ui, Destination destination)
{
    const LineUp players = line_up_for_joining(&ui->flow->party);
    Error error;
    if (!flow_join(ui->flow, destination, &players, &error)) ui->flow->connection.error = error;
}

static void join_as_typed(Ui *ui)
{
    Flow *flow = ui->flow;
    Destination destination;
    if (!*flow->connection.address)
        ui_push(ui, &ADDRESS_SCREEN);
    else if (destination_parse(flow->connection.address, flow->options->listening.port, &destination,
                               &flow->connection.error))
        join(ui, destination);
}

static void read_recent_hosts(Ui *ui, Page *page)
{
    *(RecentHosts *)page->state = known_hosts_read(ui->saves);
}

static void choose_way(Ui *ui, Page *page, Outcome outcome)
{
    const RecentHosts *recent = page->state;
    if (outcome.kind == OUTCOME_MOVED) return;
    ui->flow->connection.error = (Error){0};
    switch (outcome.kind == OUTCOME_BACK ? ROW_BACK : outcome.id) {
    case ROW_HOST: host(ui); break;
    case ROW_FIND:
        if (!lan_browser_open(ui_push(ui, &FINDER_SCREEN)->state, &ui->flow->connection.error)) ui_pop(ui);
        break;
    case ROW_JOIN: join_as_typed(ui); break;
    case ROW_RELAY: ui_push(ui, &RELAY_SCREEN); break;
    case ROW_ADDRESS: ui_push(ui, &ADDRESS_SCREEN); break;
    case ROW_PASSWORD: ui_push(ui, &PASSWORD_SCREEN); break;
    case ROW_PLAYERS: open_players(ui); break;
    case ROW_BACK: ui_pop(ui); break;
    default: join(ui, (Destination){.address = recent->hosts[outcome.id - ROW_LISTING].address}); break;
    }
}

static void draw_ways(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)page;
    page_draw_heading(list, menu, tr("Online"));
    if (*ui->flow->connection.error.text)
        page_draw_note(list, menu, COLOUR_GOLD, phrase_as_sentence(ui->flow->connection.error.text).text);
}

static void list_games(const Ui *ui, const Page *page, Menu *menu)
{
    (void)ui;
    const LanBrowser *finder = page->state;
    for (int i = 0; i < finder->count; i++) {
        const Listing *listing = &finder->listings[i];
        const Announcement *notice = &listing->notice;
        Row *row =
            menu_add_choice(menu, ROW_LISTING + i, *listing->host.text ? listing->host.text : listing->address.host,
                            "%s", tr(game_view(notice->game)->name));
        row->accent = game_colour(notice->game);
        row->opens = true;
    }
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void choose_game(Ui *ui, Page *page, Outcome outcome)
{
    const LanBrowser *finder = page->state;
    if (outcome.kind == OUTCOME_MOVED) return;
    if (outcome.kind == OUTCOME_BACK || outcome.id == ROW_BACK) {
        ui_pop(ui);
        return;
    }
    const Listing listing = finder->listings[outcome.id - ROW_LISTING];
    if (listing.notice.locked && !*ui->flow->connection.password.text) {
        ui_push(ui, &PASSWORD_SCREEN);
        return;
    }
    ui_pop(ui);
    join(ui, (Destination){.address = listing.address});
}

static void draw_games(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)ui;
    const LanBrowser *finder = page->state;
    page_draw_heading(list, menu, tr("On this network"));
    if (page->focus.row >= finder->count) {
        page_draw_note(list, menu, COLOUR_WHITE,
                       tr("Listening. A game that has a free seat appears here within a second."));
        return;
    }
    const Listing *listing = &finder->listings[page->focus.row];
    const int seats = listing->notice.vacancies;
    const Phrase note =
        phrase_format(listing->notice.locked ? tr_plural("%d free seat, at %s:%d. It asks for a password.",
                                                         "%d free seats, at %s:%d. It asks for a password.", seats)
                                             : tr_plural("%d free seat, at %s:%d.", "%d free seats, at %s:%d.", seats),
                      seats, listing->address.host, listing->address.port);
    page_draw_note(list, menu, COLOUR_WHITE, note.text);
}

static void listen_for_games(Ui *ui, Page *page, double seconds)
{
    (void)ui, (void)seconds;
    lan_browser_listen(page->state, clock_seconds());
}

static void stop_listening(Page *page)
{
    lan_browser_close(page->state);
}

const Screen ONLINE_SCREEN = {.top = 130,
                              .list_rows = list_ways,
                              .act = choose_way,
                              .draw = draw_ways,
                              .state_size = sizeof(RecentHosts),
                              .open = read_recent_hosts};
const Screen FINDER_SCREEN = {.top = 130,
                              .previews = true,
                              .list_rows = list_games,
                              .act = choose_game,
                              .draw = draw_games,
                              .state_size = sizeof(LanBrowser),
                              .advance = listen_for_games,
                              .close = stop_listening};
