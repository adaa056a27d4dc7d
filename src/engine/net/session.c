#include "engine/net/session.h"

#include <assert.h>
#include <string.h>

static const double GREETING_INTERVAL = 0.5; /* seconds */

/* Bulletins go out once a tick, or less often if they would take more than this. The overhead is IP, UDP and ENet's. */
static const double BYTES_A_SECOND = 16000, OVERHEAD = 42;

/* Ticks stretch by this much for each one that a guest's clock is out, up to a limit. */
static const double STRETCH = 0.012, MOST_STRETCH = 0.15;

void session_host(Session *session, Post post, Password password, const Room *room)
{
    memset(session, 0, sizeof *session);
    session->post = post;
    session->hosting = session->seated = true;
    session->hello.password = password;
    session->room = *room;
}

void session_join(Session *session, Post post, const Hello *hello)
{
    memset(session, 0, sizeof *session);
    session->post = post;
    session->hello = *hello;
}

bool session_is_under_way(const Session *session)
{
    return session->matches > 0 && !session->ended && !rollback_is_finished(&session->tie.rollback);
}

/* Returns the size, or 0 if it is too large. */
static size_t say(Session *session, int machine, Message *message)
{
    uint8_t bytes[LARGEST_MESSAGE];
    Wire wire = wire_writing(bytes, sizeof bytes);
    wire_message(&wire, message);
    if (wire.failed) return 0;
    session->post.send(session->post.context, machine, bytes, wire.used, message->kind != MESSAGE_BULLETIN);
    return wire.used;
}

static void greet_soon(Session *session)
{
    for (int machine = 0; machine < MAX_MACHINES; machine++)
        session->links[machine].greet_at = 0;
}

static void end(Session *session, uint32_t farewell, bool here)
{
    if (session->ended) return;
    session->ended = true;
    session->farewell = farewell;
    session->ended_here = here;
    for (int machine = 0; machine < MAX_MACHINES; machine++) {
        if (session->links[machine].state != LINK_CLOSED)
            session->post.close(session->post.context, machine, farewell_code(farewell_of(farewell)));
        session->links[machine].state = LINK_CLOSED;
    }
}

/* A guest cannot go on without the host, and nobody can once their games differ. */
static void part(Session *session, int machine, uint32_t farewell, bool here)
{
    const Link link = session->links[machine];
    if (here) session->post.close(session->post.context, machine, farewell);
    session->links[machine] = (Link){.state = LINK_CLOSED};
    if (!session->hosting || (link.playing && farewell_of(farewell) == FAREWELL_MISMATCH)) {
        end(session, farewell, here);
        return;
    }
    room_release(&session->room, machine);
    for (int seat = 0; seat < MAX_SEATS && link.playing; seat++)
        if (link.exchange.theirs >> seat & 1) tie_take_over(&session->tie, seat);
    greet_soon(session);
}

static void dismiss(Session *session, int machine, Farewell farewell)
{
    part(session, machine, farewell_code(farewell), true);
}

void session_leave(Session *session)
{
    end(session, farewell_code(FAREWELL_LEFT), true);
}

/* A machine that has itself been frozen for too long finds that out here, as the others have. */
void session_set_time(Session *session, double now)
{
    session->now = now;
    for (int machine = 0; machine < MAX_MACHINES; machine++)
        if (session->links[machine].state != LINK_CLOSED && now - session->links[machine].heard_at > LONGEST_SILENCE)
            dismiss(session, machine, FAREWELL_SILENT);
}

void session_opened(Session *session, int machine)
{
    if (session->ended) return;
    session->links[machine] = (Link){.state = LINK_NEW, session->now};
    if (!session->hosting) say(session, machine, &(Message){MESSAGE_HELLO, .hello = session->hello});
}

void session_closed(Session *session, int machine, uint32_t farewell)
{
    if (!session->hosting || session->links[machine].state != LINK_CLOSED) part(session, machine, farewell, false);
}

