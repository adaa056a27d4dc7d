/* The online lobby: who has each seat, and who is ready. The host chooses the game here. */
#include "app/flow.h"
#include "app/online/flow_online.h"
#include "sports/interim.h"

enum {
    ROW_READY = FIRST_OWN_ROW,
    ROW_GAME,
    ROW_COUNT,
    ROW_BALLS,
    ROW_RULES,
    ROW_HOW_TO,
    ROW_LEAVE,
    ROW_SEAT /* the first; the others follow */
};

static const double LINE = 46;

static const Level STAND_INS[] = {LEVEL_REMOTE, LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD};

static void list_choices(const LineUp *offer, Menu *menu)
{
    static const char *const SEATS[MAX_SEATS] = {"First seat", "Second seat", "Third seat", "Fourth seat"};
    const Rules *rules = game_rules(offer->game);
    menu_add_choice(menu, ROW_GAME, "Game", "%s", hud_game_name(offer->game));
    if (rules->min_seats < rules->max_seats) menu_add_choice(menu, ROW_COUNT, "Seats", "%d", offer->seat_count);
    for (int seat = 0; seat < min(offer->seat_count, line_up_places(offer->game)); seat++)
        if (offer->seats[seat] != LEVEL_HUMAN)
            menu_add_choice(menu, ROW_SEAT + seat, SEATS[seat], "%s",
                            offer->seats[seat] == LEVEL_REMOTE ? "For a guest"
                                                               : screen_level_name(offer->seats[seat]).text)
                ->about = "The computer takes any seat that no guest has";
    if (rules->max_balls > 1) menu_add_choice(menu, ROW_BALLS, "Balls", "%d", offer->ball_count);
    if (setting_count_rules(offer->game) > 0) menu_add_button(menu, ROW_RULES, "Rules");
}

static void list_rows(const App *app, const Page *page, Menu *menu)
{
    (void)page;
    const Session *session = &app->online->session;
    if (session->seated) {
        Row *row = menu_add_button(menu, ROW_READY, session->ready ? "Ready!" : "Ready?");
        row->caption = session->ready ? "Waiting for the others" : "The match starts when everyone is";
        if (session->ready) row->accent = COLOUR_GOOD;
        if (session->hosting) list_choices(&app->online->line_up, menu);
        menu_add_button(menu, ROW_HOW_TO, "How to play");
    }
    menu_add_button(menu, ROW_LEAVE, session->seated ? "Leave" : "Cancel");
}

static Level next_stand_in(Level level, int step)
{
    int place = 0;
    while (place < COUNT_OF(STAND_INS) - 1 && STAND_INS[place] != level)
        place++;
    return STAND_INS[screen_cycled(place, step, 0, COUNT_OF(STAND_INS) - 1)];
}

static LineUp stepped(const App *app, LineUp offer, int id, int step)
{
    const Rules *rules = game_rules(offer.game);
    const LineUp humans = line_up_of_visitors(&app->party);
    const Lobby *lobby = &app->online->session.lobby;
    const int needed = humans.seat_count + lobby->seat_count - lobby_seats_of(lobby, HOST);
    if (id == ROW_GAME)
        return line_up_for_guests(&humans, (GameId)screen_cycled((int)offer.game, step, 0, GAME_COUNT - 1), needed);
    if (id == ROW_COUNT) {
        const int least = clamp_int(max_int(needed, humans.seat_count + 1), rules->min_seats, rules->max_seats);
        return line_up_for_guests(&humans, offer.game, screen_cycled(offer.seat_count, step, least, rules->max_seats));
    }
    if (id == ROW_BALLS)
        offer.ball_count = screen_cycled(offer.ball_count, step, 1, rules->max_balls);
    else
        offer.seats[id - ROW_SEAT] = next_stand_in(offer.seats[id - ROW_SEAT], step);
    return offer;
}

