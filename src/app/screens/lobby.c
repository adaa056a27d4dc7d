/* The online lobby: who has each seat, and who is ready. The host chooses the game here. */
#include "app/flow/online.h"
#include "app/screens/screens.h"

enum {
    ROW_READY = FIRST_OWN_ROW,
    ROW_START,
    ROW_INVITE,
    ROW_CUP,
    ROW_GAME,
    ROW_SEATS,
    ROW_BALLS,
    ROW_RULES,
    ROW_HOW_TO,
    ROW_LEAVE,
    ROW_CANCEL,                        /* is not ROW_LEAVE, or the focus would follow it there once a guest is seated */
    ROW_SEAT,                          /* the first; the others follow */
    ROW_REMOVE = ROW_SEAT + MAX_SEATS, /* plus the guest's machine */
};

static const double LINE = 46;

static const Level STAND_INS[] = {LEVEL_REMOTE, LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD};

static void list_choices(const Ui *ui, const LineUp *offer, Menu *menu)
{
    static const char *const SEATS[MAX_SEATS] = {N_("First seat"), N_("Second seat"), N_("Third seat"),
                                                 N_("Fourth seat")};
    const Rules *rules = game_rules(offer->game);
    menu_add_choice(menu, ROW_CUP, tr("Party Cup"), "%s", offer->offers_cup ? tr("On") : tr("Off"))->about =
        tr("Every sport, and nobody sits out");
    if (!offer->offers_cup) menu_add_choice(menu, ROW_GAME, tr("Game"), "%s", tr(game_view(offer->game)->name));
    if (rules->min_seats < rules->max_seats) menu_add_choice(menu, ROW_SEATS, tr("Seats"), "%d", offer->seat_count);
    for (int seat = 0; seat < min(offer->seat_count, game_player_seats(offer->game)); seat++)
        if (offer->seats[seat] != LEVEL_HUMAN)
            menu_add_choice(menu, ROW_SEAT + seat, tr(SEATS[seat]), "%s",
                            offer->seats[seat] == LEVEL_REMOTE ? tr("For a guest")
                                                               : level_row_label(offer->seats[seat]).text)
                ->about = offer->offers_cup ? tr("A seat that no guest has is left out")
                                            : tr("The computer takes any seat that no guest has");
    if (offer->offers_cup) {
        setting_row_add(ui, menu, SETTING_CUP_ROUNDS);
        setting_row_add(ui, menu, SETTING_CUP_ORDER);
        return;
    }
    if (rules->max_balls > 1) menu_add_choice(menu, ROW_BALLS, tr("Balls"), "%d", offer->ball_count);
    const bool has_twists = setting_is_rule_of(SETTING_TWIST, offer->game);
    if (has_twists) setting_row_add(ui, menu, SETTING_TWIST);
    if (setting_count_rules(offer->game) > has_twists) menu_add_button(menu, ROW_RULES, tr("Rules"));
}

static void list_for_host(const Ui *ui, Menu *menu)
{
    const Online *online = ui->flow->online;
    const Lobby *lobby = &online->session.lobby;
    if (online->session.ready && !online->line_up.offers_cup && lobby_seats_of(lobby, HOST) < lobby->seat_count &&
        !lobby_is_ready(lobby))
        menu_add_button(menu, ROW_START, tr("Start without them"))->about =
            tr("Those who are not ready wait for the next match");
    menu_add_button(menu, ROW_INVITE, tr("Invite"))->caption =
        HAS_UDP ? tr("Opens the router's port, and copies a code") : tr("Copies a link");
    list_choices(ui, &online->line_up, menu);
    for (int seat = 0; seat < lobby->seat_count; seat++)
        if (lobby->seats[seat].machine != HOST && lobby->seats[seat].player == 0)
            menu_add_choice(menu, ROW_REMOVE + lobby->seats[seat].machine, tr("Remove"), "%s",
                            online_name(lobby, seat).text)
                ->opens = true;
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    const Session *session = &ui->flow->online->session;
    if (session->seated) {
        Row *row = menu_add_button(menu, ROW_READY, session->ready ? tr("Ready!") : tr("Ready?"));
        row->caption = session->ready ? tr("Waiting for the others") : tr("The match starts when everyone is");
        if (!session->hosting && session->lobby.under_way) row->caption = tr("A match is under way without you");
        if (session->ready) row->accent = COLOUR_GOOD;
        if (session->hosting) list_for_host(ui, menu);
        if (session->lobby.series.length == 0) menu_add_button(menu, ROW_HOW_TO, tr("How to play"));
    }
    menu_add_button(menu, session->seated ? ROW_LEAVE : ROW_CANCEL, session->seated ? tr("Leave") : tr("Cancel"));
}

