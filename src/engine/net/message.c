#include "engine/net/message.h"

#include <limits.h>

static void wire_hello(Wire *wire, Hello *hello)
{
    WIRE_INT(wire, hello->protocol, 0, INT_MAX);
    WIRE_INT(wire, hello->rules, 0, INT_MAX);
    if (wire->source && (hello->protocol != PROTOCOL_VERSION || hello->rules != RULES_VERSION)) {
        wire->used = wire->size;
        return;
    }
    WIRE_ENUM(wire, hello->held_seats, 1 << MAX_SEATS);
    WIRE_BOOL(wire, hello->unattended);
    WIRE_INT(wire, hello->count, 1, MAX_SEATS);
    for (int i = 0; i < hello->count; i++)
        wire_lobby_player(wire, &hello->players[i]);
}

/* A tick is coded relative to the sender's own, which takes one byte instead of three or four. */
static void wire_tick(Wire *wire, int *tick, int near)
{
    *tick = near + (int)wire_int(wire, *tick - near, -near, 2 * MAX_TICKS - near);
}

static void wire_input_packet(Wire *wire, InputPacket *packet)
{
    WIRE_INT(wire, packet->round, 0, INT_MAX);
    WIRE_INT(wire, packet->tick, 0, MAX_TICKS);
    WIRE_INT(wire, packet->lead, -MAX_TICKS, MAX_TICKS);
    wire_tick(wire, &packet->confirmed, packet->tick);
    packet->hash = wire_fixed(wire, packet->hash, sizeof packet->hash);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        InputRun *run = &packet->runs[seat];
        wire_tick(wire, &packet->known[seat], packet->tick);
        WIRE_INT(wire, run->count, 0, LONGEST_INPUT_RUN);
        if (run->count > 0) wire_tick(wire, &run->first, packet->tick);
        for (int i = 0; i < run->count; i++)
            wire_input(wire, &run->inputs[i], i > 0 ? run->inputs[i - 1] : (Input){0});
    }
}

static void wire_start(Wire *wire, Message *message)
{
    wire_setup(wire, &message->setup);
    WIRE_INT(wire, message->last_tick, 1, MAX_TICKS);
    WIRE_BOOL(wire, message->catches_up);
    wire_require(wire,
                 message->setup.game == message->lobby.game && message->setup.seat_count == message->lobby.seat_count);
}

void wire_message(Wire *wire, Message *message)
{
    WIRE_ENUM(wire, message->kind, MESSAGE_KINDS);
    switch (message->kind) {
    case MESSAGE_HELLO: wire_hello(wire, &message->hello); break;
    case MESSAGE_READY:
        WIRE_INT(wire, message->serial, 0, INT_MAX);
        WIRE_INT(wire, message->round, 0, INT_MAX);
        WIRE_BOOL(wire, message->ready);
        WIRE_INT(wire, message->choice, NO_CHOICE, LARGEST_CHOICE);
        break;
    case MESSAGE_LOBBY:
    case MESSAGE_START:
        WIRE_INT(wire, message->serial, 0, INT_MAX);
        wire_lobby(wire, &message->lobby);
        WIRE_INT(wire, message->machine, HOST + 1, MAX_MACHINES - 1);
        if (message->kind == MESSAGE_START) wire_start(wire, message);
        break;
    default:
        wire_input_packet(wire, &message->input_packet);
        if (message->kind == MESSAGE_HISTORY) WIRE_INT(wire, message->resume_at, 0, MAX_TICKS);
        break;
    }
    if (wire->source) wire_require(wire, wire->used == wire->size);
}
