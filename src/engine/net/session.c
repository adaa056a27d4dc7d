#include "engine/net/session.h"

#include <assert.h>
#include <string.h>

static const double GREETING_INTERVAL = 0.5; /* seconds */

/* Bulletins go out once a tick, or less often if they would take more than this. The overhead is IP, UDP and ENet's. */
static const double BYTES_A_SECOND = 16000, OVERHEAD = 42;

/* Ticks stretch by this much for each one that a guest's clock is out, up to a limit. */
static const double STRETCH = 0.012, MOST_STRETCH = 0.15;

void session_host(Session *session, SessionTransport post, Password password, const Lobby *lobby)
{
    memset(session, 0, sizeof *session);
    session->post = post;
    session->hosting = session->seated = true;
    session->hello.password = password;
    session->lobby = *lobby;
}

void session_join(Session *session, SessionTransport post, const Hello *hello)
{
    memset(session, 0, sizeof *session);
    session->post = post;
    session->hello = *hello;
}

bool session_is_under_way(const Session *session)
{
    return session->matches > 0 && !session->ended && !rollback_is_finished(&session->net_match.rollback);
}

/* Returns the size, or 0 if it is too large. */
static size_t say(Session *session, int machine, Message *message)
{
    uint8_t bytes[LARGEST_MESSAGE];
    Wire wire = wire_writing(bytes, sizeof bytes);
    wire_message(&wire, message);
    if (wire.failed) return 0;
    session->post.send(session->post.context, machine, bytes, wire.used, message->kind != MESSAGE_INPUT_PACKET);
    return wire.used;
}

static void greet_soon(Session *session)
{
    for (int machine = 0; machine < MAX_MACHINES; machine++)
        session->links[machine].greet_at = 0;
}

static void end(Session *session, uint32_t disconnect_reason, bool here)
{
    if (session->ended) return;
    session->ended = true;
    session->disconnect_reason = disconnect_reason;
    session->ended_here = here;
    for (int machine = 0; machine < MAX_MACHINES; machine++) {
        if (session->links[machine].state != LINK_CLOSED)
            session->post.close(session->post.context, machine,
                                disconnect_reason_code(disconnect_reason_of(disconnect_reason)));
        session->links[machine].state = LINK_CLOSED;
    }
}

/* A guest cannot go on without the host, and nobody can once their games differ. */
static void part(Session *session, int machine, uint32_t disconnect_reason, bool here)
{
    const Link link = session->links[machine];
    if (here) session->post.close(session->post.context, machine, disconnect_reason);
    session->links[machine] = (Link){.state = LINK_CLOSED};
    if (!session->hosting || (link.playing && disconnect_reason_of(disconnect_reason) == DISCONNECT_REASON_MISMATCH)) {
        end(session, disconnect_reason, here);
        return;
    }
    lobby_release(&session->lobby, machine);
    for (int seat = 0; seat < MAX_SEATS && link.playing; seat++)
        if (link.exchange.theirs >> seat & 1) net_match_take_over(&session->net_match, seat);
    greet_soon(session);
}

static void dismiss(Session *session, int machine, DisconnectReason disconnect_reason)
{
    part(session, machine, disconnect_reason_code(disconnect_reason), true);
}

void session_leave(Session *session)
{
    end(session, disconnect_reason_code(DISCONNECT_REASON_LEFT), true);
}

/* A machine that has itself been frozen for too long finds that out here, as the others have. */
void session_set_time(Session *session, double now)
{
    session->now = now;
    for (int machine = 0; machine < MAX_MACHINES; machine++)
        if (session->links[machine].state != LINK_CLOSED && now - session->links[machine].heard_at > LONGEST_SILENCE)
            dismiss(session, machine, DISCONNECT_REASON_SILENT);
}

void session_opened(Session *session, int machine)
{
    if (session->ended) return;
    session->links[machine] = (Link){.state = LINK_NEW, session->now};
    if (!session->hosting) say(session, machine, &(Message){MESSAGE_HELLO, .hello = session->hello});
}

void session_closed(Session *session, int machine, uint32_t disconnect_reason)
{
    if (!session->hosting || session->links[machine].state != LINK_CLOSED)
        part(session, machine, disconnect_reason, false);
}

