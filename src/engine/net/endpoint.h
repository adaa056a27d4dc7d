/* Carries a session in sealed datagrams: it makes the links, measures their round trips and says their farewells. It
 * has no sockets, and takes the time from the session, so the tests run it on a simulated network. */
#pragma once

#include "engine/net/admission.h"
#include "engine/net/session.h"

enum { MAX_WAYS = 8 };

typedef void DatagramSender(void *context, const NetAddress *to, const uint8_t *bytes, size_t size);

/* A guest is PROVING from when it has the keys until the host first uses them. */
typedef enum { PEER_UNUSED, PEER_PROVING, PEER_OPEN, PEER_CLOSED } PeerState;

typedef struct {
    PeerState state;
    Admitted admitted;
    NetAddress address;
    double round_trip; /* seconds, as a moving average; 0 until it is known */
    double ping_at, closed_at;
    uint32_t farewell; /* repeated to a peer that goes on sending */
} Peer;

typedef struct {
    /* The owner sets these. The session must outlive it. */
    Session *session;
    DatagramSender *send;
    void *context;
    Interfaces interfaces;
    Acceptor acceptor; /* a host's */
    Caller caller;     /* a guest's */

    Peer peers[MAX_MACHINES];

    /* A guest calls every way at once, and takes the first that answers. It calls again after losing the link. */
    NetAddress ways[MAX_WAYS];
    int way_count;
    bool is_calling, was_answered;
    double updated_at, calling_since, call_at, begin_again_at;
} Endpoint;

SessionTransport endpoint_callbacks(Endpoint *endpoint);

void endpoint_add_way(Endpoint *endpoint, NetAddress way);

/* Takes any bytes from anyone. */
void endpoint_receive(Endpoint *endpoint, const NetAddress *from, const uint8_t *bytes, size_t size);

/* Sends the calls and pings that are due, and gives up a call that has failed. Call each frame. */
void endpoint_update(Endpoint *endpoint);
