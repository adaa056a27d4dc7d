#include "engine/net/session.h"

#include <string.h>

static const double HEARTBEAT_INTERVAL = 0.5; /* seconds */

/* Input packets go out once a tick, or less often to stay under this bandwidth. The overhead is IP, UDP and ENet's
 * headers. */
static const double MAX_BYTES_PER_SECOND = 16000, OVERHEAD = 42;

/* A guest's speed changes by this fraction for each tick of clock offset, up to a limit. */
static const double STRETCH = 0.012, MAX_STRETCH = 0.15;

void session_host(Session *session, SessionTransport transport, Password password, const Lobby *lobby)
{
    memset(session, 0, sizeof *session);
    session->transport = transport;
    session->hosting = session->seated = true;
    session->hello.password = password;
    session->lobby = *lobby;
}

void session_join(Session *session, SessionTransport transport, const Hello *hello)
{
    memset(session, 0, sizeof *session);
    session->transport = transport;
    session->hello = *hello;
}

bool session_is_under_way(const Session *session)
{
    return session->matches > 0 && !session->ended && !rollback_is_finished(&session->net_match.rollback);
}

/* Returns the size, or 0 if it is too large. */
static size_t send_message(Session *session, int machine, Message *message)
{
    uint8_t bytes[LARGEST_MESSAGE];
    Wire wire = wire_writing(bytes, sizeof bytes);
    wire_message(&wire, message);
    if (wire.failed) return 0;
    session->transport.send(session->transport.context, machine, bytes, wire.used, message->kind != MESSAGE_INPUTS);
    return wire.used;
}

static void schedule_heartbeats(Session *session)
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

/* The session ends if the link was to the host, or after a desync. Otherwise bots take over the guest's seats. */
static void close_link(Session *session, int machine, uint32_t reason, bool here)
{
    const Link link = session->links[machine];
    if (here) session->transport.close(session->transport.context, machine, reason);
    session->links[machine] = (Link){.state = LINK_CLOSED};
    if (!session->hosting || (link.playing && disconnect_reason_of(reason) == DISCONNECT_REASON_DESYNC)) {
        end_session(session, reason, here);
        return;
    }
    lobby_release(&session->lobby, machine);
    for (int seat = 0; seat < MAX_SEATS && link.playing; seat++)
        if (link.exchange.remote_seats >> seat & 1) net_match_take_over(&session->net_match, seat);
    schedule_heartbeats(session);
}

static void disconnect(Session *session, int machine, DisconnectReason reason)
{
    close_link(session, machine, disconnect_reason_code(reason), true);
}

void session_leave(Session *session)
{
    end_session(session, disconnect_reason_code(DISCONNECT_REASON_LEFT), true);
}

/* A machine that was itself frozen for too long also times out here, just as its peers have dropped it. */
void session_set_time(Session *session, double now)
{
    session->now = now;
    for (int machine = 0; machine < MAX_MACHINES; machine++)
        if (session->links[machine].state != LINK_CLOSED && now - session->links[machine].heard_at > PEER_TIMEOUT)
            disconnect(session, machine, DISCONNECT_REASON_TIMEOUT);
}

void session_opened(Session *session, int machine)
{
    assert(machine >= 0 && machine < MAX_MACHINES);
    if (session->ended) return;
    session->links[machine] = (Link){.state = LINK_NEW, .heard_at = session->now};
    if (!session->hosting) send_message(session, machine, &(Message){.kind = MESSAGE_HELLO, .hello = session->hello});
}

void session_closed(Session *session, int machine, uint32_t reason)
{
    assert(machine >= 0 && machine < MAX_MACHINES);
    if (!session->hosting || session->links[machine].state != LINK_CLOSED) close_link(session, machine, reason, false);
}

static void handle_hello(Session *session, int machine, const Hello *hello)
{
    if (hello->protocol != PROTOCOL_VERSION || hello->rules != RULES_VERSION) {
        disconnect(session, machine, DISCONNECT_REASON_OTHER_VERSION);
    } else if (*session->hello.password.text && strcmp(hello->password.text, session->hello.password.text) != 0) {
        disconnect(session, machine, DISCONNECT_REASON_WRONG_PASSWORD);
    } else if (session_is_under_way(session) && hello->count <= lobby_vacancies(&session->lobby)) {
        disconnect(session, machine, DISCONNECT_REASON_UNDER_WAY);
    } else if (!lobby_admit(&session->lobby, machine, hello->players, hello->count)) {
        disconnect(session, machine, DISCONNECT_REASON_FULL);
    } else {
        session->links[machine].state = LINK_ADMITTED;
        session->links[machine].unattended = hello->unattended;
        schedule_heartbeats(session);
    }
}