static void take_hello(Session *session, int machine, const Hello *hello)
{
    if (hello->protocol != PROTOCOL_VERSION || hello->rules != RULES_VERSION) {
        dismiss(session, machine, DISCONNECT_REASON_OTHER_VERSION);
    } else if (*session->hello.password.text && strcmp(hello->password.text, session->hello.password.text) != 0) {
        dismiss(session, machine, DISCONNECT_REASON_WRONG_PASSWORD);
    } else if (session_is_under_way(session) && hello->count <= lobby_vacancies(&session->lobby)) {
        dismiss(session, machine, DISCONNECT_REASON_UNDER_WAY);
    } else if (!lobby_admit(&session->lobby, machine, hello->players, hello->count)) {
        dismiss(session, machine, DISCONNECT_REASON_FULL);
    } else {
        session->links[machine].state = LINK_ADMITTED;
        session->links[machine].unattended = hello->unattended;
        greet_soon(session);
    }
}

static void take_ready(Session *session, int machine, const Message *message)
{
    for (LobbySeat *place = session->lobby.places; place < session->lobby.places + session->lobby.seat_count; place++) {
        if (place->machine != machine || message->round != session->lobby.round || place->ready == message->ready)
            continue;
        place->ready = message->ready;
        greet_soon(session);
    }
}

/* The longest round trip between this machine and another player's, which for two guests is by way of the host. */
static int longest_ping(const Session *session)
{
    int own = 0, others = 0;
    for (int seat = 0; seat < session->lobby.seat_count; seat++) {
        const LobbySeat *place = &session->lobby.places[seat];
        if (place->machine == session->machine)
            own = place->ping;
        else
            others = max_int(others, place->ping);
    }
    return own + others;
}

static void begin(Session *session, const Setup *setup, int last_tick)
{
    const Lobby *lobby = &session->lobby;
    session->matches++;
    session->predicted_at = session->now;
    net_match_start(&session->net_match, lobby, session->machine, setup,
                    session->styles[sport_index(game_sport(setup->game))], last_tick);
    for (int machine = 0; machine < MAX_MACHINES; machine++) {
        Link *link = &session->links[machine];
        link->playing = link->state == LINK_ADMITTED;
        link->exchange = (InputExchange){.theirs = 0};
        for (int seat = 0; seat < lobby->seat_count; seat++)
            if (session->hosting ? lobby->places[seat].machine == machine
                                 : lobby->places[seat].machine != session->machine)
                link->exchange.theirs |= 1U << seat;
    }
}

/* The host may seat this machine's players where it likes, but not change who they are. */
static bool seats_us_fairly(const Session *session, const Message *message)
{
    unsigned players = 0;
    for (const LobbySeat *place = message->lobby.places; place < message->lobby.places + message->lobby.seat_count;
         place++) {
        if (place->machine != message->machine) continue;
        if (place->player >= session->hello.count ||
            place->lobby_player.level != session->hello.players[place->player].level)
            return false;
        players |= 1U << place->player;
    }
    return lobby_seats_of(&message->lobby, message->machine) == session->hello.count &&
           players == (1U << session->hello.count) - 1 && (!session->seated || message->machine == session->machine);
}

static bool take_room(Session *session, const Message *message)
{
    if (!seats_us_fairly(session, message)) return false;
    if (session->seated && message->lobby.round != session->lobby.round) session->ready = false;
    session->links[HOST].state = LINK_ADMITTED;
    session->seated = true;
    session->machine = message->machine;
    session->lobby = message->lobby;
    if (message->kind == MESSAGE_START) begin(session, &message->setup, message->last_tick);
    return true;
}

/* One from another match has merely come early or late. */
static void take_input_packet(Session *session, int machine, const InputPacket *input_packet)
{
    Link *link = &session->links[machine];
    if (!link->playing || input_packet->round != session->net_match.cast.round) return;
    const Trade trade = exchange_take(&link->exchange, &session->net_match.rollback, input_packet);
    if (trade != TRADE_FAIR)
        dismiss(session, machine, trade == TRADE_MISMATCH ? DISCONNECT_REASON_MISMATCH : DISCONNECT_REASON_NONSENSE);
}

/* Returns whether this machine had any business sending it. */
static bool take(Session *session, int machine, const Message *message)
{
    const bool stranger = session->hosting && session->links[machine].state == LINK_NEW;
    if (stranger != (message->kind == MESSAGE_HELLO)) return false;
    switch (message->kind) {
    case MESSAGE_HELLO: take_hello(session, machine, &message->hello); return true;
    case MESSAGE_INPUT_PACKET: take_input_packet(session, machine, &message->input_packet); return true;
    case MESSAGE_READY:
        if (session->hosting) take_ready(session, machine, message);
        return session->hosting;
    default: return !session->hosting && take_room(session, message);
    }
}

