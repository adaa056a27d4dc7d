#include "app/online/online.h"

#include "app/play/cup_match.h"
#include "engine/platform/clock.h"
#include "engine/platform/files.h"
#include "engine/ui/theme.h"

_Static_assert((int)LONGEST_URL <= LONGEST_RELAY_NAME, "a code can name any relay that the setting can");

enum { PAGE_PORT_OFFSET = WEBSOCKET_PORT_OFFSET + 1 }; /* where cmake/relay.sh serves the browser build */

static const double LONGEST_CATCH_UP = 0.05; /* seconds of waiting for other machines that are made up afterwards */

static LobbyPlayer lobby_player_of(const LineUp *line_up, const Settings *settings, int seat)
{
    const int player = line_up->players[seat];
    const Name *name = &settings->names[player];
    const Look look = settings_look(settings, player);
    LobbyPlayer described = {
        .name = line_up->seats[seat] == LEVEL_HUMAN && !name_is_blank(name) ? *name : (Name){""},
        .level = line_up->seats[seat],
        .assist = (Assist)settings_whole(settings, setting_of_player(player, PLAYER_ASSIST)),
        .kit = look.kit,
        .outfit = look.outfit,
        .celebration = look.celebration,
        .athlete = look.character,
    };
    for (int sport = 0; SPORTS[sport]; sport++)
        described.characters[sport] = SPORTS[sport] == game_sport(line_up->game)
                                          ? line_up_look(line_up, settings, seat).character
                                          : settings_whole(settings, setting_of_character(SPORTS[sport], player));
    return described;
}

static void set_styles(Session *session, const Settings *settings)
{
    for (int sport = 0; SPORTS[sport]; sport++)
        session->styles[sport] = settings_style(settings, SPORTS[sport]);
}

static Lobby lobby_of(const LineUp *offer, const Settings *settings)
{
    Lobby lobby = {offer->game, .seat_count = offer->seat_count};
    if (offer->offers_cup)
        lobby.series.length = cup_match_round_count(settings);
    else
        lobby.twist = line_up_twist(offer, settings);
    for (int seat = 0; seat < offer->seat_count; seat++)
        lobby.seats[seat] = offer->seats[seat] == LEVEL_REMOTE
                                ? lobby_vacancy(seat)
                                : (LobbySeat){.player = offer->players[seat], lobby_player_of(offer, settings, seat)};
    return lobby;
}

static Online *new_online(const LineUp *line_up)
{
    Online *online = calloc(1, sizeof *online);
    if (!online) abort();
    online->line_up = *line_up;
    return online;
}

Online *online_host(Address address, Password password, const LineUp *offer, const Settings *settings, Error *error)
{
    const LineUp line_up = line_up_with_opponents(*offer, settings);
    Online *online = new_online(&line_up);
    const bool can_be_reached =
        HAS_UDP || *settings->relay || error_set(error, "a browser can host only through a relay; set one here");
    if (!can_be_reached || !transport_host(&online->transport, &online->session, &address, &password, error)) {
        free(online);
        return NULL;
    }
    const Lobby lobby = lobby_of(&line_up, settings);
    session_host(&online->session, endpoint_callbacks(&online->transport.endpoint), &lobby);
    const Name *name = &settings->names[line_up.players[0]];
    if (!name_is_blank(name)) online->transport.name = *name;
    return online;
}

Online *online_join(const Destination *destination, Password password, NoiseKey identity, const LineUp *players,
                    const Settings *settings, Error *error)
{
    Online *online = new_online(players);
    if (!transport_join(&online->transport, &online->session, destination, &password, identity, error)) {
        free(online);
        return NULL;
    }
    Hello hello = {PROTOCOL_VERSION, RULES_VERSION, .unattended = players->unattended, .count = players->seat_count};
    for (int i = 0; i < hello.count; i++)
        hello.players[i] = lobby_player_of(players, settings, i);
    session_join(&online->session, endpoint_callbacks(&online->transport.endpoint), &hello);
    set_styles(&online->session, settings);
    return online;
}

void online_close(Online *online)
{
    if (!online) return;
    session_leave(&online->session);
    transport_close(&online->transport);
    session_free(&online->session);
    if (online->invite_file) fclose(online->invite_file);
    free(online);
}