static void take_hello(Session *session, int machine, const Hello *hello)
{
    if (hello->protocol != PROTOCOL_VERSION || hello->rules != RULES_VERSION) {
        dismiss(session, machine, FAREWELL_OTHER_VERSION);
    } else if (*session->hello.password.text && strcmp(hello->password.text, session->hello.password.text) != 0) {
        dismiss(session, machine, FAREWELL_WRONG_PASSWORD);
    } else if (session_is_under_way(session) && hello->count <= room_vacancies(&session->room)) {
        dismiss(session, machine, FAREWELL_UNDER_WAY);
    } else if (!room_admit(&session->room, machine, hello->entrants, hello->count)) {
        dismiss(session, machine, FAREWELL_FULL);
    } else {
        session->links[machine].state = LINK_ADMITTED;
        session->links[machine].unattended = hello->unattended;
        greet_soon(session);
    }
}

static void take_ready(Session *session, int machine, const Message *message)
{
    for (Place *place = session->room.places; place < session->room.places + session->room.seat_count; place++) {
        if (place->machine != machine || message->round != session->room.round || place->ready == message->ready)
            continue;
        place->ready = message->ready;
        greet_soon(session);
    }
}

/* The longest round trip between this machine and another player's, which for two guests is by way of the host. */
static int longest_ping(const Session *session)
{
    int own = 0, others = 0;
    for (int seat = 0; seat < session->room.seat_count; seat++) {
        const Place *place = &session->room.places[seat];
        if (place->machine == session->machine)
            own = place->ping;
        else
            others = (int)greater(others, place->ping);
    }
    return own + others;
}

static void begin(Session *session, const Setup *setup, int last_tick)
{
    const Room *room = &session->room;
    session->matches++;
    session->predicted_at = session->now;
    tie_start(&session->tie, room, session->machine, setup, session->style, last_tick);
    for (int machine = 0; machine < MAX_MACHINES; machine++) {
        Link *link = &session->links[machine];
        link->playing = link->state == LINK_ADMITTED;
        link->exchange = (Exchange){.theirs = 0};
        for (int seat = 0; seat < room->seat_count; seat++)
            if (session->hosting ? room->places[seat].machine == machine
                                 : room->places[seat].machine != session->machine)
                link->exchange.theirs |= 1U << seat;
    }
}

/* The host may seat this machine's players where it likes, but not change who they are. */
static bool seats_us_fairly(const Session *session, const Message *message)
{
    unsigned players = 0;
    for (const Place *place = message->room.places; place < message->room.places + message->room.seat_count; place++) {
        if (place->machine != message->machine) continue;
        if (place->player >= session->hello.count ||
            place->entrant.level != session->hello.entrants[place->player].level)
            return false;
        players |= 1U << place->player;
    }
    return room_seats_of(&message->room, message->machine) == session->hello.count &&
           players == (1U << session->hello.count) - 1 && (!session->seated || message->machine == session->machine);
}

static bool take_room(Session *session, const Message *message)
{
    if (!seats_us_fairly(session, message)) return false;
    if (session->seated && message->room.round != session->room.round) session->ready = false;
    session->links[HOST].state = LINK_ADMITTED;
    session->seated = true;
    session->machine = message->machine;
    session->room = message->room;
    if (message->kind == MESSAGE_START) begin(session, &message->setup, message->last_tick);
    return true;
}

/* One from another match has merely come early or late. */
static void take_bulletin(Session *session, int machine, const Bulletin *bulletin)
{
    Link *link = &session->links[machine];
    if (!link->playing || bulletin->round != session->tie.cast.round) return;
    const Trade trade = exchange_take(&link->exchange, &session->tie.rollback, bulletin);
    if (trade != TRADE_FAIR) dismiss(session, machine, trade == TRADE_MISMATCH ? FAREWELL_MISMATCH : FAREWELL_NONSENSE);
}