/* Steps past any choice that would leave a guest with no seat, or no seat for a guest. */
static void change(App *app, int id, int step)
{
    LineUp offer = app->online->line_up;
    for (int tries = 0; tries < GAME_COUNT; tries++) {
        offer = stepped(app, offer, id, step);
        if (offer.seat_count > 1 && line_up_is_online(&offer) && online_offer(app->online, &offer, &app->settings))
            return;
    }
}

static void act(App *app, Page *page, Outcome outcome)
{
    (void)page;
    if (outcome.kind == OUTCOME_CHANGED) change(app, outcome.id, outcome.step);
    if (outcome.kind != OUTCOME_CHOSEN && outcome.kind != OUTCOME_BACK) return;
    switch (outcome.kind == OUTCOME_BACK ? ROW_LEAVE : outcome.id) {
    case ROW_READY: session_set_ready(&app->online->session, !app->online->session.ready); break;
    case ROW_RULES:
        session_set_ready(&app->online->session, false);
        flow_push_section(app, SECTION_RULES);
        break;
    case ROW_HOW_TO: flow_push(app, &HOW_TO_SCREEN); break;
    default:
        flow_leave_session(app);
        flow_pop(app);
        break;
    }
}

static void draw_place(DrawList *list, Rect line, const Session *session, int seat)
{
    const LobbySeat *place = &session->lobby.places[seat];
    const Look look = lobby_look(&session->lobby, seat);
    const bool vacant = place_is_vacant(place),
               computer = place->machine == HOST && place->lobby_player.level != LEVEL_HUMAN;
    const double right = line.x + line.width;
    draw_badge(list, (Badge)look.badge, line.x + 10, line.y, 10, vacant ? 2 : 0, theme_kit_colour(look.kit));
    draw_text(list, line.x + 34, line.y,
              (TextStyle){16, vacant ? COLOUR_MUTED : COLOUR_WHITE, .max_width = line.width - 250}, "%s",
              vacant ? "Free" : online_name(&session->lobby, seat).text);
    if (vacant) return;
    const Phrase where = computer                 ? phrase_as_title(level_name(place->lobby_player.level))
                         : place->machine == HOST ? (Phrase){"Host"}
                                                  : phrase_format("%d ms", place->ping);
    draw_text(list, right - 112, line.y, (TextStyle){12, COLOUR_MUTED, ALIGN_RIGHT, .max_width = 96}, "%s", where.text);
    if (computer) return;
    const Rect plate = {right - 96, line.y - 14, 96, 28};
    draw_plate(list, plate, place->ready ? COLOUR_GOOD : COLOUR_PANEL);
    draw_text(list, plate.x + plate.width / 2, line.y,
              (TextStyle){11, place->ready ? COLOUR_INK : COLOUR_MUTED, ALIGN_CENTRE, .italic = true}, "%s",
              place->ready ? "Ready" : "Not ready");
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)page, (void)seconds;
    const Online *online = app->online;
    const Session *session = &online->session;
    screen_draw_heading(list, menu, session->seated ? "Lobby" : "Calling");
    if (!session->seated) {
        screen_draw_note(list, menu, COLOUR_WHITE,
                         phrase_format("Calling %s on UDP port %d…", online->address.host, online->address.port).text);
        return;
    }
    Rect line = screen_draw_card(list, menu, (session->lobby.seat_count + 1.5) * LINE);
    line.y += 10;
    draw_text(list, line.x, line.y, (TextStyle){22, menu->accent, .italic = true, .max_width = line.width}, "%s",
              hud_game_name(session->lobby.game));
    for (int seat = 0; seat < session->lobby.seat_count; seat++) {
        line.y += LINE;
        draw_place(list, line, session, seat);
    }
    draw_text(list, line.x, line.y + LINE, (TextStyle){11, COLOUR_MUTED, .max_width = line.width},
              "%s %s, on UDP port %d", session->hosting ? "Friends join" : "Hosted at",
              *online->address.host ? online->address.host : "this machine's address", online->address.port);
}

const Screen LOBBY_SCREEN = {.top = 130, .list_rows = list_rows, .act = act, .draw = draw};
