#include "engine/net/session_parts.h"

#include <string.h>

static const double HEARTBEAT_INTERVAL = 0.25; /* seconds */

/* A guest that calls again may still have its old link, which gives way after this many seconds of silence. */
static const double OLD_LINK_TIMEOUT = 3;

void session_remove(Session *session, int machine)
{
    assert(session->hosting && session->links[machine].state == LINK_ADMITTED);
    guest_list_remove(&session->guest_list, &session->links[machine].guest);
    link_disconnect(session, machine, DISCONNECT_REASON_REMOVED);
}

/* Gives a guest back the seats that it had with this one, unless the host has moved on or another has taken them. */
static bool readmit(Session *session, int machine, int seat)
{
    Lobby *match_lobby = &session->net_match.lobby;
    const int old_machine = match_lobby->seats[seat].machine;
    const SeatSet seats = lobby_seat_set(match_lobby, old_machine);
    if (session->lobby.round != match_lobby->round || seats & ~lobby_seat_set(&session->lobby, HOST)) return false;
    for (int each = 0; each < match_lobby->seat_count; each++) {
        LobbySeat *slot = &match_lobby->seats[each];
        if (slot->machine == machine) slot->machine = old_machine; /* the number was another absent guest's */
        if (!(seats >> each & 1)) continue;
        slot->machine = machine;
        session->lobby.seats[each] = *slot;
        session->guest_list.absent_until[each] = 0;
    }
    Link *link = &session->links[machine];
    link->playing = link->catching_up = true;
    link->exchange = (InputExchange){.remote_seats = seats};
    return true;
}

/* Whether a link that the caller may have left behind has yet to show if it is alive. One that is not is closed. */
static bool awaits_old_link(Session *session, const Link *caller)
{
    bool awaits = false;
    for (int machine = 0; machine < MAX_MACHINES; machine++) {
        const Link *old = &session->links[machine];
        if (old->state != LINK_ADMITTED || old->heard_at > caller->opened_at ||
            !guest_is_back(&old->guest, &caller->guest))
            continue;
        if (session->now - old->heard_at > OLD_LINK_TIMEOUT)
            link_disconnect(session, machine, DISCONNECT_REASON_TIMEOUT);
        else
            awaits = true;
    }
    return awaits;
}

/* It may leave a guest unanswered, who will then say hello again. */
void link_handle_hello(Session *session, int machine, const Hello *hello)
{
    Link *link = &session->links[machine];
    const PeerInfo peer = session->transport.describe(session->transport.context, machine);
    link->guest = (Guest){peer.identity, peer.address, *hello};
    if (hello->protocol != PROTOCOL_VERSION || hello->rules != RULES_VERSION) {
        link_disconnect(session, machine, DISCONNECT_REASON_OTHER_VERSION);
        return;
    }
    if (guest_list_is_removed(&session->guest_list, &link->guest)) {
        link_disconnect(session, machine, DISCONNECT_REASON_REMOVED);
        return;
    }
    const int vacancies = lobby_vacancies(&session->lobby);
    const bool is_for_match = session_is_under_way(session) || hello->held_seats;
    if ((is_for_match || hello->count > vacancies) && awaits_old_link(session, link)) return;

    /* A place in a series comes with its points, so it goes only to a guest whose own old link has just freed it. */
    const bool is_closed = lobby_is_in_series(&session->lobby) && lobby_vacancies(&session->lobby) == vacancies;
    const int seat = guest_list_find_seat(&session->guest_list, &link->guest, session->now);
    if (is_for_match || is_closed ? seat != NO_SEAT && readmit(session, machine, seat)
                                  : lobby_admit(&session->lobby, machine, hello->players, hello->count)) {
        link->state = LINK_ADMITTED;
        link_schedule_heartbeats(session);
    } else if (hello->held_seats) {
        link_disconnect(session, machine, DISCONNECT_REASON_TOO_LATE);
    } else {
        const bool is_full = !is_closed && hello->count > lobby_vacancies(&session->lobby);
        link_disconnect(session, machine, is_full ? DISCONNECT_REASON_FULL : DISCONNECT_REASON_UNDER_WAY);
    }
}