static void handle_ready(Session *session, int machine, const Message *message)
{
    for (LobbySeat *slot = session->lobby.seats; slot < session->lobby.seats + session->lobby.seat_count; slot++) {
        if (slot->machine != machine || message->round != session->lobby.round || slot->ready == message->ready)
            continue;
        slot->ready = message->ready;
        schedule_heartbeats(session);
    }
}

/* The longest round trip between this machine and another player's, which for two guests is by way of the host. */
static int longest_ping(const Session *session)
{
    int own = 0, others = 0;
    for (int seat = 0; seat < session->lobby.seat_count; seat++) {
        const LobbySeat *slot = &session->lobby.seats[seat];
        if (slot->machine == session->machine)
            own = slot->ping;
        else
            others = max_int(others, slot->ping);
    }
    return own + others;
}

static void begin_match(Session *session, const Setup *setup, int last_tick)
{
    const Lobby *lobby = &session->lobby;
    session->matches++;
    session->predicted_at = session->now;
    net_match_start(&session->net_match, lobby, session->machine, setup,
                    session->styles[sport_index(game_sport(setup->game))], last_tick);
    for (int machine = 0; machine < MAX_MACHINES; machine++) {
        Link *link = &session->links[machine];
        link->playing = link->state == LINK_ADMITTED;
        link->exchange = (InputExchange){.remote_seats = 0};
        for (int seat = 0; seat < lobby->seat_count; seat++)
            if (session->hosting ? lobby->seats[seat].machine == machine
                                 : lobby->seats[seat].machine != session->machine)
                link->exchange.remote_seats |= 1U << seat;
    }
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
           players == (1U << session->hello.count) - 1 && (!session->seated || message->machine == session->machine);
}

static bool handle_lobby(Session *session, const Message *message)
{
    if (!keeps_our_players(session, message)) return false;
    if (session->seated && message->lobby.round != session->lobby.round) session->ready = false;
    session->links[HOST].state = LINK_ADMITTED;
    session->seated = true;
    session->machine = message->machine;
    session->lobby = message->lobby;
    if (message->kind == MESSAGE_START) begin_match(session, &message->setup, message->last_tick);
    return true;
}

/* A packet from another match is early or late, and is ignored. */
static void handle_inputs(Session *session, int machine, const InputPacket *packet)
{
    Link *link = &session->links[machine];
    if (!link->playing || packet->round != session->net_match.lobby.round) return;
    const ExchangeResult result = exchange_read_packet(&link->exchange, &session->net_match.rollback, packet);
    if (result != EXCHANGE_OK)
        disconnect(session, machine,
                   result == EXCHANGE_DESYNC ? DISCONNECT_REASON_DESYNC : DISCONNECT_REASON_PROTOCOL_ERROR);
}

/* Returns whether the sender was allowed to send it. */
static bool handle_message(Session *session, int machine, const Message *message)
{
    const bool awaits_hello = session->hosting && session->links[machine].state == LINK_NEW;
    if (awaits_hello != (message->kind == MESSAGE_HELLO)) return false;
    switch (message->kind) {
    case MESSAGE_HELLO: handle_hello(session, machine, &message->hello); return true;
    case MESSAGE_INPUTS: handle_inputs(session, machine, &message->input_packet); return true;
    case MESSAGE_READY:
        if (session->hosting) handle_ready(session, machine, message);
        return session->hosting;
    default: return !session->hosting && handle_lobby(session, message);
    }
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
        disconnect(session, machine, DISCONNECT_REASON_PROTOCOL_ERROR);
}

static void update_pings(Session *session)
{
    for (LobbySeat *slot = session->lobby.seats; slot < session->lobby.seats + session->lobby.seat_count; slot++)
        if (slot->machine != HOST)
            slot->ping = clamp_int(session->transport.ping(session->transport.context, slot->machine), 0, LONGEST_PING);
}

