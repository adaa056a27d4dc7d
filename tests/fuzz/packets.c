/* The input is a script of packets for one host or guest, which plays on between them. Its first byte chooses the role
 * and the game. Each packet is a kind, a sender, an offset and a length, then that many bytes, which are laid by
 * exclusive or over a sound message of that kind: so no corpus is needed to get as far as a match. */
#include "engine/net/discovery.h"
#include "support/test_match.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Session session;

static void post_send(void *context, int machine, const uint8_t *bytes, size_t size, bool reliably)
{
    (void)context, (void)machine, (void)reliably;
    Message message = {.kind = MESSAGE_HELLO};
    Wire wire = wire_reading(bytes, size);
    wire_message(&wire, &message);
    if (wire.failed) abort(); /* it must never be led into talking nonsense itself */
}

static void post_close(void *context, int machine, uint32_t farewell)
{
    (void)context, (void)machine, (void)farewell;
}

static int post_ping(void *context, int machine)
{
    (void)context;
    return 40 * machine;
}

static Setup setup_for(const Room *room)
{
    return bout_setup(
        (Cast){room->game, room->seat_count, .ball_count = (int)lesser(game_rules(room->game)->max_balls, 2)}, 1);
}

static Message sound_message(MessageKind kind, int machine, const Hello *hello, Room room)
{
    room_admit(&room, 1, hello->entrants, 1);
    Message message = {kind, *hello, session.room.round, true, room, 1, setup_for(&room), .last_tick = MAX_TICKS};
    message.bulletin = (Bulletin){session.tie.cast.round, .confirmed = MAX_TICKS};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        message.bulletin.known[seat] = session.tie.rollback.known[seat];
        if (session.links[machine].exchange.theirs >> seat & 1)
            message.bulletin.runs[seat] = (InputRun){session.tie.rollback.known[seat], 48, {{.buttons = BUTTON_A}}};
    }
    return message;
}

static void play_on(void)
{
    static const Input HANDS[MAX_SEATS] = {{.buttons = BUTTON_A}};
    session_set_time(&session, session.now + 0.4);
    for (int tick = 0; tick < 48 && session.matches > 0 && !session.ended && session_predict(&session, HANDS); tick++)
        for (Input inputs[MAX_SEATS]; rollback_confirm(&session.tie.rollback, inputs);)
            session.tie.fresh.count = 0;
    session_speak(&session);
}

static void deliver(Wire *script, const Hello *hello, const Room *room)
{
    const int choice = (int)wire_fixed(script, 0, 1), sender = (int)wire_fixed(script, 0, 1);
    const int machine = session.hosting ? 1 + sender % (MAX_MACHINES - 1) : HOST;
    const MessageKind kind = (MessageKind)(choice % MESSAGE_KINDS);
    uint8_t bytes[2 * LARGEST_MESSAGE] = {0};
    Message message = sound_message(kind, machine, hello, *room);
    Wire wire = wire_writing(bytes, LARGEST_MESSAGE);
    if (choice < 0xf0) wire_message(&wire, &message);
    size_t end = wire_fixed(script, 0, 1);
    for (uint64_t left = wire_fixed(script, 0, 1); left > 0; left--)
        bytes[end++] ^= (uint8_t)wire_fixed(script, 0, 1);
    const size_t size = sender & 0x80 ? end : wire.used;

    wire = wire_reading(bytes, size);
    wire_notice(&wire, &(Notice){.locked = false});
    if (session.links[machine].state == LINK_CLOSED) session_opened(&session, machine);
    if (session.hosting && kind == MESSAGE_START && sender & 0x40 && !session_is_under_way(&session))
        session_start(&session, setup_for(&session.room), TICKS(30));
    else if (choice == 0xff)
        session_closed(&session, machine, bytes[0]);
    else
        session_received(&session, machine, bytes, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Hello HELLO = {PROTOCOL_VERSION, RULES_VERSION, .count = 1, .entrants = {{.level = LEVEL_NORMAL}}};
    const Post post = {NULL, post_send, post_close, post_ping};
    Wire script = wire_reading(data, size);
    const int role = (int)wire_fixed(&script, 0, 1);
    const GameKind game = (GameKind)(role / 2 % GAME_COUNT);
    Room room = {game, game_rules(game)->max_seats, .places = {{.entrant = HELLO.entrants[0]}}};
    for (int seat = 1; seat < room.seat_count; seat++)
        room.places[seat] = room_vacancy(seat);
    if (role % 2)
        session_host(&session, post, (Password){""}, &room);
    else
        session_join(&session, post, &HELLO);
    while (wire_has_more(&script) && !session.ended) {
        deliver(&script, &HELLO, &room);
        play_on();
    }
    return 0;
}