void online_receive(Online *online, int milliseconds)
{
    session_set_time(&online->session, clock_seconds());
    transport_update(&online->transport, milliseconds);
}

void online_send(Online *online)
{
    Session *session = &online->session;
    session_send(session);
    const int vacancies = lobby_vacancies(&session->lobby);
    if (!session->hosting || vacancies == 0 || session_is_under_way(session) || session->now < online->announce_at)
        return;
    discovery_announce(&online->transport, (Announcement){session->lobby.game, vacancies,
                                                          online->transport.endpoint.acceptor.has_password});
    online->announce_at = session->now + DISCOVERY_INTERVAL;
}

void online_invite(Online *online, const Settings *settings, bool asks_router)
{
    Address relay = {.port = DEFAULT_RELAY_PORT};
    address_parse(settings->relay, &relay, &(Error){0}); /* which leaves an empty one so */
    transport_invite(&online->transport, &relay);
    transport_ask_router(&online->transport, asks_router);
}

/* The code is in the fragment, which a browser sends to no server. */
Phrase online_link(const Invitation *invitation, const Settings *settings)
{
    Address site = invitation->relay;
    site.port += PAGE_PORT_OFFSET;
    const Phrase page = *settings->page ? phrase_format("%s", settings->page)
                                        : phrase_format("http://%s/", address_text(&site, 0).text);
    return *site.host ? phrase_format("%s#join=%s", page.text, invitation_code(invitation).text) : (Phrase){""};
}

bool online_offer(Online *online, const LineUp *offer, const Settings *settings)
{
    const LineUp line_up = line_up_with_opponents(*offer, settings);
    const Lobby lobby = lobby_of(&line_up, settings);
    if (!session_offer(&online->session, &lobby)) return false;
    online->line_up = line_up;
    return true;
}

void online_follow_settings(Online *online, const Settings *settings)
{
    const Lobby wanted = lobby_of(&online->line_up, settings), *lobby = &online->session.lobby;
    if (wanted.twist != lobby->twist || wanted.series.length != lobby->series.length)
        session_offer(&online->session, &wanted);
}

void online_start(Online *online, const Settings *settings, uint64_t seed, int last_tick, StartWith guests)
{
    Setup setup = line_up_setup(&online->line_up, settings, seed);
    setup.unattended &= line_up_count(&online->line_up, LEVEL_HUMAN) > 0;
    online_start_with(online, setup, settings, last_tick, guests);
}

void online_start_with(Online *online, Setup setup, const Settings *settings, int last_tick, StartWith guests)
{
    set_styles(&online->session, settings);
    session_start(&online->session, setup, min_int(last_tick, MAX_TICKS), guests);
}

Phrase password_masked(const Password *password)
{
    Phrase dots = {""};
    for (int i = 0; i < text_length(password->text); i++)
        text_append(dots.text, sizeof dots.text, "•");
    return dots;
}

Phrase online_name(const Lobby *lobby, int seat)
{
    const LobbyPlayer *player = &lobby->seats[seat].occupant;
    const Sport *sport = game_sport(lobby->game);
    const Look look = lobby_look(lobby, seat);
    const char *name = player->name.text;
    if (*name) return phrase_format("%s", player->level == LEVEL_HUMAN ? name : tr(name));
    if (lobby->series.length > 0) return phrase_format("%s", character_name(NULL, player->athlete));
    const bool by_colour = player->level == LEVEL_HUMAN && !game_rules(lobby->game)->has_teams;
    return phrase_format("%s", by_colour ? theme_kit_name(look.kit) : character_name(sport, look.character));
}

int online_local_player(const Online *online, const LobbySeat *place)
{
    if (place->machine != online->session.machine || place->occupant.level != LEVEL_HUMAN) return NO_SEAT;
    return online->session.hosting ? place->player : online->line_up.players[place->player];
}

LineUp online_line_up(const Online *online, const Lobby *lobby, const PartyRound *round)
{
    LineUp line_up = {lobby->game, lobby->seat_count, .is_online = true, .round = round, .twist = lobby->twist};
    for (int seat = 0; seat < lobby->seat_count; seat++) {
        const int player = online_local_player(online, &lobby->seats[seat]);
        line_up.seats[seat] = player == NO_SEAT ? LEVEL_REMOTE : LEVEL_HUMAN;
        line_up.players[seat] = player == NO_SEAT ? seat : player;
    }
    return line_up;
}

