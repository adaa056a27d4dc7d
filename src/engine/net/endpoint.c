#include "engine/net/endpoint.h"

/* Seconds. A call is given up after CALL_TIMEOUT with no answer, or LONGEST_CALL with one. */
static const double CALL_INTERVAL = 0.15, PING_INTERVAL = 0.2, HANDSHAKE_TIMEOUT = 3;
static const double CALL_TIMEOUT = 8, LONGEST_CALL = 20;

/* The rest of a slow frame, such as one that compiles shaders, is not time that the host has had to answer. */
static const double LONGEST_COUNTED_FRAME = 0.25;

/* An address in a code may now be another host's, whose refusals must not cut short the other ways. */
static const double OLD_CODE_PATIENCE = 4;

static const double PING_SMOOTHING = 0.2; /* the weight of each round trip in the average */

enum { FAREWELL_COPIES = 5, REFUSALS_BELIEVED = 6 };

static void send_datagram(const Endpoint *endpoint, const NetAddress *to, const Datagram *datagram)
{
    if (datagram->size > 0) endpoint->send(endpoint->context, to, datagram->bytes, datagram->size);
}

static void send_sealed(const Endpoint *endpoint, Peer *peer, Content content, const uint8_t *bytes, size_t size)
{
    const Datagram datagram = channel_seal(&peer->admitted.channel, content, bytes, size);
    send_datagram(endpoint, &peer->address, &datagram);
}

static void send_number(const Endpoint *endpoint, Peer *peer, Content content, uint32_t number)
{
    uint8_t bytes[sizeof number];
    Wire wire = wire_writing(bytes, sizeof bytes);
    wire_fixed(&wire, number, sizeof number);
    send_sealed(endpoint, peer, content, bytes, sizeof bytes);
}

static void send_message(void *context, int machine, const uint8_t *bytes, size_t size)
{
    Endpoint *endpoint = context;
    send_sealed(endpoint, &endpoint->peers[machine], CONTENT_MESSAGE, bytes, size);
}

static void mark_closed(const Endpoint *endpoint, Peer *peer, uint32_t reason)
{
    peer->state = PEER_CLOSED;
    peer->closed_at = endpoint->session->now;
    peer->farewell = reason;
}

static void close_peer(void *context, int machine, uint32_t reason)
{
    Endpoint *endpoint = context;
    Peer *peer = &endpoint->peers[machine];
    if (peer->state != PEER_OPEN) return;
    mark_closed(endpoint, peer, reason);
    for (int copy = 0; copy < FAREWELL_COPIES; copy++)
        send_number(endpoint, peer, CONTENT_FAREWELL, reason);
}

static PeerInfo describe_peer(void *context, int machine)
{
    const Endpoint *endpoint = context;
    const Peer *peer = &endpoint->peers[machine];
    return (PeerInfo){.identity = peer->admitted.identity,
                      .address = peer->address,
                      .route = net_address_route(&peer->address, &endpoint->interfaces),
                      .ping = (int)round(1000 * peer->round_trip)};
}

SessionTransport endpoint_callbacks(Endpoint *endpoint)
{
    return (SessionTransport){
        .context = endpoint, .send = send_message, .close = close_peer, .describe = describe_peer};
}

void endpoint_add_way(Endpoint *endpoint, NetAddress way)
{
    for (int i = 0; i < endpoint->way_count; i++)
        if (net_address_equal(&endpoint->ways[i], &way)) return;
    if (endpoint->way_count < MAX_WAYS) endpoint->ways[endpoint->way_count++] = way;
}

static uint32_t milliseconds(const Endpoint *endpoint)
{
    return (uint32_t)fmod(1000 * endpoint->session->now, UINT32_MAX + 1.0);
}

/* An echo that waited in a frozen machine's socket says nothing of the network, so none may much exceed the average. */
static void take_echo(const Endpoint *endpoint, Peer *peer, uint32_t sent_at)
{
    const double seconds = clamp((uint32_t)(milliseconds(endpoint) - sent_at) / 1000.0, 0.001, 1);
    const double average = peer->round_trip;
    peer->round_trip = average == 0 || seconds < average / 2
                           ? seconds
                           : lerp(average, min(seconds, 2 * average + 0.05), PING_SMOOTHING);
}

/* A router may give a guest another port at any time, so the host follows the newest of its direct datagrams. */
static void follow_guest(const Endpoint *endpoint, Peer *peer, const NetAddress *from)
{
    const Route route = net_address_route(from, &endpoint->interfaces);
    if (peer->address.family != NET_RELAY && route != ROUTE_RELAY &&
        (peer->admitted.lock != LOCK_OPEN || route == ROUTE_LOCAL))
        peer->address = *from;
}

