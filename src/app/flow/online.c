#include "app/flow/online.h"

enum { HEADLESS_WAIT = 2 }; /* ms */

static bool enter(Flow *flow, Online *online)
{
    flow->online = online;
    flow->connection.error = (Error){0};
    if (online) flow_open_lobby(flow);
    return online;
}

bool flow_host(Flow *flow, const LineUp *offer, Error *error)
{
    return enter(
        flow, online_host(flow->options->listening, flow->connection.password, offer, &flow->saves->settings, error));
}

bool flow_join(Flow *flow, Address address, const LineUp *players, Error *error)
{
    return enter(flow, online_join(address, flow->connection.password, players, &flow->saves->settings, error));
}

static void tell(Flow *flow, Phrase news)
{
    Error line;
    error_set(&line, "%s", news.text);
    if (flow->options->headless) error_print(&line);
    toast_show(flow->toast, "%s", news.text);
}

/* A run that was to end by itself, or that never got as far as the lobby, fails. A player is given the reason. */
static void end_session(Flow *flow)
{
    const Session *session = &flow->online->session;
    const Options *options = flow->options;
    const bool mismatch = disconnect_reason_of(session->disconnect_reason) == DISCONNECT_REASON_DESYNC;
    const bool done = flow_is_online(flow) && rollback_is_finished(&session->net_match.rollback) && !mismatch;
    const bool fatal =
        flow->connection.scripted && (options->headless || options->last_tick != NO_LAST_TICK || !session->seated);
    Error ending = online_disconnect_message(flow->online);
    flow_leave_match(flow);
    const Path saved = mismatch && flow_is_online(flow) ? recording_keep(&flow->recording, flow->saves) : (Path){""};
    if (*saved.text)
        error_set(&ending, "%s; the replay is %s", online_disconnect_message(flow->online).text, saved.text);

    if (done && (fatal || !play_is_over(&flow->live.play))) {
        flow->running = false;
    } else if (fatal) {
        flow_fail(flow, &ending);
    } else if (done) {
        flow_leave_session(flow);
        tell(flow, phrase_as_sentence(ending.text));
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
    if (!session->hosting || !session_is_settled(session)) return false;
    if (flow->connection.scripted && flow->options->starts_at_once && session->matches == 0)
        return lobby_vacancies(&session->lobby) == 0;
    return session->ready && lobby_is_ready(&session->lobby);
}

void flow_receive(Flow *flow)
{

    Online *online = flow->online;
    if (!online) return;
    online_receive(online, flow->options->headless ? HEADLESS_WAIT : 0);
    Session *session = &online->session;
    if (session->seated && !session->hosting && flow->connection.scripted && flow->options->starts_at_once &&
        session->matches == 0 && !session->ready)
        session_set_ready(session, true);
    if (is_time_to_start(flow))
        online_start(online, &flow->saves->settings, flow->next_seed++, flow->options->last_tick);

    if (online_has_new_match(online)) {
        flow_leave_match(flow);
        online_take_match(online, &flow->live.play, flow->log);
        flow_show_match(flow);
        flow->awards_settled = true; /* a record needs opponents whose level is known */
        flow->connection.awaited = NO_SEAT;
        flow->connection.gone = 0;
    } else if (session->seated && flow_is_in_menus(flow) && flow->live.play.line_up.game != session->lobby.game) {
        flow_choose_game(flow, session->lobby.game);
    }
}

static void tell_of_absences(Flow *flow)
{
    const Session *session = &flow->online->session;
    const Lobby *lobby = &session->net_match.lobby;
    const int awaited = session_waiting_for(session);
    if (awaited != NO_SEAT && flow->connection.awaited == NO_SEAT && flow->options->headless)
        tell(flow, phrase_format(tr("Waiting for player %s"), online_name(lobby, awaited).text));
    flow->connection.awaited = awaited;
    for (int seat = 0; seat < lobby->seat_count && session_is_under_way(session); seat++) {
        if (lobby->seats[seat].machine == session->lobby.seats[seat].machine || flow->connection.gone >> seat & 1)
            continue;
        flow->connection.gone |= 1U << seat;
        char *name = flow->live.play.match_info.seats[seat].name;
        if (lobby->seats[seat].occupant.level == LEVEL_HUMAN)
            text_format(name, LONGEST_SEAT_NAME + 1, tr("%s (CPU)"), online_name(lobby, seat).text);
        tell(flow, phrase_format(tr("%s has gone, and the computer plays on"), online_name(lobby, seat).text));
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
        tell_of_absences(flow);
        const bool stops =
            flow->options->headless || !play_is_over(&flow->live.play) ||
            online->session.net_match.rollback.predicted.match.tick == online->session.net_match.rollback.last_tick;
        if (stops && session_is_settled(&online->session)) flow->running = false;
    }
}
