/* The network protocol. Each message fits one datagram of LARGEST_MESSAGE bytes. Anything that is read without failing
 * the wire is within range; the session checks whether its sender was allowed to send it. */
#pragma once

#include "engine/net/lobby.h"

/* Raise the protocol's version with any change here. */
enum { PROTOCOL_VERSION = 2, LARGEST_MESSAGE = 1100, LONGEST_INPUT_RUN = 64 };

typedef struct {
    char text[64];
} Password;

/* A guest's handshake. If its versions are not ours, the fields after them are not read. */
typedef struct {
    int protocol, rules;
    Password password;
    bool unattended;
    int count;
    LobbyPlayer players[MAX_SEATS];
} Hello;

/* One seat's inputs for consecutive ticks. */
typedef struct {
    int first, count;
    Input inputs[LONGEST_INPUT_RUN];
} InputRun;

/* Sent unreliably, up to once a tick. It repeats every unacknowledged input, so a lost packet is never waited for. */
typedef struct {
    int round;            /* the lobby's, when the match began */
    int tick, lead;       /* the sender's predicted tick, and its InputExchange's lead */
    int confirmed;        /* its confirmed tick */
    uint64_t hash;        /* of that */
    int known[MAX_SEATS]; /* its acknowledgements */
    InputRun runs[MAX_SEATS];
} InputPacket;

typedef enum { MESSAGE_HELLO, MESSAGE_READY, MESSAGE_LOBBY, MESSAGE_START, MESSAGE_INPUTS, MESSAGE_KINDS } MessageKind;

/* A guest sends HELLO and then READY, and the host LOBBY and START. READY and LOBBY are repeated as heartbeats. */
typedef struct {
    MessageKind kind;
    Hello hello;
    int round; /* READY */
    bool ready;
    Lobby lobby; /* LOBBY and START */
    int machine;
    Setup setup; /* START */
    int last_tick;
    InputPacket input_packet;
} Message;

/* To be read into, the message must be all zeros. */
void wire_message(Wire *wire, Message *message);

/* Why a link was closed. The numbers are the same in every version. */
typedef enum {
    DISCONNECT_REASON_LOST,
    DISCONNECT_REASON_LEFT,
    DISCONNECT_REASON_OTHER_VERSION,
    DISCONNECT_REASON_WRONG_PASSWORD,
    DISCONNECT_REASON_FULL,
    DISCONNECT_REASON_UNDER_WAY,
    DISCONNECT_REASON_TIMEOUT,
    DISCONNECT_REASON_PROTOCOL_ERROR,
    DISCONNECT_REASON_DESYNC,
} DisconnectReason;

/* The code that is sent has the reason in its lowest byte, and the sender's rules version above that. */
static inline uint32_t disconnect_reason_code(DisconnectReason reason)
{
    return (uint32_t)RULES_VERSION << 8 | reason;
}

static inline DisconnectReason disconnect_reason_of(uint32_t code)
{
    return (code & 0xff) <= DISCONNECT_REASON_DESYNC ? (DisconnectReason)(code & 0xff) : DISCONNECT_REASON_LOST;
}