static void receive_sealed(Endpoint *endpoint, int machine, const NetAddress *from, const uint8_t *bytes, size_t size)
{
    Session *session = endpoint->session;
    Peer *peer = &endpoint->peers[machine];
    const uint32_t newest = peer->admitted.channel.newest;
    Datagram opened;
    if (!channel_open(&peer->admitted.channel, bytes, size, &opened)) return;
    if (session->hosting && peer->admitted.channel.newest > newest) follow_guest(endpoint, peer, from);

    const uint8_t content = opened.bytes[0];
    Wire wire = wire_reading(opened.bytes + 1, opened.size - 1);
    const uint32_t number = (uint32_t)wire_fixed(&wire, 0, sizeof number);
    if (peer->state == PEER_CLOSED) {
        if (content != CONTENT_FAREWELL) send_number(endpoint, peer, CONTENT_FAREWELL, peer->farewell);
        return;
    }
    if (peer->state == PEER_PROVING) {
        peer->state = PEER_OPEN;
        endpoint->is_calling = false;
        session_opened(session, machine);
    }
    if (content == CONTENT_MESSAGE) session_received(session, machine, opened.bytes + 1, opened.size - 1);
    if (content == CONTENT_PING) send_number(endpoint, peer, CONTENT_ECHO, number);
    if (content == CONTENT_ECHO) take_echo(endpoint, peer, number);
    if (content != CONTENT_FAREWELL) return;
    mark_closed(endpoint, peer, number);
    session_closed(session, machine, number);
}

/* It takes the place that has been closed longest. With none, the guest's next handshake may find one. */
static void open_guest(Endpoint *endpoint, const NetAddress *from, const Admitted *admitted)
{
    Peer *place = NULL;
    for (Peer *peer = endpoint->peers + HOST + 1; peer < endpoint->peers + MAX_MACHINES; peer++)
        if (peer->state != PEER_OPEN && (!place || peer->closed_at < place->closed_at)) place = peer;
    if (!place) return;
    *place = (Peer){.state = PEER_OPEN, .admitted = *admitted, .address = *from};
    session_opened(endpoint->session, (int)(place - endpoint->peers));
}

void endpoint_receive(Endpoint *endpoint, const NetAddress *from, const uint8_t *bytes, size_t size)
{
    const Session *session = endpoint->session;
    if (size < DATAGRAM_HEADER || bytes[0] < DATAGRAM_CALL || bytes[0] > DATAGRAM_SEALED || session->ended) return;
    for (int machine = 0; machine < MAX_MACHINES; machine++) {
        const Peer *peer = &endpoint->peers[machine];
        if (peer->state == PEER_UNUSED || peer->admitted.channel.id != datagram_id(bytes)) continue;
        if (bytes[0] == DATAGRAM_SEALED) receive_sealed(endpoint, machine, from, bytes, size);
        if (session->hosting) return;
    }
    const Route route = net_address_route(from, &endpoint->interfaces);
    Admitted admitted;
    if (session->hosting) {
        Datagram answer;
        if (acceptor_receive(&endpoint->acceptor, bytes, size, route, session->now, &answer, &admitted))
            open_guest(endpoint, from, &admitted);
        send_datagram(endpoint, from, &answer);
    } else if (endpoint->is_calling && caller_receive(&endpoint->caller, bytes, size, route, &admitted)) {
        endpoint->peers[HOST] = (Peer){.state = PEER_PROVING, .admitted = admitted, .address = *from};
        endpoint->was_answered = true;
        endpoint->call_at = 0;
        endpoint->begin_again_at = session->now + HANDSHAKE_TIMEOUT;
    }
}

static void call_host(Endpoint *endpoint)
{
    Session *session = endpoint->session;
    Caller *caller = &endpoint->caller;
    Peer *host = &endpoint->peers[HOST];
    if (!endpoint->is_calling) {
        endpoint->is_calling = true;
        endpoint->calling_since = session->now;
        endpoint->begin_again_at = caller->refusals = 0;
    }
    const double stall = max(session->now - endpoint->updated_at - LONGEST_COUNTED_FRAME, 0);
    endpoint->calling_since = min(endpoint->calling_since + stall, session->now);
    if (endpoint->begin_again_at > 0) endpoint->begin_again_at += stall;
    const double waited = session->now - endpoint->calling_since;
    const bool is_refused = caller->refusals >= REFUSALS_BELIEVED && (!caller->has_code || waited > OLD_CODE_PATIENCE);
    if (is_refused || (!session->seated && waited > (endpoint->was_answered ? LONGEST_CALL : CALL_TIMEOUT))) {
        session_closed(session, HOST, caller->refusals > 0 ? caller->refusal : DISCONNECT_REASON_LOST);
        return;
    }
    if (session->now >= endpoint->begin_again_at) {
        caller_begin(caller);
        host->state = PEER_UNUSED;
        endpoint->begin_again_at = session->now + HANDSHAKE_TIMEOUT;
    }
    if (session->now < endpoint->call_at || endpoint->way_count == 0) return;
    endpoint->call_at = session->now + CALL_INTERVAL;
    for (int way = 0; way < (host->state == PEER_PROVING ? 1 : endpoint->way_count); way++)
        send_datagram(endpoint, host->state == PEER_PROVING ? &host->address : &endpoint->ways[way], &caller->next);
}

void endpoint_update(Endpoint *endpoint)
{
    const Session *session = endpoint->session;
    if (session->ended) return;
    if (!session->hosting && endpoint->peers[HOST].state != PEER_OPEN) call_host(endpoint);
    endpoint->updated_at = session->now;
    for (Peer *peer = endpoint->peers; peer < endpoint->peers + MAX_MACHINES; peer++) {
        if (peer->state != PEER_OPEN || session->now < peer->ping_at) continue;
        peer->ping_at = session->now + PING_INTERVAL;
        send_number(endpoint, peer, CONTENT_PING, milliseconds(endpoint));
    }
}
