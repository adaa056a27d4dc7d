#include "engine/net/transport.h"

#include "engine/net/discovery.h"

#include <string.h>

/* Seconds. A guest turns to the relay when the direct ways have had this head start. */
static const double DIRECT_HEAD_START = 1, PROBE_INTERVAL = 1, NAME_INTERVAL = 0.005;

static const NetAddress ALL_ADDRESSES[] = {{.family = NET_IPV4}, {.family = NET_IPV6}};

static int socket_index(const NetAddress *address)
{
    return address->family == NET_IPV6;
}

static void send_to(void *context, const NetAddress *to, const uint8_t *bytes, size_t size)
{
    Transport *transport = context;
    if (to->family == NET_RELAY)
        relay_send(&transport->relay, to, bytes, size);
    else if (HAS_UDP && transport->sockets[socket_index(to)])
        udp_send(transport->sockets[socket_index(to)], to, bytes, size);
}

static void receive_from(void *context, const NetAddress *from, const uint8_t *bytes, size_t size)
{
    Transport *transport = context;
    Endpoint *endpoint = &transport->endpoint;
    const Session *session = endpoint->session;
    Datagram reply;
    if (HAS_UDP && session->hosting && session->now >= transport->name_at &&
        net_address_route(from, &endpoint->interfaces) == ROUTE_LOCAL &&
        discovery_answer(&transport->name, bytes, size, &reply)) {
        transport->name_at = session->now + NAME_INTERVAL;
        send_to(transport, from, reply.bytes, reply.size);
    }
    endpoint_receive(endpoint, from, bytes, size);
}

static void begin(Transport *transport, Session *session, const Destination *destination)
{
    memset(transport, 0, sizeof *transport);
    transport->destination = *destination;
    transport->endpoint.session = session;
    transport->endpoint.send = send_to;
    transport->endpoint.context = transport;
    transport->endpoint.interfaces = sockets_interfaces();
}

/* Opens a socket on the first address of each family. A machine may lack IPv6, so that may fail if IPv4 is there. */
static bool open_sockets(Transport *transport, const NetAddress addresses[], int count, int port, Error *error)
{
    for (int i = 0; HAS_UDP && i < count; i++) {
        const int index = socket_index(&addresses[i]);
        if (transport->sockets[index]) continue;
        transport->bound[index] = addresses[i];
        transport->bound[index].port = (uint16_t)port;
        transport->sockets[index] =
            udp_open(&transport->bound[index], false, (Receiver){receive_from, transport}, error);
        if (!transport->sockets[index] && addresses[i].family == NET_IPV4) return false;
    }
    return !HAS_UDP || transport->sockets[0] || transport->sockets[1];
}

/* A host listens on what is found, and a guest calls it. */
static bool finish_lookup(Transport *transport, bool hosting, Error *error)
{
    if (!HAS_UDP || !transport->lookup || !lookup_found(transport->lookup)->is_done) return true;
    const Address *address = &transport->destination.address;
    const Found found = *lookup_found(transport->lookup);
    lookup_close(transport->lookup);
    transport->lookup = NULL;
    if (found.count == 0) return error_set(error, "cannot find an address for '%.200s'", address->host);
    if (hosting) return open_sockets(transport, found.addresses, found.count, address->port, error);
    for (int i = 0; i < found.count; i++)
        endpoint_add_way(&transport->endpoint, found.addresses[i]);
    return true;
}

bool transport_host(Transport *transport, Session *session, const Address *address, const Password *password,
                    Error *error)
{
    begin(transport, session, &(Destination){.address = *address});
    acceptor_start(&transport->endpoint.acceptor, password);
    if (!HAS_UDP || !*address->host) return open_sockets(transport, ALL_ADDRESSES, 2, address->port, error);
    transport->lookup = lookup_open(address);
    return finish_lookup(transport, true, error);
}

