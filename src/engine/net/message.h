/* All that machines say to each other. Whatever reads without failing is within range; whether its sender had the right
 * to say it is for the session to judge. */
#pragma once

#include "engine/net/lobby.h"

/* Raise the protocol's version with any change here. */
enum { PROTOCOL_VERSION = 2, LARGEST_MESSAGE = 1100, LONGEST_INPUT_RUN = 64 };

typedef struct {
    char text[64];
} Password;

/* A guest's first words. With other versions than these, nothing after them is read. */
typedef struct {
    int protocol, rules;
    Password password;
    bool unattended;
    int count;
    LobbyPlayer players[MAX_SEATS];
} Hello;

/* Some of one seat's inputs, tick after tick. */
typedef struct {
    int first, count;
    Input inputs[LONGEST_INPUT_RUN];
} InputRun;

/* Sent many times a second, with every input that the other has not acknowledged, so a lost one is never waited for. */
typedef struct {
    int round;            /* in which the match began */
    int tick, lead;       /* the sender's predicted tick, and how far that was past the last it heard of the other's */
    int confirmed;        /* its confirmed tick */
    uint64_t hash;        /* of that */
    int known[MAX_SEATS]; /* its acknowledgements */
    InputRun runs[MAX_SEATS];
} InputPacket;

typedef enum {
    MESSAGE_HELLO,
    MESSAGE_READY,
    MESSAGE_LOBBY,
    MESSAGE_START,
    MESSAGE_INPUT_PACKET,
    MESSAGE_KINDS
} MessageKind;

/* A guest says HELLO and then READY, and the host ROOM and START. READY and ROOM are repeated, as signs of life. */
typedef struct {
    MessageKind kind;
    Hello hello;
    int round; /* READY */
    bool ready;
    Lobby lobby; /* ROOM and START */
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
    DISCONNECT_REASON_SILENT,
    DISCONNECT_REASON_NONSENSE,
    DISCONNECT_REASON_MISMATCH,
} DisconnectReason;

/* As it travels, it has the sender's rules version above its lowest byte. */
static inline uint32_t disconnect_reason_code(DisconnectReason disconnect_reason)
{
    return (uint32_t)RULES_VERSION << 8 | disconnect_reason;
}

static inline DisconnectReason disconnect_reason_of(uint32_t code)
{
    return (code & 0xff) <= DISCONNECT_REASON_MISMATCH ? (DisconnectReason)(code & 0xff) : DISCONNECT_REASON_LOST;
}