void link_handle_ready(Session *session, int machine, const Message *message)
{
    for (LobbySeat *slot = session->lobby.seats; slot < session->lobby.seats + session->lobby.seat_count; slot++) {
        if (slot->machine != machine || message->round != session->lobby.round) continue;
        if (slot->ready != message->ready) link_schedule_heartbeats(session);
        slot->ready = message->ready;
        slot->choice = message->choice;
    }
}

static void clear_answers(Session *session)
{
    session->ready = false;
    session->choice = NO_CHOICE;
    link_schedule_heartbeats(session);
}

static void begin_match(Session *session, const Lobby *lobby, const Setup *setup, int last_tick)
{
    session->matches++;
    session->predicted_at = session->now;
    net_match_start(&session->net_match, lobby, session->machine, setup,
                    session->styles[sport_index(game_sport(setup->game))], last_tick);
    history_reset(&session->history, session->hosting ? HOST_HISTORY : CATCH_UP_WINDOW);
    memset(session->guest_list.absent_until, 0, sizeof session->guest_list.absent_until);
}

static void enter_match(Link *link, SeatSet remote_seats)
{
    link->playing = remote_seats != 0;
    link->started = link->catching_up = false;
    link->next_history = link->resume_at = 0;
    link->next_inputs_at = link->next_heartbeat_at = 0;
    link->exchange = (InputExchange){.remote_seats = remote_seats};
}

/* The host may seat this machine's players where it likes, but not change who they are. */
static bool keeps_our_players(const Session *session, const Message *message)
{
    unsigned players = 0;
    for (const LobbySeat *slot = message->lobby.seats; slot < message->lobby.seats + message->lobby.seat_count;
         slot++) {
        if (slot->machine != message->machine) continue;
        if (slot->player >= session->hello.count || slot->occupant.level != session->hello.players[slot->player].level)
            return false;
        players |= 1U << slot->player;
    }
    return lobby_seats_of(&message->lobby, message->machine) == session->hello.count &&
           players == (1U << session->hello.count) - 1 &&
           (session->links[HOST].state == LINK_NEW || message->machine == session->machine);
}

/* A start is a repeat, or is of the match that this guest dropped out of, or else is of a new one. */
static bool handle_start(Session *session, const Message *message)
{
    Link *link = &session->links[HOST];
    NetMatch *match = &session->net_match;
    const bool is_known = session->matches > 0 && message->lobby.round == match->lobby.round;
    const SeatSet own = lobby_seat_set(&message->lobby, message->machine);
    if (is_known && link->playing) return true;
    if (is_known && (!message->catches_up || own != match->own || message->lobby.game != match->lobby.game ||
                     message->lobby.seat_count != match->lobby.seat_count))
        return false;
    if (is_known) {
        match->lobby = message->lobby;
        net_match_rewind(match);
    } else {
        begin_match(session, &message->lobby, &message->setup, message->last_tick);
    }
    enter_match(link, ((1U << message->lobby.seat_count) - 1) & ~own);
    link->playing = true;
    link->catching_up = message->catches_up;
    session->rejoin_until = session->hello.held_seats = 0;
    return true;
}

bool link_handle_lobby(Session *session, const Message *message)
{
    if (!keeps_our_players(session, message)) return false;
    if (session->seated && message->lobby.round != session->lobby.round) clear_answers(session);
    session->links[HOST].state = LINK_ADMITTED;
    session->seated = true;
    session->machine = message->machine;
    session->lobby = message->lobby;
    return message->kind != MESSAGE_START || handle_start(session, message);
}

