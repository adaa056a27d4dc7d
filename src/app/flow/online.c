#include "app/flow/online.h"

#include "app/flow/online_cup.h"
#include "app/online/explain.h"
#include "app/online/known_hosts.h"
#include "engine/platform/clock.h"
#include "engine/platform/system.h"

#include <errno.h>
#include <string.h>

enum { HEADLESS_WAIT = 2 }; /* ms */

static bool enter_session(Flow *flow, Online *online)
{
    flow->online = online;
    flow->connection.error = (Error){0};
    if (online) flow_open_lobby(flow);
    return online;
}

/* A file that is there already is emptied at once, so that nobody reads an old code from it. */
bool flow_host(Flow *flow, const LineUp *offer, Error *error)
{
    const Options *options = flow->options;
    Online *online = online_host(options->listening, flow->connection.password, offer, &flow->saves->settings, error);
    if (!enter_session(flow, online)) return false;
    online->owes_code = flow->connection.scripted && (options->invite || options->asks_router);
    if (!online->owes_code) return true;
    online_invite(online, &flow->saves->settings, options->asks_router);
    return !options->invite || !file_exists(options->invite) ||
           (online->invite_file = file_create(options->invite, error));
}

bool flow_join(Flow *flow, Destination destination, const LineUp *players, Error *error)
{
    const NoiseKey identity = known_hosts_identity(flow->saves, !flow->options->headless);
    return enter_session(
        flow, online_join(&destination, flow->connection.password, identity, players, &flow->saves->settings, error));
}

static void notify(Flow *flow, Phrase news)
{
    Error line;
    error_set(&line, "%s", news.text);
    if (flow->options->headless) error_print(&line);
    toast_show(flow->toast, "%s", news.text);
}

static bool is_between_rounds(const Flow *flow)
{
    return flow->cup_is_online && !cup_is_over(&flow->cup) && (!flow_is_online(flow) || play_is_over(&flow->live.play));
}

/* A run that was to end by itself, or that never got as far as the lobby, fails. A player is given the reason. */
static void end_session(Flow *flow)
{
    const Session *session = &flow->online->session;
    const Options *options = flow->options;
    const bool mismatch = disconnect_reason_of(session->disconnect_reason) == DISCONNECT_REASON_DESYNC;
    const bool has_champion = flow->cup_is_online && cup_is_over(&flow->cup);
    const bool done = (flow_is_online(flow) || has_champion) && rollback_is_finished(&session->net_match.rollback) &&
                      !mismatch && !is_between_rounds(flow);
    const bool fatal =
        flow->connection.scripted && (options->headless || options->last_tick != NO_LAST_TICK || !session->seated);
    Error ending = explain_ending(flow->online);
    flow_leave_match(flow);
    const Path saved = mismatch && flow_is_online(flow) ? recording_keep(&flow->recording, flow->saves) : (Path){""};
    if (*saved.text) {
        const Error cause = ending;
        error_set(&ending, "%s; the replay is %s", cause.text, saved.text);
        text_format(ending.english, sizeof ending.english, "%s; the replay is %s", cause.english, saved.text);
    }

    if (done && (fatal || !(has_champion || play_is_over(&flow->live.play)))) {
        flow->running = false;
    } else if (fatal) {
        flow_fail(flow, &ending);
    } else if (done) {
        flow_leave_session(flow);
        notify(flow, phrase_as_sentence(ending.text));
    } else {
        error_print(&ending);
        flow_open_menu(flow, MENU_AT_ONLINE);
        flow->connection.error = ending;
    }
}

/* A script's first match starts as soon as its seats are filled; any other waits for everyone to be ready. */
static bool is_time_to_start(const Flow *flow)
{
    const Session *session = &flow->online->session;
    if (!session->hosting || flow->in_cup || !session_is_settled(session)) return false;
    if (flow->connection.scripted && flow->options->starts_at_once && session->matches == 0)
        return lobby_vacancies(&session->lobby) == 0;
    return session->ready && lobby_is_ready(&session->lobby);
}

static void start(Flow *flow, StartWith guests)
{
    if (flow->online->line_up.offers_cup)
        flow_host_cup(flow);
    else
        online_start(flow->online, &flow->saves->settings, flow->next_seed++, flow->options->last_tick, guests);
}

void flow_start_with_ready(Flow *flow)
{
    if (session_is_settled(&flow->online->session)) start(flow, START_WITH_READY);
}

/* A new file is its owner's alone, and appears only once it is whole. */
static bool write_code(Online *online, const char *path, const Invitation *invitation, Error *error)
{
    const Path draft = path_format("%s.%08x.new", path, (unsigned)clock_random_bits());
    const bool is_new = !online->invite_file;
    FILE *file = is_new ? system_create_private(draft.text) : online->invite_file;
    online->invite_file = NULL;
    if (file && file_finish(file, fprintf(file, "%s\n", invitation_code(invitation).text) > 0, path, error) &&
        (!is_new || system_rename(draft.text, path)))
        return true;
    error_set(error, "cannot write %s: %s", path, strerror(errno));
    remove(draft.text);
    return false;
}

