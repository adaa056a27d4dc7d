/* The input is a script of packets for one host or guest, which plays on between them. Its first byte chooses the role,
 * the game, a twist and a cup. Each packet is a kind, a sender, an offset and a length, then that many bytes, which are
 * laid by exclusive or over a valid message of that kind: so no corpus is needed to get as far as a match. */
#include "app/online/online_cup.h"
#include "engine/net/discovery.h"
#include "support/test_match.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Session session;

static void send_to_peer(void *context, int machine, const uint8_t *bytes, size_t size)
{
    (void)context, (void)machine;
    Message message = {.kind = MESSAGE_HELLO};
    Wire wire = wire_reading(bytes, size);
    wire_message(&wire, &message);
    if (wire.failed) abort(); /* it must never be led into sending an invalid message */
}

static void close_peer(void *context, int machine, uint32_t reason)
{
    (void)context, (void)machine, (void)reason;
}

static PeerInfo describe_peer(void *context, int machine)
{
    (void)context;
    return (PeerInfo){.identity = {{(uint8_t)(machine % 2)}}, .ping = 40 * machine};
}

static Setup setup_for(const Lobby *lobby)
{
    return test_match_setup(
        (TestLineUp){lobby->game, lobby->seat_count, .ball_count = min_int(game_rules(lobby->game)->max_balls, 2)}, 1);
}

/* The second round of a cup among the lobby's players. */
static Lobby in_cup(const Lobby *lobby)
{
    Cup cup = cup_start(1, (const Level[MAX_SEATS]){LEVEL_NORMAL, LEVEL_NORMAL, LEVEL_NORMAL, LEVEL_NORMAL},
                        lobby->seat_count, 3, true);
    cup_enter_places(&cup, (const int[MAX_SEATS]){0});
    cup.players[lobby->seat_count - 1].has_left = lobby->seat_count == MAX_SEATS;
    return online_cup_lobby(cup, lobby->seats);
}

/* Whatever cup is accepted must be safe to play on with. */
static void read_cup(void)
{
    Cup cup;
    LobbySeat places[MAX_SEATS];
    if (!online_cup_read(&session.lobby, &cup, places)) return;
    if (cup.awaits_pick) online_cup_pick(&cup, places[cup_picker(&cup)].choice);
    cup_enter_places(&cup, (const int[MAX_SEATS]){0});
    cup_list_awards(&cup, (Feat[MAX_SEATS]){0});
}

static Message valid_message(MessageKind kind, int machine, const Hello *hello, Lobby lobby)
{
    lobby_admit(&lobby, 1, hello->players, 1);
    if (lobby.series.length > 0) lobby = in_cup(&lobby);
    Message message = {.kind = kind,
                       .serial = session.links[machine].serial_heard + 1,
                       .hello = *hello,
                       .round = session.lobby.round,
                       .ready = true,
                       .choice = 1,
                       .lobby = lobby,
                       .machine = 1,
                       .setup = setup_for(&lobby),
                       .last_tick = MAX_TICKS};
    message.input_packet = (InputPacket){.round = session.net_match.lobby.round, .confirmed = MAX_TICKS};
    if (kind == MESSAGE_HISTORY) message.input_packet.confirmed = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        message.input_packet.known[seat] = session.net_match.rollback.known[seat];
        if (session.links[machine].exchange.remote_seats >> seat & 1)
            message.input_packet.runs[seat] =
                (InputRun){session.net_match.rollback.known[seat], 48, {{.buttons = BUTTON_A}}};
    }
    return message;
}

static void play_on(void)
{
    static const Input INPUTS[MAX_SEATS] = {{.buttons = BUTTON_A}};
    session_set_time(&session, session.now + 0.4);
    for (int tick = 0; tick < 48 && session.matches > 0 && !session.ended; tick++) {
        session_predict(&session, INPUTS);
        for (Input inputs[MAX_SEATS]; session_confirm(&session, inputs);)
            session.net_match.fresh.count = 0;
    }
    session_send(&session);
}

static void deliver(Wire *script, const Hello *hello, const Lobby *lobby)
{
    const int choice = (int)wire_fixed(script, 0, 1), sender = (int)wire_fixed(script, 0, 1);
    const int machine = session.hosting ? 1 + sender % (MAX_MACHINES - 1) : HOST;
    const MessageKind kind = (MessageKind)(choice % MESSAGE_KINDS);
    uint8_t bytes[2 * LARGEST_MESSAGE] = {0};
    Message message = valid_message(kind, machine, hello, *lobby);
    Wire wire = wire_writing(bytes, LARGEST_MESSAGE);
    if (choice < 0xf0) wire_message(&wire, &message);
    size_t end = wire_fixed(script, 0, 1);
    for (uint64_t left = wire_fixed(script, 0, 1); left > 0; left--)
        bytes[end++] ^= (uint8_t)wire_fixed(script, 0, 1);
    const size_t size = sender & 0x80 ? end : wire.used;

    wire = wire_reading(bytes, size);
    wire_announcement(&wire, &(Announcement){.locked = false});
    if (session.links[machine].state == LINK_CLOSED) session_opened(&session, machine);
    if (session.hosting && kind == MESSAGE_START && sender & 0x40 && !session_is_under_way(&session))
        session_start(&session, setup_for(&session.lobby), TICKS(30),
                      sender & 0x20 ? START_WITH_READY : START_WITH_ALL);
    else if (choice == 0xff)
        session_closed(&session, machine, bytes[0]);
    else
        session_received(&session, machine, bytes, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Hello HELLO = {
        .protocol = PROTOCOL_VERSION, .rules = RULES_VERSION, .count = 1, .players = {{.level = LEVEL_NORMAL}}};
    const SessionTransport transport = {
        .context = NULL, .send = send_to_peer, .close = close_peer, .describe = describe_peer};
    Wire script = wire_reading(data, size);
    const int role = (int)wire_fixed(&script, 0, 1);
    const GameId game = game_at(role / 2 % game_count())->id;
    Lobby lobby = {.game = game, .seat_count = game_rules(game)->max_seats, .seats = {{.occupant = HELLO.players[0]}}};
    for (int seat = 1; seat < lobby.seat_count; seat++)
        lobby.seats[seat] = lobby_vacancy(seat);
    lobby.twist = role & 0x40 ? TWIST_LIGHTS_OUT : TWIST_NONE;
    if (!game_has_twist(game, lobby.twist)) lobby.twist = TWIST_NONE;
    if (role & 0x80 && lobby.seat_count > 1) lobby.series.length = 3;
    if (role % 2)
        session_host(&session, transport, &lobby);
    else
        session_join(&session, transport, &HELLO);
    while (wire_has_more(&script) && !session.ended) {
        deliver(&script, &HELLO, &lobby);
        read_cup();
        play_on();
    }
    session_free(&session);
    return 0;
}