static void send_heartbeat(Session *session, int machine)
{
    if (session->hosting) update_pings(session);
    Message heartbeat = {.round = session->lobby.round, .ready = session->ready, .lobby = session->lobby};
    heartbeat.kind = session->hosting ? MESSAGE_LOBBY : MESSAGE_READY;
    heartbeat.machine = machine;
    send_message(session, machine, &heartbeat);
    session->links[machine].next_heartbeat_at = session->now + HEARTBEAT_INTERVAL;
}

static void send_inputs(Session *session, int machine)
{
    Link *link = &session->links[machine];
    size_t size = 0;
    for (int longest = LONGEST_INPUT_RUN; size == 0; longest /= 2) {
        Message message = {.kind = MESSAGE_INPUTS, .input_packet.round = session->net_match.lobby.round};
        exchange_write_packet(&link->exchange, &session->net_match.rollback, longest, &message.input_packet);
        size = send_message(session, machine, &message);
    }
    const bool urgent =
        session_is_under_way(session) || link->exchange.confirmed < session->net_match.rollback.confirmed.match.tick;
    link->next_inputs_at =
        session->now + max(urgent ? TICK_SECONDS : 0.1, ((double)size + OVERHEAD) / MAX_BYTES_PER_SECOND);
}

void session_send(Session *session)
{
    for (int machine = 0; machine < MAX_MACHINES; machine++) {
        const Link *link = &session->links[machine];
        if (link->state != LINK_ADMITTED) continue;
        if (session->now >= link->next_heartbeat_at) send_heartbeat(session, machine);
        if (link->playing && session->now >= link->next_inputs_at) send_inputs(session, machine);
    }
}

void session_set_ready(Session *session, bool ready)
{
    session->ready = ready;
    for (LobbySeat *slot = session->lobby.seats; slot < session->lobby.seats + session->lobby.seat_count; slot++)
        if (slot->machine == session->machine) slot->ready = ready;
    schedule_heartbeats(session);
}

bool session_offer(Session *session, const Lobby *offer)
{
    assert(session->hosting && !session_is_under_way(session));
    if (!lobby_change(&session->lobby, *offer)) return false;
    session_set_ready(session, false);
    return true;
}

void session_start(Session *session, Setup setup, int last_tick)
{
    assert(session->hosting && !session_is_under_way(session));
    update_pings(session);
    lobby_clear_ready(&session->lobby);
    session->ready = false;
    lobby_fill_setup(&session->lobby, &setup);
    for (int seat = 0; seat < setup.seat_count; seat++)
        setup.unattended |= setup.seats[seat].human && session->links[session->lobby.seats[seat].machine].unattended;
    begin_match(session, &setup, last_tick);
    Message start = {.kind = MESSAGE_START, .lobby = session->lobby, .setup = setup, .last_tick = last_tick};
    for (start.machine = 0; start.machine < MAX_MACHINES; start.machine++)
        if (session->links[start.machine].playing) send_message(session, start.machine, &start);
}

bool session_is_settled(const Session *session)
{
    for (const Link *link = session->links; link < session->links + MAX_MACHINES; link++)
        if (link->state != LINK_CLOSED && link->playing &&
            link->exchange.confirmed < session->net_match.rollback.confirmed.match.tick)
            return false;
    return !session_is_under_way(session);
}

double session_speed(const Session *session)
{
    if (session->hosting || !session_is_under_way(session)) return 1;
    return 1 - clamp(STRETCH * session->links[HOST].exchange.ahead, -MAX_STRETCH, MAX_STRETCH);
}

bool session_predict(Session *session, const Input local_inputs[MAX_SEATS])
{
    assert(session->matches > 0);
    NetMatch *match = &session->net_match;
    net_match_correct(match);
    if (!rollback_may_predict(&match->rollback)) return false;
    net_match_choose_delay(match, longest_ping(session));
    net_match_predict(match, local_inputs);
    session->predicted_at = session->now;
    return true;
}

/* A silent host also stops the inputs that it relays, so it is the one to blame. */
int session_waiting_for(const Session *session)
{
    if (!session_is_under_way(session) || session->now - session->predicted_at < STALL_NOTICE_DELAY) return NO_SEAT;
    if (!session->hosting && session->now - session->links[HOST].heard_at > STALL_NOTICE_DELAY)
        for (int seat = 0; seat < session->net_match.lobby.seat_count; seat++)
            if (session->net_match.lobby.seats[seat].machine == HOST) return seat;
    return rollback_slowest_seat(&session->net_match.rollback);
}
