/* Carries a session over ENet, which is UDP on IPv4. A Transport owns one socket, and blocks only where noted. */
#pragma once

#include "engine/base/error.h"
#include "engine/net/session.h"

enum { DEFAULT_PORT = 27420 };

typedef struct Transport Transport;

/* Listens on one address of this machine, or with NULL on all. Each returns NULL on failure. */
Transport *transport_listen(const char *address, int port, Error *error);

/* Starts to connect to a host. It blocks only to look up a name. */
Transport *transport_connect(const char *address, int port, Error *error);

/* Waits up to 0.6 s for disconnects to be acknowledged. Takes NULL too. */
void transport_close(Transport *transport);

SessionTransport transport_callbacks(Transport *transport);

/* Hands the session all that has arrived, after waiting up to this long for something to. */
void transport_receive(Transport *transport, Session *session, int milliseconds);

/* Sends what is queued. */
void transport_flush(Transport *transport);

/* The address by which those on the same network can reach a host that listens on all, or false if it has no network.
 * Nothing is sent. */
bool transport_own_address(char *text, size_t size);

/* Sends a datagram to a port of every machine on the network that a host is listening on. */
void transport_broadcast(Transport *transport, int port, const uint8_t *bytes, size_t size);
