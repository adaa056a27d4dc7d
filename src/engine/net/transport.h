/* Puts a session on the real network: its Endpoint, its UDP sockets, and when they are needed the relay and the router.
 * Nothing here waits for the network. */
#pragma once

#include "engine/net/endpoint.h"
#include "engine/net/invitation.h"
#include "engine/net/relay.h"
#include "engine/net/router.h"

/* It must not move while it is open. */
typedef struct {
    Endpoint endpoint;
    Destination destination; /* that a guest calls; a host's address is the one that it listens on, if only one */
    Lookup *lookup;          /* of that address, until it is done */
    UdpSocket *sockets[2];   /* of IPv4 and IPv6; either may be NULL */
    NetAddress bound[2];
    Relay relay;
    Router *router;
    UdpSocket *probe; /* asks whether a host that has fallen silent is still running */
    double probe_at;
    Name name; /* that a host is listed under; with none, its address is shown */
    double name_at;
    Error failure; /* empty, unless it has had to end the session */
} Transport;

/* The session is started afterwards, with endpoint_callbacks. With an empty host, the first listens on every address.
 * One that fails needs no closing. */
bool transport_host(Transport *transport, Session *session, const Address *address, const Password *password,
                    Error *error);
bool transport_join(Transport *transport, Session *session, const Destination *destination, const Password *password,
                    NoiseKey identity, Error *error);
void transport_close(Transport *transport);

/* Hands the session all that has arrived, after waiting up to this long for something to. */
void transport_update(Transport *transport, int milliseconds);

/* From now on a host also admits whoever has its code. The relay's host may be empty. A second call does nothing. */
void transport_invite(Transport *transport, const Address *relay);

/* Has the router open the port, or close it again. */
void transport_ask_router(Transport *transport, bool open);
RouterStatus transport_router_status(const Transport *transport);

/* Fails until there is one that guests can use, when the router and the relay have each answered or failed. */
bool transport_invitation(const Transport *transport, Invitation *invitation);

/* The address by which those on the same network can reach a host. It has no host if there is no network. */
Address transport_own_address(const Transport *transport);

/* Sends a datagram to a port of every machine on the network that a host is listening on. */
void transport_broadcast(Transport *transport, uint16_t port, const uint8_t *bytes, size_t size);
