/* Sends and receives datagrams through a NATS server, for machines that cannot reach each other. It connects again by
 * itself, and drops what is sent meanwhile. */
#pragma once

#include "engine/net/nats.h"
#include "engine/net/sockets.h"

enum { DEFAULT_RELAY_PORT = 4222 };

typedef enum { RELAY_UNUSED, RELAY_CONNECTING, RELAY_READY, RELAY_UNREACHABLE } RelayStatus;

/* Starts as all zeros, and must not move while it is open. */
typedef struct {
    RelayStatus status;
    Address server;
    NetAddress own;
    Receiver receiver;

    Stream *stream; /* NULL between attempts */
    NatsReader reader;
    bool is_greeted, is_faulty, was_heard;
    int attempts; /* since it was last ready */
    double retry_at, heard_at, ping_at;
} Relay;

void relay_open(Relay *relay, const Address *server, NetAddress own, Receiver receiver);
void relay_close(Relay *relay);

/* Call each frame, after sockets_poll. */
void relay_update(Relay *relay, double now);

void relay_send(Relay *relay, const NetAddress *to, const uint8_t *bytes, size_t size);
