#include "engine/net/session.h"

#include <string.h>

/* Seconds. A message that is waited for is repeated at the second interval. */
static const double HEARTBEAT_INTERVAL = 0.25, RETRY_INTERVAL = 0.05;

/* Input packets go out once a tick, or less often to stay under this bandwidth. The overhead is the headers of IPv4 and
 * UDP, and the seal. */
static const double MAX_BYTES_PER_SECOND = 16000, OVERHEAD = 54;

/* A guest that is catching up is sent this much, and has its seats back once it is this many ticks behind. */
static const double CATCH_UP_BYTES_PER_SECOND = 64000;
enum { HAND_BACK_LAG = TICKS_PER_SECOND };

/* A guest that calls again may still have its old link, which gives way after this many seconds of silence. */
static const double OLD_LINK_TIMEOUT = 3;

/* A guest's speed changes by this fraction for each tick of clock offset, up to a limit. */
static const double STRETCH = 0.012, MAX_STRETCH = 0.15;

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

static int confirmed_tick(const Session *session)
{
    return session->net_match.rollback.confirmed.match.tick;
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
    session->transport.send(session->transport.context, machine, bytes, wire.used);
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
    schedule_heartbeats(session);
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

static void disconnect(Session *session, int machine, DisconnectReason reason)
{
    close_link(session, machine, disconnect_reason_code(reason), true);
}

void session_remove(Session *session, int machine)
{
    assert(session->hosting && session->links[machine].state == LINK_ADMITTED);
    guest_list_remove(&session->guest_list, &session->links[machine].guest);
    disconnect(session, machine, DISCONNECT_REASON_REMOVED);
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
            disconnect(session, machine, DISCONNECT_REASON_TIMEOUT);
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
            disconnect(session, machine, DISCONNECT_REASON_TIMEOUT);
        else
            awaits = true;
    }
    return awaits;
}

