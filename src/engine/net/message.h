/* What the machines say to each other, inside sealed datagrams. Any message may be lost or come late. Anything that is
 * read without failing the wire is within range; the session checks whether its sender was allowed to send it. */
#pragma once

#include "engine/net/lobby.h"

/* Raise the protocol's version with any change here. */
enum { PROTOCOL_VERSION = 4, LARGEST_MESSAGE = 1170, LONGEST_INPUT_RUN = 64 };

/* A guest's first message. If its versions are not ours, the fields after them are not read. */
typedef struct {
    int protocol, rules;
    SeatSet held_seats; /* in the match that it has dropped out of, if it is still playing that */
    bool unattended;
    int count;
    LobbyPlayer players[MAX_SEATS];
} Hello;

/* One seat's inputs for consecutive ticks. */
typedef struct {
    int first, count;
    Input inputs[LONGEST_INPUT_RUN];
} InputRun;

/* Sent up to once a tick. It repeats every unacknowledged input, so a lost packet is never waited for. */
typedef struct {
    int round;            /* the lobby's, when the match began */
    int tick, lead;       /* the sender's predicted tick, and its InputExchange's lead */
    int confirmed;        /* its confirmed tick */
    uint64_t hash;        /* of that */
    int known[MAX_SEATS]; /* its acknowledgements */
    InputRun runs[MAX_SEATS];
} InputPacket;

typedef enum {
    MESSAGE_HELLO,   /* from a guest, repeated until it is answered */
    MESSAGE_READY,   /* a guest's heartbeat */
    MESSAGE_LOBBY,   /* the host's */
    MESSAGE_START,   /* in place of that, until the guest sends either of the next two */
    MESSAGE_INPUTS,  /* both ways */
    MESSAGE_HISTORY, /* in place of those while a guest catches up: from the host past inputs, and back how far it is */
    MESSAGE_KINDS
} MessageKind;

typedef struct {
    MessageKind kind;
    int serial; /* READY, LOBBY and START: one that has been overtaken is ignored */
    Hello hello;
    int round; /* READY */
    bool ready;
    int choice;
    Lobby lobby; /* LOBBY and START */
    int machine;
    Setup setup; /* START */
    int last_tick;
    bool catches_up;
    InputPacket input_packet; /* INPUTS and HISTORY */
    int resume_at; /* HISTORY: the tick from which the guest plays its seats again, or 0 until that is chosen */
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
    DISCONNECT_REASON_PRIVATE,
    DISCONNECT_REASON_OLD_CODE,
    DISCONNECT_REASON_REMOVED,
    DISCONNECT_REASON_TOO_LATE,
} DisconnectReason;

/* The code that is sent has the reason in its lowest byte, and the sender's rules version above that. */
static inline uint32_t disconnect_reason_code(DisconnectReason reason)
{
    return (uint32_t)RULES_VERSION << 8 | reason;
}

static inline DisconnectReason disconnect_reason_of(uint32_t code)
{
    return (code & 0xff) <= DISCONNECT_REASON_TOO_LATE ? (DisconnectReason)(code & 0xff) : DISCONNECT_REASON_LOST;
}