static Level next_stand_in(Level level, int step)
{
    int place = 0;
    while (place < COUNT_OF(STAND_INS) - 1 && STAND_INS[place] != level)
        place++;
    return STAND_INS[cycled(place, step, 0, COUNT_OF(STAND_INS) - 1)];
}

static LineUp stepped(const Ui *ui, LineUp offer, int id, int step)
{
    const Rules *rules = game_rules(offer.game);
    const LineUp humans = line_up_for_joining(&ui->flow->party);
    const Lobby *lobby = &ui->flow->online->session.lobby;
    const int needed = humans.seat_count + lobby->seat_count - lobby_seats_of(lobby, HOST);
    if (id == ROW_CUP) return line_up_for_guests(&humans, online_cup_game(), offer.offers_cup ? needed : MAX_SEATS);
    if (id == ROW_GAME) return line_up_for_guests(&humans, cycled_game(offer.game, step), needed);
    if (id == ROW_SEATS) {
        const int least = clamp_int(max_int(needed, humans.seat_count + 1), rules->min_seats, rules->max_seats);
        return line_up_for_guests(&humans, offer.game, cycled(offer.seat_count, step, least, rules->max_seats));
    }
    if (id == ROW_BALLS)
        offer.ball_count = cycled(offer.ball_count, step, 1, rules->max_balls);
    else
        offer.seats[id - ROW_SEAT] = next_stand_in(offer.seats[id - ROW_SEAT], step);
    return offer;
}

/* Steps past any choice that would leave a guest with no seat, or no seat for a guest. */
static void change(Ui *ui, int id, int step)
{
    LineUp offer = ui->flow->online->line_up;
    for (int tries = 0; tries < game_count(); tries++) {
        offer = stepped(ui, offer, id, step);
        offer.offers_cup = ui->flow->online->line_up.offers_cup != (id == ROW_CUP);
        if (offer.seat_count > 1 && line_up_is_online(&offer) &&
            online_offer(ui->flow->online, &offer, &ui->saves->settings))
            return;
    }
}

static void remove_guest(Ui *ui)
{
    const Removal *removal = ui_top(ui)->state;
    Session *session = &ui->flow->online->session;
    const Link *link = &session->links[removal->machine];
    if (link->state == LINK_ADMITTED && link->opened_at == removal->joined_at)
        session_remove(session, removal->machine);
}

void ask_to_remove(Ui *ui, Page *page, int machine)
{
    *(Removal *)page->state = (Removal){machine, ui->flow->online->session.links[machine].opened_at};
    open_question(ui, &(Question){N_("Remove this guest?"), N_("They cannot join again while you host this game."),
                                  N_("Remove"), .proceed = remove_guest});
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    if (outcome.id > ROW_REMOVE && (outcome.kind == OUTCOME_CHOSEN || outcome.kind == OUTCOME_CHANGED)) {
        ask_to_remove(ui, page, outcome.id - ROW_REMOVE);
        return;
    }
    if (setting_row_change(ui, outcome)) return;
    if (outcome.kind == OUTCOME_CHANGED) change(ui, outcome.id, outcome.step);
    if (outcome.kind != OUTCOME_CHOSEN && outcome.kind != OUTCOME_BACK) return;
    switch (outcome.kind == OUTCOME_BACK ? ROW_LEAVE : outcome.id) {
    case ROW_READY: session_set_ready(&ui->flow->online->session, !ui->flow->online->session.ready); break;
    case ROW_START: flow_start_with_ready(ui->flow); break;
    case ROW_INVITE: ui_push(ui, &INVITE_SCREEN); break;
    case ROW_RULES:
        session_set_ready(&ui->flow->online->session, false);
        open_section(ui, SECTION_RULES);
        break;
    case ROW_HOW_TO: ui_push(ui, &HOW_TO_SCREEN); break;
    default: flow_open_menu(ui->flow, MENU_AT_ONLINE); break;
    }
}