/* It may leave a guest unanswered, who will then say hello again. */
static void handle_hello(Session *session, int machine, const Hello *hello)
{
    Link *link = &session->links[machine];
    const PeerInfo peer = session->transport.describe(session->transport.context, machine);
    link->guest = (Guest){peer.identity, peer.address, *hello};
    if (hello->protocol != PROTOCOL_VERSION || hello->rules != RULES_VERSION) {
        disconnect(session, machine, DISCONNECT_REASON_OTHER_VERSION);
        return;
    }
    if (guest_list_is_removed(&session->guest_list, &link->guest)) {
        disconnect(session, machine, DISCONNECT_REASON_REMOVED);
        return;
    }
    const bool is_for_match = session_is_under_way(session) || hello->held_seats;
    if ((is_for_match || hello->count > lobby_vacancies(&session->lobby)) && awaits_old_link(session, link)) return;

    const int seat = guest_list_find_seat(&session->guest_list, &link->guest, session->now);
    if (is_for_match ? seat != NO_SEAT && readmit(session, machine, seat)
                     : lobby_admit(&session->lobby, machine, hello->players, hello->count)) {
        link->state = LINK_ADMITTED;
        schedule_heartbeats(session);
    } else if (hello->held_seats) {
        disconnect(session, machine, DISCONNECT_REASON_TOO_LATE);
    } else {
        disconnect(session, machine,
                   hello->count > lobby_vacancies(&session->lobby) ? DISCONNECT_REASON_FULL
                                                                   : DISCONNECT_REASON_UNDER_WAY);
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
        else if (session->net_match.lobby.seats[seat].machine != HOST)
            others = max_int(others, slot->ping);
    }
    return own + others;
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

static bool handle_lobby(Session *session, const Message *message)
{
    if (!keeps_our_players(session, message)) return false;
    if (session->seated && message->lobby.round != session->lobby.round) session->ready = false;
    session->links[HOST].state = LINK_ADMITTED;
    session->seated = true;
    session->machine = message->machine;
    session->lobby = message->lobby;
    return message->kind != MESSAGE_START || handle_start(session, message);
}

static void handle_inputs(Session *session, int machine, const InputPacket *packet)
{
    Link *link = &session->links[machine];
    if (link->catching_up && (!session->hosting || link->resume_at == 0)) return;
    link->catching_up = false;
    const ExchangeResult result = exchange_read_packet(&link->exchange, &session->net_match.rollback, packet);
    if (result != EXCHANGE_OK)
        disconnect(session, machine,
                   result == EXCHANGE_DESYNC ? DISCONNECT_REASON_DESYNC : DISCONNECT_REASON_PROTOCOL_ERROR);
}

static void handle_history(Session *session, int machine, const Message *message)
{
    Link *link = &session->links[machine];
    if (!link->catching_up) return;
    const int reached = link->exchange.confirmed = max_int(link->exchange.confirmed, message->input_packet.confirmed);
    if (!session->hosting) {
        history_read_packet(&session->history, confirmed_tick(session), &message->input_packet);
        link->resume_at = max_int(link->resume_at, message->resume_at);
    } else if (reached < confirmed_tick(session) && !history_get(&session->history, reached)) {
        disconnect(session, machine, DISCONNECT_REASON_TOO_LATE);
    } else if (link->resume_at == 0 && confirmed_tick(session) - reached < HAND_BACK_LAG &&
               session_is_under_way(session)) {
        link->resume_at = net_match_hand_back(&session->net_match, link->exchange.remote_seats);
    }
}

/* Returns whether the sender was allowed to send it. A packet from another match is early or late, and is ignored. */
static bool handle_message(Session *session, int machine, const Message *message)
{
    Link *link = &session->links[machine];
    const MessageKind kind = message->kind;
    if (session->hosting && link->state == LINK_NEW) {
        if (kind == MESSAGE_HELLO) handle_hello(session, machine, &message->hello);
        return kind == MESSAGE_HELLO;
    }
    if (kind == MESSAGE_INPUTS || kind == MESSAGE_HISTORY) {
        if (!link->playing || message->input_packet.round != session->net_match.lobby.round) return true;
        link->started = true;
        if (kind == MESSAGE_INPUTS)
            handle_inputs(session, machine, &message->input_packet);
        else
            handle_history(session, machine, message);
        return true;
    }
    if (session->hosting != (kind == MESSAGE_HELLO || kind == MESSAGE_READY)) return false;
    if (kind == MESSAGE_HELLO || message->serial <= link->serial_heard) return true;
    link->serial_heard = message->serial;
    if (session->hosting) handle_ready(session, machine, message);
    return session->hosting || handle_lobby(session, message);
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

static void send_heartbeat(Session *session, int machine)
{
    Link *link = &session->links[machine];
    Message message = {.kind = link->state == LINK_NEW ? MESSAGE_HELLO : MESSAGE_READY,
                       .hello = session->hello,
                       .round = session->lobby.round,
                       .ready = session->ready};
    if (session->hosting) message = host_heartbeat(session, machine);
    message.serial = ++link->serial_sent;
    send_message(session, machine, &message);
    const bool is_waited_for = message.kind == MESSAGE_HELLO || message.kind == MESSAGE_START;
    link->next_heartbeat_at = session->now + (is_waited_for ? RETRY_INTERVAL : HEARTBEAT_INTERVAL);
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
    const bool urgent = session_is_under_way(session) || link->exchange.confirmed < confirmed_tick(session);
    link->next_inputs_at =
        session->now + max(urgent ? TICK_SECONDS : 0.1, ((double)size + OVERHEAD) / MAX_BYTES_PER_SECOND);
}

/* The host goes round and round the ticks that the guest has room for, so what was lost soon comes again. The guest has
 * none to send, and so only says how far it is. */
static void send_history(Session *session, int machine)
{
    Link *link = &session->links[machine];
    const int reached = link->exchange.confirmed, first = max_int(link->next_history, reached);
    size_t size = 0;
    int count = 0;
    for (int longest = LONGEST_INPUT_RUN; size == 0; longest /= 2) {
        Message message = {
            .kind = MESSAGE_HISTORY,
            .input_packet = {.round = session->net_match.lobby.round, .confirmed = confirmed_tick(session)},
            .resume_at = link->resume_at};
        if (session->hosting && link->started)
            count = history_write_packet(&session->history, first, longest, &message.input_packet);
        size = send_message(session, machine, &message);
    }
    const bool goes_on = count > 0 && first + count < min_int(reached + CATCH_UP_WINDOW, confirmed_tick(session));
    link->next_history = goes_on ? first + count : 0;
    link->next_inputs_at = goes_on ? max(link->next_inputs_at, session->now - RETRY_INTERVAL) +
                                         ((double)size + OVERHEAD) / CATCH_UP_BYTES_PER_SECOND
                                   : session->now + RETRY_INTERVAL;
}

void session_send(Session *session)
{
    for (int machine = 0; machine < MAX_MACHINES; machine++) {
        const Link *link = &session->links[machine];
        if (link->state == LINK_CLOSED || (link->state == LINK_NEW && session->hosting)) continue;
        if (session->now >= link->next_heartbeat_at) send_heartbeat(session, machine);
        while (link->playing && session->now >= link->next_inputs_at)
            (link->catching_up ? send_history : send_inputs)(session, machine);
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

void session_start(Session *session, Setup setup, int last_tick, StartWith guests)
{
    assert(session->hosting && !session_is_under_way(session));
    update_pings(session);
    Lobby lobby = session->lobby;
    for (int seat = 0; seat < lobby.seat_count && guests == START_WITH_READY; seat++)
        if (lobby.seats[seat].machine != HOST && !lobby.seats[seat].ready) lobby.seats[seat] = lobby_vacancy(seat);
    lobby_clear_ready(&lobby);
    lobby_clear_ready(&session->lobby);
    session->ready = false;
    lobby_fill_setup(&lobby, &setup);
    for (int seat = 0; seat < setup.seat_count; seat++)
        setup.unattended |= setup.seats[seat].human && session->links[lobby.seats[seat].machine].guest.hello.unattended;
    begin_match(session, &lobby, &setup, last_tick);
    for (int machine = HOST + 1; machine < MAX_MACHINES; machine++)
        enter_match(&session->links[machine], lobby_seat_set(&lobby, machine));
}

bool session_is_settled(const Session *session)
{
    for (const Link *link = session->links; link < session->links + MAX_MACHINES; link++)
        if (link->state != LINK_CLOSED && link->playing && link->exchange.confirmed < confirmed_tick(session))
            return false;
    return !session_is_under_way(session);
}

double session_speed(const Session *session)
{
    if (session->hosting || !session_is_under_way(session)) return 1;
    return 1 - clamp(STRETCH * session->links[HOST].exchange.ahead, -MAX_STRETCH, MAX_STRETCH);
}

bool session_is_rejoining(const Session *session)
{
    return session_is_under_way(session) && (session->rejoin_until > 0 || session->links[HOST].catching_up);
}

/* A guest confirms none of its own inputs that the host lacks, since the host's bot would play those ticks if the guest
 * were to drop out. */
static bool host_has_our_inputs(const Session *session)
{
    for (int seat = 0; seat < MAX_SEATS && !session->hosting; seat++)
        if (session->net_match.own >> seat & 1 &&
            session->links[HOST].exchange.acknowledged[seat] <= confirmed_tick(session))
            return false;
    return true;
}

static bool catch_up(Session *session)
{
    Link *link = &session->links[HOST];
    const int tick = confirmed_tick(session);
    if (tick > 0 && tick == link->resume_at) {
        link->catching_up = false;
        for (int seat = 0; seat < session->net_match.lobby.seat_count; seat++)
            link->exchange.acknowledged[seat] = tick;
        return false;
    }
    const Input *inputs = session_is_under_way(session) ? history_get(&session->history, tick) : NULL;
    if (inputs) net_match_catch_up(&session->net_match, inputs);
    return inputs;
}

bool session_confirm(Session *session, Input inputs[MAX_SEATS])
{
    assert(session->matches > 0);
    const int tick = confirmed_tick(session);
    net_match_correct(&session->net_match);
    if (!(session->links[HOST].catching_up ? catch_up(session) : host_has_our_inputs(session)) ||
        !rollback_confirm(&session->net_match.rollback, inputs))
        return false;
    if (session->hosting) history_put(&session->history, tick, inputs);
    return true;
}

/* The second limit keeps a host that acknowledges nothing from overrunning the guest's ring of inputs. */
bool session_may_predict(const Session *session)
{
    const Rollback *rollback = &session->net_match.rollback;
    if (session->ended || session_is_rejoining(session) || !rollback_may_predict(rollback)) return false;
    return rollback_is_finished(rollback) || rollback->predicted.match.tick - confirmed_tick(session) < MAX_INPUT_LEAD;
}

bool session_predict(Session *session, const Input local_inputs[MAX_SEATS])
{
    assert(session->matches > 0);
    NetMatch *match = &session->net_match;
    net_match_correct(match);
    if (!session_may_predict(session)) return false;
    net_match_choose_delay(match, longest_ping(session));
    net_match_predict(match, local_inputs);
    session->predicted_at = session->now;
    return true;
}

/* A silent host also stops the inputs that it relays, so it is the one to blame. */
int session_waiting_for(const Session *session)
{
    if (!session_is_under_way(session) || session->now - session->predicted_at < STALL_NOTICE_DELAY) return NO_SEAT;
    if (!session->hosting &&
        (session_is_rejoining(session) || session->now - session->links[HOST].heard_at > STALL_NOTICE_DELAY))
        for (int seat = 0; seat < session->net_match.lobby.seat_count; seat++)
            if (session->net_match.lobby.seats[seat].machine == HOST) return seat;
    return rollback_slowest_seat(&session->net_match.rollback);
}