static void update_pings(Session *session)
{
    for (LobbySeat *slot = session->lobby.seats; slot < session->lobby.seats + session->lobby.seat_count; slot++) {
        if (slot->machine == HOST) continue;
        const PeerInfo peer = session->transport.describe(session->transport.context, slot->machine);
        slot->ping = clamp_int(peer.ping, 0, LONGEST_PING);
        slot->route = peer.route;
    }
}

static Message host_heartbeat(Session *session, int machine)
{
    const Link *link = &session->links[machine];
    const NetMatch *match = &session->net_match;
    update_pings(session);
    session->lobby.under_way = session_is_under_way(session);
    if (!link->playing || link->started)
        return (Message){.kind = MESSAGE_LOBBY, .lobby = session->lobby, .machine = machine};
    return (Message){.kind = MESSAGE_START,
                     .lobby = match->lobby,
                     .machine = machine,
                     .setup = match->rollback.confirmed.match.setup,
                     .last_tick = match->rollback.last_tick,
                     .catches_up = link->catching_up};
}

void link_send_heartbeat(Session *session, int machine)
{
    Link *link = &session->links[machine];
    Message message = {.kind = link->state == LINK_NEW ? MESSAGE_HELLO : MESSAGE_READY,
                       .hello = session->hello,
                       .round = session->lobby.round,
                       .ready = session->ready,
                       .choice = session->choice};
    if (session->hosting) message = host_heartbeat(session, machine);
    message.serial = ++link->serial_sent;
    link_send_message(session, machine, &message);
    const bool is_waited_for = message.kind == MESSAGE_HELLO || message.kind == MESSAGE_START;
    link->next_heartbeat_at = session->now + (is_waited_for ? RETRY_INTERVAL : HEARTBEAT_INTERVAL);
}

void session_set_ready(Session *session, bool ready)
{
    session->ready = ready;
    for (LobbySeat *slot = session->lobby.seats; slot < session->lobby.seats + session->lobby.seat_count; slot++)
        if (slot->machine == session->machine) slot->ready = ready;
    link_schedule_heartbeats(session);
}

void session_choose(Session *session, int choice)
{
    session->choice = choice;
    for (LobbySeat *slot = session->lobby.seats; slot < session->lobby.seats + session->lobby.seat_count; slot++)
        if (slot->machine == session->machine) slot->choice = choice;
    link_schedule_heartbeats(session);
}

bool session_offer(Session *session, const Lobby *offer)
{
    assert(session->hosting && !session_is_under_way(session));
    if (!lobby_change(&session->lobby, *offer)) return false;
    clear_answers(session);
    return true;
}

void session_reseat(Session *session, const Lobby *lobby)
{
    assert(session->hosting && !session_is_under_way(session));
    const int round = session->lobby.round;
    session->lobby = *lobby;
    session->lobby.round = round;
    lobby_clear_ready(&session->lobby);
    clear_answers(session);
}

void session_start(Session *session, Setup setup, int last_tick, StartWith guests)
{
    assert(session->hosting && !session_is_under_way(session));
    update_pings(session);
    Lobby lobby = session->lobby;
    for (int seat = 0; seat < lobby.seat_count && guests == START_WITH_READY; seat++)
        if (lobby.seats[seat].machine != HOST && !lobby.seats[seat].ready) lobby.seats[seat] = lobby_vacancy(seat);
    lobby_clear_ready(&lobby);
    lobby_clear_ready(&session->lobby);
    clear_answers(session);
    lobby_fill_setup(&lobby, &setup);
    for (int seat = 0; seat < setup.seat_count; seat++)
        setup.unattended |= setup.seats[seat].human && session->links[lobby.seats[seat].machine].guest.hello.unattended;
    begin_match(session, &lobby, &setup, last_tick);
    for (int machine = HOST + 1; machine < MAX_MACHINES; machine++)
        enter_match(&session->links[machine], lobby_seat_set(&lobby, machine));
}