bool transport_join(Transport *transport, Session *session, const Destination *destination, const Password *password,
                    NoiseKey identity, Error *error)
{
    const Invitation *invitation = &destination->invitation;
    if (!HAS_UDP && !destination->has_code) return error_set(error, "a browser can join only by a code or a link");
    if (!HAS_UDP && !*invitation->relay.host)
        return error_set(error,
                         "that code names no relay, which a browser needs; ask the host to set one under Online");
    begin(transport, session, destination);
    transport->endpoint.caller = (Caller){.identity = noise_key_pair(identity),
                                          .password = *password,
                                          .has_code = destination->has_code,
                                          .secret = invitation->secret};
    if (!open_sockets(transport, ALL_ADDRESSES, 2, 0, error)) return false;
    for (int i = 0; HAS_UDP && i < invitation->way_count; i++)
        endpoint_add_way(&transport->endpoint, invitation->ways[i]);
    if (HAS_UDP && !destination->has_code) transport->lookup = lookup_open(&destination->address);
    return true;
}

void transport_close(Transport *transport)
{
    relay_close(&transport->relay);
    if (!HAS_UDP) return;
    lookup_close(transport->lookup);
    router_close(transport->router);
    udp_close(transport->probe);
    for (int i = 0; i < COUNT_OF(transport->sockets); i++)
        udp_close(transport->sockets[i]);
}

static NetAddress relay_name_of(NoiseKey key)
{
    NetAddress name = {.family = NET_RELAY};
    memcpy(name.bytes, key.bytes, RELAY_NAME_SIZE);
    return name;
}

static NetAddress room_of(const InviteSecret *secret)
{
    return relay_name_of(invite_secret_derive(secret, "room"));
}

/* A guest is on the relay only while it may need it. */
static void choose_relay(Transport *transport)
{
    Endpoint *endpoint = &transport->endpoint;
    const Invitation *invitation = &transport->destination.invitation;
    const Peer *host = &endpoint->peers[HOST];
    if (host->state == PEER_OPEN && host->address.family != NET_RELAY) relay_close(&transport->relay);
    if (!endpoint->is_calling || !*invitation->relay.host || transport->relay.status != RELAY_UNUSED) return;
    const bool has_direct_way = HAS_UDP && invitation->way_count > 0;
    if (has_direct_way &&
        (endpoint->session->now - endpoint->calling_since < DIRECT_HEAD_START || host->state == PEER_PROVING))
        return;
    relay_open(&transport->relay, &invitation->relay, relay_name_of(noise_random_key()),
               (Receiver){receive_from, transport});
    endpoint_add_way(endpoint, room_of(&invitation->secret));
}

/* There is no use in trying to rejoin a host whose machine says that the game is no longer running. */
static void probe_host(Transport *transport)
{
    Session *session = transport->endpoint.session;
    const NetAddress *host = &transport->endpoint.peers[HOST].address;
    if (!HAS_UDP || session->now < transport->probe_at) return;
    if (transport->probe && udp_was_refused(transport->probe) && session->rejoin_until > 0)
        session->rejoin_until = session->now;
    udp_close(transport->probe);
    transport->probe = session->rejoin_until > 0 && host->family != NET_RELAY ? udp_probe(host) : NULL;
    transport->probe_at = session->now + PROBE_INTERVAL;
}

void transport_update(Transport *transport, int milliseconds)
{
    Session *session = transport->endpoint.session;
    sockets_poll(milliseconds);
    Error error;
    if (!finish_lookup(transport, session->hosting, &error)) {
        transport->failure = error;
        session_leave(session);
    }
    endpoint_update(&transport->endpoint);
    if (!session->hosting) {
        choose_relay(transport);
        probe_host(transport);
    }
    relay_update(&transport->relay, session->now);
}