static void draw_place(DrawList *list, Rect line, const Session *session, int seat)
{
    static const char *const ROUTES[ROUTE_COUNT] = {N_("Local, %d ms"), N_("IPv4, %d ms"), N_("IPv6, %d ms"),
                                                    N_("Relay, %d ms")};
    const LobbySeat *place = &session->lobby.seats[seat];
    const Look look = lobby_look(&session->lobby, seat);
    const bool vacant = lobby_seat_is_vacant(place),
               computer = place->machine == HOST && place->occupant.level != LEVEL_HUMAN;
    const double right = line.x + line.width;
    draw_badge(list, (Badge)look.badge, line.x + 10, line.y, 10, vacant ? 2 : 0, theme_kit_colour(look.kit));
    draw_text(list, line.x + 34, line.y,
              (TextStyle){16, vacant ? COLOUR_MUTED : COLOUR_WHITE, .max_width = line.width - 274}, "%s",
              vacant ? tr("Free") : online_name(&session->lobby, seat).text);
    if (vacant) return;
    const Phrase where = computer                 ? phrase_format("%s", level_label(place->occupant.level))
                         : place->machine == HOST ? phrase_format("%s", tr("Host"))
                                                  : phrase_fill(tr(ROUTES[place->route]), place->ping);
    draw_text(list, right - 112, line.y, (TextStyle){12, COLOUR_MUTED, ALIGN_RIGHT, .max_width = 120, .wraps = true},
              "%s", where.text);
    if (computer) return;
    const Rect plate = {right - 96, line.y - 14, 96, 28};
    draw_plate(list, plate, place->ready ? COLOUR_GOOD : COLOUR_PANEL);
    draw_text(list, plate.x + plate.width / 2, line.y,
              (TextStyle){11, place->ready ? COLOUR_INK : COLOUR_MUTED, ALIGN_CENTRE, .italic = true}, "%s",
              place->ready ? tr("Ready") : tr("Not ready"));
}

static Phrase where_hosted(const Online *online)
{
    const Transport *transport = &online->transport;
    const Address own = transport_own_address(transport),
                  *address = online->session.hosting ? &own : &transport->destination.address;
    if (!HAS_UDP || transport->destination.has_code) return phrase_format("%s", tr("This game is by invitation"));
    if (!*address->host) return phrase_format(tr("Friends join this machine's address, on UDP port %d"), address->port);
    return phrase_format(online->session.hosting ? tr("Friends join %s, on UDP port %d")
                                                 : tr("Hosted at %s, on UDP port %d"),
                         address->host, address->port);
}

static Phrase describe_game(const Lobby *lobby)
{
    const char *name = tr(game_view(lobby->game)->name);
    const int rounds = lobby->series.length;
    if (rounds > 0) return phrase_fill(tr_plural("Party Cup, %d round", "Party Cup, %d rounds", rounds), rounds);
    if (lobby->twist == TWIST_NONE) return phrase_format("%s", name);
    return phrase_format(tr("%s: %s"), name, tr(TWIST_NAMES[lobby->twist].label));
}

/* The host may change the game at any time. */
static void follow_game(Ui *ui, Page *page, double seconds)
{
    (void)seconds;
    const Session *session = &ui->flow->online->session;
    if (session->seated) page->game = session->lobby.game;
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)page;
    const Online *online = ui->flow->online;
    const Session *session = &online->session;
    page_draw_heading(list, menu, session->seated ? tr("Lobby") : tr("Calling"));
    if (!session->seated) {
        const Destination *called = &online->transport.destination;
        page_draw_note(
            list, menu, COLOUR_WHITE,
            called->has_code
                ? tr("Finding a way to the host…")
                : phrase_format(tr("Calling %s on UDP port %d…"), called->address.host, called->address.port).text);
        return;
    }
    Rect line = page_draw_card(list, menu, (session->lobby.seat_count + 1.5) * LINE);
    line.y += 10;
    draw_text(list, line.x, line.y, (TextStyle){22, menu->accent, .italic = true, .max_width = line.width}, "%s",
              describe_game(&session->lobby).text);
    for (int seat = 0; seat < session->lobby.seat_count; seat++) {
        line.y += LINE;
        draw_place(list, line, session, seat);
    }
    draw_text(list, line.x, line.y + LINE, (TextStyle){11, COLOUR_MUTED, .max_width = line.width, .wraps = true}, "%s",
              where_hosted(online).text);
}

const Screen LOBBY_SCREEN = {.top = 130,
                             .state_size = sizeof(Removal),
                             .list_rows = list_rows,
                             .act = act,
                             .draw = draw,
                             .advance = follow_game};
