#include "engine/net/session_parts.h"

#include <string.h>

void session_host(Session *session, SessionTransport transport, const Lobby *lobby)
{
    memset(session, 0, sizeof *session);
    session->transport = transport;
    session->hosting = session->seated = true;
    session->lobby = *lobby;
}

void session_join(Session *session, SessionTransport transport, const Hello *hello)
{
    memset(session, 0, sizeof *session);
    session->transport = transport;
    session->hello = *hello;
}

void session_free(Session *session)
{
    history_reset(&session->history, 0);
}

bool session_is_under_way(const Session *session)
{
    return session->matches > 0 && !session->ended && !rollback_is_finished(&session->net_match.rollback);
}

/* Returns the size, or 0 if it is too large. */
size_t link_send_message(Session *session, int machine, Message *message)
{
    uint8_t bytes[LARGEST_MESSAGE];
    Wire wire = wire_writing(bytes, sizeof bytes);
    wire_message(&wire, message);
    if (wire.failed) return 0;
    session->transport.send(session->transport.context, machine, bytes, wire.used);
    return wire.used;
}

void link_schedule_heartbeats(Session *session)
{
    for (int machine = 0; machine < MAX_MACHINES; machine++)
        session->links[machine].next_heartbeat_at = 0;
}

static void end_session(Session *session, uint32_t reason, bool here)
{
    if (session->ended) return;
    session->ended = true;
    session->disconnect_reason = reason;
    session->ended_here = here;
    for (int machine = 0; machine < MAX_MACHINES; machine++) {
        if (session->links[machine].state != LINK_CLOSED)
            session->transport.close(session->transport.context, machine,
                                     disconnect_reason_code(disconnect_reason_of(reason)));
        session->links[machine].state = LINK_CLOSED;
    }
}

/* A guest that has merely lost the host in a match tries to rejoin it. */
static void lose_host(Session *session, uint32_t code, bool here)
{
    const DisconnectReason reason = disconnect_reason_of(code);
    if (!session_is_under_way(session) || (reason != DISCONNECT_REASON_LOST && reason != DISCONNECT_REASON_TIMEOUT)) {
        end_session(session, code, here);
    } else if (session->rejoin_until == 0) {
        session->rejoin_until = session->now + REJOIN_TIME;
        session->hello.held_seats = session->net_match.own;
    }
}

/* Bots take over the guest's seats, which are kept for it for a while. */
static void lose_guest(Session *session, int machine, const Link *link)
{
    lobby_release(&session->lobby, machine);
    for (int seat = 0; seat < MAX_SEATS && link->playing; seat++) {
        if (!(link->exchange.remote_seats >> seat & 1) || !session_is_under_way(session)) continue;
        net_match_take_over(&session->net_match, seat);
        session->guest_list.absent[seat] = link->guest;
        session->guest_list.absent_until[seat] = session->now + REJOIN_TIME;
    }
    link_schedule_heartbeats(session);
}

static void close_link(Session *session, int machine, uint32_t reason, bool here)
{
    const Link link = session->links[machine];
    if (here) session->transport.close(session->transport.context, machine, reason);
    session->links[machine] = (Link){.state = LINK_CLOSED};
    if (!session->hosting)
        lose_host(session, reason, here);
    else if (link.playing && disconnect_reason_of(reason) == DISCONNECT_REASON_DESYNC)
        end_session(session, reason, here);
    else
        lose_guest(session, machine, &link);
}

void link_disconnect(Session *session, int machine, DisconnectReason reason)
{
    close_link(session, machine, disconnect_reason_code(reason), true);
}

void session_reject_host(Session *session)
{
    end_session(session, disconnect_reason_code(DISCONNECT_REASON_PROTOCOL_ERROR), true);
}

void session_leave(Session *session)
{
    end_session(session, disconnect_reason_code(DISCONNECT_REASON_LEFT), true);
}

/* A machine that was itself frozen for too long also times out here, just as its peers have dropped it. */
void session_set_time(Session *session, double now)
{
    session->now = now;
    if (session->rejoin_until > 0 && now > session->rejoin_until)
        end_session(session, disconnect_reason_code(DISCONNECT_REASON_TIMEOUT), true);
    for (int machine = 0; machine < MAX_MACHINES; machine++)
        if (session->links[machine].state != LINK_CLOSED && now - session->links[machine].heard_at > PEER_TIMEOUT)
            link_disconnect(session, machine, DISCONNECT_REASON_TIMEOUT);
}

void session_opened(Session *session, int machine)
{
    assert(machine >= 0 && machine < MAX_MACHINES);
    if (session->ended) return;
    session->links[machine] = (Link){.state = LINK_NEW, .opened_at = session->now, .heard_at = session->now};
}

void session_closed(Session *session, int machine, uint32_t reason)
{
    assert(machine >= 0 && machine < MAX_MACHINES);
    if (!session->hosting || session->links[machine].state != LINK_CLOSED) close_link(session, machine, reason, false);
}

/* Returns whether the sender was allowed to send it. A packet from another match is early or late, and is ignored. */
static bool handle_message(Session *session, int machine, const Message *message)
{
    Link *link = &session->links[machine];
    const MessageKind kind = message->kind;
    if (session->hosting && link->state == LINK_NEW) {
        if (kind == MESSAGE_HELLO) link_handle_hello(session, machine, &message->hello);
        return kind == MESSAGE_HELLO;
    }
    if (kind == MESSAGE_INPUTS || kind == MESSAGE_HISTORY) {
        if (!link->playing || message->input_packet.round != session->net_match.lobby.round) return true;
        link->started = true;
        if (kind == MESSAGE_INPUTS)
            link_handle_inputs(session, machine, &message->input_packet);
        else
            link_handle_history(session, machine, message);
        return true;
    }
    if (session->hosting != (kind == MESSAGE_HELLO || kind == MESSAGE_READY)) return false;
    if (kind == MESSAGE_HELLO || message->serial <= link->serial_heard) return true;
    link->serial_heard = message->serial;
    if (session->hosting) link_handle_ready(session, machine, message);
    return session->hosting || link_handle_lobby(session, message);
}

void session_received(Session *session, int machine, const uint8_t *bytes, size_t size)
{
    assert(machine >= 0 && machine < MAX_MACHINES);
    if (session->links[machine].state == LINK_CLOSED) return;
    session->links[machine].heard_at = session->now;
    Message message = {.kind = MESSAGE_HELLO};
    Wire wire = wire_reading(bytes, size);
    wire_require(&wire, size <= LARGEST_MESSAGE);
    wire_message(&wire, &message);
    if (wire.failed || !handle_message(session, machine, &message))
        link_disconnect(session, machine, DISCONNECT_REASON_PROTOCOL_ERROR);
}

void session_send(Session *session)
{
    for (int machine = 0; machine < MAX_MACHINES; machine++) {
        const Link *link = &session->links[machine];
        if (link->state == LINK_CLOSED || (link->state == LINK_NEW && session->hosting)) continue;
        if (session->now >= link->next_heartbeat_at) link_send_heartbeat(session, machine);
        while (link->playing && session->now >= link->next_inputs_at)
            (link->catching_up ? link_send_history : link_send_inputs)(session, machine);
    }
}