/* Returns whether this machine had any business sending it. */
static bool take(Session *session, int machine, const Message *message)
{
    const bool stranger = session->hosting && session->links[machine].state == LINK_NEW;
    if (stranger != (message->kind == MESSAGE_HELLO)) return false;
    switch (message->kind) {
    case MESSAGE_HELLO: take_hello(session, machine, &message->hello); return true;
    case MESSAGE_BULLETIN: take_bulletin(session, machine, &message->bulletin); return true;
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
    if (wire.failed || !take(session, machine, &message)) dismiss(session, machine, FAREWELL_NONSENSE);
}

static void note_pings(Session *session)
{
    for (Place *place = session->room.places; place < session->room.places + session->room.seat_count; place++)
        if (place->machine != HOST)
            place->ping = (int)clamp(session->post.ping(session->post.context, place->machine), 0, LONGEST_PING);
}

static void greet(Session *session, int machine)
{
    if (session->hosting) note_pings(session);
    say(session, machine,
        &(Message){session->hosting ? MESSAGE_ROOM : MESSAGE_READY, .round = session->room.round,
                   .ready = session->ready, .room = session->room, .machine = machine});
    session->links[machine].greet_at = session->now + GREETING_INTERVAL;
}

static void report(Session *session, int machine)
{
    Link *link = &session->links[machine];
    size_t size = 0;
    for (int longest = LONGEST_INPUT_RUN; size == 0; longest /= 2) {
        Message message = {MESSAGE_BULLETIN, .bulletin.round = session->tie.cast.round};
        exchange_report(&link->exchange, &session->tie.rollback, longest, &message.bulletin);
        size = say(session, machine, &message);
    }
    const bool urgent =
        session_is_under_way(session) || link->exchange.confirmed < session->tie.rollback.confirmed.match.tick;
    link->report_at = session->now + greater(urgent ? TICK_SECONDS : 0.1, ((double)size + OVERHEAD) / BYTES_A_SECOND);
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
    for (Place *place = session->room.places; place < session->room.places + session->room.seat_count; place++)
        if (place->machine == session->machine) place->ready = ready;
    greet_soon(session);
}

bool session_offer(Session *session, const Room *offer)
{
    assert(session->hosting && !session_is_under_way(session));
    if (!room_change(&session->room, *offer)) return false;
    session_set_ready(session, false);
    return true;
}

void session_start(Session *session, Setup setup, int last_tick)
{
    assert(session->hosting && !session_is_under_way(session));
    note_pings(session);
    room_clear_ready(&session->room);
    session->ready = false;
    room_cast(&session->room, &setup);
    for (int seat = 0; seat < setup.seat_count; seat++)
        setup.unattended |= setup.seats[seat].human && session->links[session->room.places[seat].machine].unattended;
    begin(session, &setup, last_tick);
    for (int machine = 0; machine < MAX_MACHINES; machine++)
        if (session->links[machine].playing)
            say(session, machine,
                &(Message){MESSAGE_START, .room = session->room, .machine = machine, .setup = setup,
                           .last_tick = last_tick});
}

bool session_is_settled(const Session *session)
{
    for (const Link *link = session->links; link < session->links + MAX_MACHINES; link++)
        if (link->state != LINK_CLOSED && link->playing &&
            link->exchange.confirmed < session->tie.rollback.confirmed.match.tick)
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
    Tie *tie = &session->tie;
    tie_correct(tie);
    if (!rollback_may_predict(&tie->rollback)) return false;
    tie_choose_delay(tie, longest_ping(session));
    tie_predict(tie, hands);
    session->predicted_at = session->now;
    return true;
}

/* When the host is silent, so are all whose inputs it passes on. */
int session_awaited(const Session *session)
{
    if (!session_is_under_way(session) || session->now - session->predicted_at < NOTICEABLE_WAIT) return NO_SEAT;
    if (!session->hosting && session->now - session->links[HOST].heard_at > NOTICEABLE_WAIT)
        for (int seat = 0; seat < session->tie.cast.seat_count; seat++)
            if (session->tie.cast.places[seat].machine == HOST) return seat;
    return rollback_laggard(&session->tie.rollback);
}