void session_received(Session *session, int machine, const uint8_t *bytes, size_t size)
{
    if (session->links[machine].state == LINK_CLOSED) return;
    session->links[machine].heard_at = session->now;
    Message message = {.kind = MESSAGE_HELLO};
    Wire wire = wire_reading(bytes, size);
    wire_require(&wire, size <= LARGEST_MESSAGE);
    wire_message(&wire, &message);
    if (wire.failed || !take(session, machine, &message)) dismiss(session, machine, DISCONNECT_REASON_NONSENSE);
}

static void note_pings(Session *session)
{
    for (LobbySeat *place = session->lobby.places; place < session->lobby.places + session->lobby.seat_count; place++)
        if (place->machine != HOST)
            place->ping = clamp_int(session->post.ping(session->post.context, place->machine), 0, LONGEST_PING);
}

static void greet(Session *session, int machine)
{
    if (session->hosting) note_pings(session);
    say(session, machine,
        &(Message){session->hosting ? MESSAGE_LOBBY : MESSAGE_READY, .round = session->lobby.round,
                   .ready = session->ready, .lobby = session->lobby, .machine = machine});
    session->links[machine].greet_at = session->now + GREETING_INTERVAL;
}

static void report(Session *session, int machine)
{
    Link *link = &session->links[machine];
    size_t size = 0;
    for (int longest = LONGEST_INPUT_RUN; size == 0; longest /= 2) {
        Message message = {MESSAGE_INPUT_PACKET, .input_packet.round = session->net_match.cast.round};
        exchange_report(&link->exchange, &session->net_match.rollback, longest, &message.input_packet);
        size = say(session, machine, &message);
    }
    const bool urgent =
        session_is_under_way(session) || link->exchange.confirmed < session->net_match.rollback.confirmed.match.tick;
    link->report_at = session->now + max(urgent ? TICK_SECONDS : 0.1, ((double)size + OVERHEAD) / BYTES_A_SECOND);
}

void session_speak(Session *session)
{
    for (int machine = 0; machine < MAX_MACHINES; machine++) {
        const Link *link = &session->links[machine];
        if (link->state != LINK_ADMITTED) continue;
        if (session->now >= link->greet_at) greet(session, machine);
        if (link->playing && session->now >= link->report_at) report(session, machine);
    }
}

void session_set_ready(Session *session, bool ready)
{
    session->ready = ready;
    for (LobbySeat *place = session->lobby.places; place < session->lobby.places + session->lobby.seat_count; place++)
        if (place->machine == session->machine) place->ready = ready;
    greet_soon(session);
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
    note_pings(session);
    lobby_clear_ready(&session->lobby);
    session->ready = false;
    lobby_cast(&session->lobby, &setup);
    for (int seat = 0; seat < setup.seat_count; seat++)
        setup.unattended |= setup.seats[seat].human && session->links[session->lobby.places[seat].machine].unattended;
    begin(session, &setup, last_tick);
    for (int machine = 0; machine < MAX_MACHINES; machine++)
        if (session->links[machine].playing)
            say(session, machine,
                &(Message){MESSAGE_START, .lobby = session->lobby, .machine = machine, .setup = setup,
                           .last_tick = last_tick});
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
    return 1 - clamp(STRETCH * session->links[HOST].exchange.ahead, -MOST_STRETCH, MOST_STRETCH);
}

bool session_predict(Session *session, const Input hands[MAX_SEATS])
{
    NetMatch *net_match = &session->net_match;
    net_match_correct(net_match);
    if (!rollback_may_predict(&net_match->rollback)) return false;
    net_match_choose_delay(net_match, longest_ping(session));
    net_match_predict(net_match, hands);
    session->predicted_at = session->now;
    return true;
}

/* When the host is silent, so are all whose inputs it passes on. */
int session_awaited(const Session *session)
{
    if (!session_is_under_way(session) || session->now - session->predicted_at < NOTICEABLE_WAIT) return NO_SEAT;
    if (!session->hosting && session->now - session->links[HOST].heard_at > NOTICEABLE_WAIT)
        for (int seat = 0; seat < session->net_match.cast.seat_count; seat++)
            if (session->net_match.cast.places[seat].machine == HOST) return seat;
    return rollback_laggard(&session->net_match.rollback);
}