/* Says what has failed of all that the command line asked for, and writes the code. */
static void deliver_code(Flow *flow)
{
    Online *online = flow->online;
    const Options *options = flow->options;
    Invitation invitation;
    if (!online->owes_code || !transport_invitation(&online->transport, &invitation)) return;
    online->owes_code = false;
    if (options->asks_router && transport_router_status(&online->transport) != ROUTER_OPEN)
        notify(flow, explain_router(online));
    if (online->transport.relay.status == RELAY_UNREACHABLE) notify(flow, explain_relay(online));
    if (options->headless && !options->invite && !*options->password.text)
        notify(flow, phrase_format("%s", tr("With no password or code, only your own network can join.")));
    Error error;
    if (options->invite && !write_code(online, options->invite, &invitation, &error)) flow_fail(flow, &error);
}

/* A code is of no use another day, so a host that was joined by one is remembered only if it is on this network. */
static void remember_host(Flow *flow)
{
    const Transport *transport = &flow->online->transport;
    const Lobby *lobby = &flow->online->session.lobby;
    const NetAddress *address = &transport->endpoint.peers[HOST].address;
    RecentHost host = {.address = transport->destination.address};
    if (transport->destination.has_code) {
        if (!HAS_UDP || net_address_route(address, &transport->endpoint.interfaces) != ROUTE_LOCAL) return;
        host.address = sockets_address_of(address);
    }
    for (const LobbySeat *slot = lobby->seats; slot < lobby->seats + lobby->seat_count && !*host.name.text; slot++)
        if (slot->machine == HOST) host.name = slot->occupant.name;
    known_hosts_add(flow->saves, &host);
}

void flow_receive(Flow *flow)
{
    Online *online = flow->online;
    if (!online) return;
    online_receive(online, flow->options->headless ? HEADLESS_WAIT : 0);
    Session *session = &online->session;
    if (session->seated && !session->hosting && flow->connection.scripted && flow->options->starts_at_once &&
        session->matches == 0 && !session->ready && !flow->in_cup)
        session_set_ready(session, true);
    if (session->seated && !online->was_seated && !session->hosting && !flow->options->headless) remember_host(flow);
    online->was_seated = session->seated;
    deliver_code(flow);
    if (session->hosting && flow->state == STATE_LOBBY && session_is_settled(session))
        online_follow_settings(online, &flow->saves->settings);
    if (is_time_to_start(flow)) start(flow, START_WITH_ALL);
    flow_follow_online_cup(flow);

    if (online_has_new_match(online) && !session->ended) {
        flow_leave_match(flow);
        const LineUp line_up = flow_line_up(flow);
        if (line_up.round) event_log_round(flow->log, flow->cup.played + 1, &line_up);
        online_take_match(online, &flow->live.play, line_up.round, flow->log);
        flow_show_match(flow);
        flow->connection.awaited = NO_SEAT;
        flow->connection.gone = 0;
    } else if (session->seated && flow_is_in_menus(flow) && !flow->in_cup &&
               flow->live.play.line_up.game != session->lobby.game) {
        flow_choose_game(flow, session->lobby.game);
    }
}

static void notify_of_absences(Flow *flow)
{
    const Session *session = &flow->online->session;
    const Lobby *lobby = &session->net_match.lobby;
    const int awaited = session_waiting_for(session);
    if (awaited != NO_SEAT && flow->connection.awaited == NO_SEAT && flow->options->headless)
        notify(flow, phrase_format(tr("Waiting for player %s"), online_name(lobby, awaited).text));
    flow->connection.awaited = awaited;
    if (session_is_rejoining(session) && !flow->online->was_rejoining)
        notify(flow, phrase_format("%s", tr("Rejoining the match…")));
    flow->online->was_rejoining = session_is_rejoining(session);

    for (int seat = 0; seat < lobby->seat_count && session_is_under_way(session); seat++) {
        const bool is_gone = lobby->seats[seat].machine != HOST && session->lobby.seats[seat].machine == HOST;
        if (is_gone == (flow->connection.gone >> seat & 1)) continue;
        flow->connection.gone ^= 1U << seat;
        const Phrase name = online_name(lobby, seat);
        const bool is_human = lobby->seats[seat].occupant.level == LEVEL_HUMAN;
        text_format(flow->live.play.match_info.seats[seat].name, LONGEST_SEAT_NAME + 1,
                    is_gone && is_human ? tr("%s (CPU)") : "%s", name.text);
        notify(flow,
               phrase_format(is_gone ? tr("%s has gone, and the computer plays on") : tr("%s is back"), name.text));
    }
}

void flow_send(Flow *flow)
{
    Online *online = flow->online;
    if (!online) return;
    online_send(online);
    if (online->session.ended) {
        end_session(flow);
    } else if (flow_is_online(flow)) {
        notify_of_absences(flow);
        const bool stops =
            (flow->options->headless && !is_between_rounds(flow)) || !play_is_over(&flow->live.play) ||
            online->session.net_match.rollback.predicted.match.tick == online->session.net_match.rollback.last_tick;
        if (stops && session_is_settled(&online->session)) flow->running = false;
    }
}