/* Every machine names the seats as the host has them, so that all write the same events. */
void online_take_match(Online *online, Play *play, const PartyRound *round, const EventLog *log)
{
    const Session *session = &online->session;
    const Lobby *lobby = &session->net_match.lobby;
    const Setup *setup = &session->net_match.rollback.confirmed.match.setup;
    LineUp line_up = online_line_up(online, lobby, round);
    line_up.ball_count = setup->ball_count;
    MatchInfo match_info = match_info_of(setup);
    for (int seat = 0; seat < lobby->seat_count; seat++) {
        const LobbySeat *place = &lobby->seats[seat];
        match_info_set_seat(&match_info, seat,
                            level_name(place->machine == HOST ? place->occupant.level : LEVEL_REMOTE),
                            online_name(lobby, seat).text);
    }
    play_begin(play, &line_up, setup, &match_info, log);
    online->matches = session->matches;
    online->begun_at = online->finished_at = session->now;
}

/* Gives the Play the ticks that have been confirmed. Returns whether another may be predicted. */
static bool confirm_ticks(Online *online, Play *play)
{
    NetMatch *net_match = &online->session.net_match;
    for (Input inputs[MAX_SEATS]; session_confirm(&online->session, inputs);) {
        play_step(play, inputs);
        for (const Event *event = play->events.items; event < play->events.items + play->events.count; event++)
            if (!event_is_physical(event, play->now.game) && !session_is_rejoining(&online->session))
                events_add(&net_match->fresh, *event);
        online->finished_at = online->session.now;
    }
    if (rollback_is_finished(&net_match->rollback)) play_stop(play);
    return session_may_predict(&online->session);
}

void online_advance(Online *online, LiveMatch *live, double seconds, Devices *devices, Audio *audio)
{
    NetMatch *match = &online->session.net_match;
    Pacer *pacer = &live->viewer.pacer;
    pacer->owed += seconds * session_speed(&online->session);
    if (devices) command_queue_follow_mouse(&live->commands, devices->pointer, seconds);
    while (confirm_ticks(online, &live->play) && pacer_take_tick(pacer)) {
        Input inputs[MAX_SEATS];
        Frame frame;
        live_match_read_inputs(live, devices, inputs);
        session_predict(&online->session, inputs);
        net_match_show(match, &live->play.now, &frame);
        live_match_present(live, &frame, &match->fresh, devices, audio);
        match->fresh.count = 0;
    }
    pacer->owed = min(pacer->owed, LONGEST_CATCH_UP);
}

bool online_write_stats(const Online *online, const char *path, Error *error)
{
    static const char *const ROUTES[ROUTE_COUNT] = {"local", "ipv4", "ipv6", "relay"};
    const NetMatch *net_match = &online->session.net_match;
    const Endpoint *endpoint = &online->transport.endpoint;
    const Route route = net_address_route(&endpoint->peers[HOST].address, &endpoint->interfaces);
    const int ticks = net_match->rollback.confirmed.match.tick;
    const double seconds = online->finished_at - online->begun_at;
    const Phrase line = phrase_format(
        "{\"ticks\":%d,\"speed\":%.4f,\"delay_ticks\":%d,\"rollbacks\":%d,\"ball_corrections\":%d,"
        "\"median_correction_m\":%.3f,\"worst_correction_m\":%.3f,\"worst_jump_m\":%.3f,\"path\":\"%s\"}",
        ticks, seconds > 0 ? ticks * TICK_SECONDS / seconds : 0, net_match->delay, net_match->smoothing.corrections,
        smoothing_ball_corrections(&net_match->smoothing), smoothing_median_correction(&net_match->smoothing),
        net_match->smoothing.worst, net_match->smoothing.worst_jump, online->session.hosting ? "host" : ROUTES[route]);
    FILE *file = file_create(path, error);
    return file && file_finish(file, fprintf(file, "%s\n", line.text) > 0, path, error);
}
