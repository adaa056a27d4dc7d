/* The handshake's datagrams, by which a guest proves that it may come in. A host has an Acceptor, and a guest a Caller.
 * Neither has sockets or a clock: each is handed a datagram, and gives the one to send back. */
#pragma once

#include "engine/net/datagram.h"

typedef struct {
    char text[64];
} Password;

/* The random part of an invitation. */
typedef struct {
    uint8_t bytes[10];
} InviteSecret;

/* What a guest must prove. A host with no password is open, but only to its own networks. */
typedef enum { LOCK_OPEN, LOCK_PASSWORD, LOCK_CODE } Lock;

/* A key for one purpose, from which the secret cannot be worked out. */
NoiseKey invite_secret_derive(const InviteSecret *secret, const char *purpose);

/* A link that has been proved. */
typedef struct {
    Channel channel;
    NoiseKey identity; /* the other side's public key */
    Lock lock;
} Admitted;

enum { MAX_PENDING = 128, REPLY_SIZE = DATAGRAM_HEADER + NOISE_SECOND_OVERHEAD + 1 };

typedef struct {
    uint32_t id;
    Lock lock;
    int proofs_left; /* 0 if the place is free */
    Handshake handshake;
    uint8_t reply[REPLY_SIZE];
} PendingCall;

typedef struct {
    KeyPair identity;
    bool has_password, has_code;
    NoiseKey password_key;
    InviteSecret secret;
    PendingCall pending[MAX_PENDING]; /* a ring */
    int next;
    double busy_until; /* limits the key exchanges that strangers can ask for */
} Acceptor;

/* It takes a moment to stretch a password. */
void acceptor_start(Acceptor *acceptor, const Password *password);

/* Takes a CALL or a PROOF, and returns whether its sender is now admitted. The answer may be empty. */
bool acceptor_receive(Acceptor *acceptor, const uint8_t *bytes, size_t size, Route route, double now, Datagram *answer,
                      Admitted *admitted);

typedef struct {
    KeyPair identity;
    Password password;
    bool has_code;
    InviteSecret secret;

    uint32_t id;
    Handshake handshake;
    Datagram next; /* the CALL or the PROOF, to be sent until it is answered */
    int refusals;
    DisconnectReason refusal;
} Caller;

/* Begins a new handshake. */
void caller_begin(Caller *caller);

/* Takes a REPLY or a REFUSAL, and returns whether the PROOF is now ready. It takes a moment to stretch a password. */
bool caller_receive(Caller *caller, const uint8_t *bytes, size_t size, Route route, Admitted *admitted);