void transport_invite(Transport *transport, const Address *relay)
{
    Acceptor *acceptor = &transport->endpoint.acceptor;
    if (acceptor->has_code) return;
    acceptor->has_code = true;
    memcpy(acceptor->secret.bytes, noise_random_key().bytes, sizeof acceptor->secret.bytes);
    if (*relay->host)
        relay_open(&transport->relay, relay, room_of(&acceptor->secret), (Receiver){receive_from, transport});
}

/* The nth address of a family at which a host can be reached, or NET_NONE. A link-local IPv6 address is left out, since
 * it means nothing without its interface. */
static NetAddress own_way(const Transport *transport, NetFamily family, int nth)
{
    const Interfaces *own = &transport->endpoint.interfaces;
    const int index = family == NET_IPV6;
    const NetAddress *bound = &transport->bound[index];
    const bool is_on_all = net_address_same_machine(bound, &ALL_ADDRESSES[index]);
    if (transport->sockets[index] && !is_on_all && nth == 0) return *bound;
    for (int i = 0; transport->sockets[index] && is_on_all && i < own->count; i++) {
        NetAddress way = own->addresses[i];
        way.port = bound->port;
        if (way.family == family && (family == NET_IPV4 || !net_address_is_link_local(&way)) && nth-- == 0) return way;
    }
    return (NetAddress){.family = NET_NONE};
}

void transport_ask_router(Transport *transport, bool open)
{
    if (!HAS_UDP || open == (transport->router != NULL)) return;
    NetAddress ways[] = {own_way(transport, NET_IPV4, 0), own_way(transport, NET_IPV6, 0)};
    for (int i = 0; i < COUNT_OF(ways); i++)
        if (net_address_is_loopback(&ways[i])) ways[i].family = NET_NONE;
    router_close(transport->router);
    transport->router = open ? router_open(ways[0], ways[1]) : NULL;
}

RouterStatus transport_router_status(const Transport *transport)
{
    return HAS_UDP && transport->router ? router_status(transport->router, &(NetAddress){.port = 0}) : ROUTER_UNASKED;
}

bool transport_invitation(const Transport *transport, Invitation *invitation)
{
    const Acceptor *acceptor = &transport->endpoint.acceptor;
    NetAddress outside = {.family = NET_NONE};
    const RouterStatus router =
        HAS_UDP && transport->router ? router_status(transport->router, &outside) : ROUTER_UNASKED;
    if (!acceptor->has_code || transport->lookup || router == ROUTER_ASKING ||
        transport->relay.status == RELAY_CONNECTING)
        return false;
    if (router != ROUTER_OPEN) outside.family = NET_NONE;

    /* The second IPv4 address may be a VPN's. With no network at all, there is still this machine. */
    const NetAddress ways[MAX_INVITED_WAYS] = {own_way(transport, NET_IPV4, 0), own_way(transport, NET_IPV4, 1),
                                               own_way(transport, NET_IPV6, 0), outside};
    *invitation = (Invitation){.secret = acceptor->secret, .relay = transport->relay.server};
    for (int i = 0; i < MAX_INVITED_WAYS; i++)
        if (ways[i].family != NET_NONE) invitation->ways[invitation->way_count++] = ways[i];
    if (invitation->way_count == 0 && transport->sockets[0])
        invitation->ways[invitation->way_count++] =
            (NetAddress){NET_IPV4, {127, 0, 0, 1}, .port = transport->bound[0].port};
    return true;
}

Address transport_own_address(const Transport *transport)
{
    NetAddress own = own_way(transport, NET_IPV4, 0);
    if (own.family == NET_NONE) own = own_way(transport, NET_IPV6, 0);
    return HAS_UDP && own.family != NET_NONE ? sockets_address_of(&own) : transport->destination.address;
}

/* A broadcast from a socket with an address leaves by that address's interface alone. */
void transport_broadcast(Transport *transport, uint16_t port, const uint8_t *bytes, size_t size)
{
    send_to(transport, &(NetAddress){NET_IPV4, {255, 255, 255, 255}, .port = port}, bytes, size);
}
