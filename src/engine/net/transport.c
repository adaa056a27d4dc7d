#include "engine/net/transport.h"

#include <enet/enet.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_DATAGRAM = 1200,    /* small enough to cross a VPN without fragmenting */
    MAX_EVENTS_PER_POLL = 2000, /* so that a flood cannot stall the game */
    ENET_TIMEOUT = 30000,       /* ms. The session gives up sooner, by its own clock */
    FIRST_RETRY = 200,          /* of a connection; each wait after it is twice as long */
    PING_INTERVAL = 200,
    LINGER = 600,
};

struct Transport {
    ENetHost *host;
    bool listening;
};

static bool find_address(const char *name, int port, ENetAddress *address, Error *error)
{
    *address = (ENetAddress){ENET_HOST_ANY, (enet_uint16)port};
    return !name || enet_address_set_host(address, name) == 0 ||
           error_set(error, "cannot find an IPv4 address for '%.200s'", name);
}

static Transport *open_socket(const ENetAddress *address, size_t links, Error *error)
{
    enet_initialize();
    ENetHost *host = enet_host_create(address, links, 1, 0, 0);
    if (!host) {
        if (address)
            error_set(error, "cannot listen on UDP port %d: %s", address->port, strerror(errno));
        else
            error_set(error, "cannot open a UDP socket: %s", strerror(errno));
        return NULL;
    }
    host->mtu = LARGEST_DATAGRAM;
    host->maximumPacketSize = LARGEST_MESSAGE;
    host->maximumWaitingData = (size_t)64 * LARGEST_MESSAGE;
    for (size_t i = 0; i < links; i++)
        host->peers[i].mtu = LARGEST_DATAGRAM;

    Transport *transport = malloc(sizeof *transport);
    if (!transport) abort();
    *transport = (Transport){.host = host, .listening = address != NULL};
    return transport;
}

Transport *transport_listen(const char *address, int port, Error *error)
{
    ENetAddress local;
    return find_address(address, port, &local, error) ? open_socket(&local, MAX_MACHINES - 1, error) : NULL;
}

Transport *transport_connect(const char *address, int port, Error *error)
{
    ENetAddress remote;
    Transport *transport = find_address(address, port, &remote, error) ? open_socket(NULL, 1, error) : NULL;
    if (transport) enet_host_connect(transport->host, &remote, 1, 0)->roundTripTime = FIRST_RETRY;
    return transport;
}

static ENetPeer *peer_of(const Transport *transport, int machine)
{
    assert(machine >= transport->listening && (size_t)(machine - transport->listening) < transport->host->peerCount);
    return &transport->host->peers[machine - transport->listening];
}

static void send_to_peer(void *context, int machine, const uint8_t *bytes, size_t size, bool reliably)
{
    ENetPacket *packet =
        enet_packet_create(bytes, size, reliably ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (enet_peer_send(peer_of(context, machine), 0, packet) != 0) enet_packet_destroy(packet);
}

static void close_peer(void *context, int machine, uint32_t reason)
{
    enet_peer_disconnect(peer_of(context, machine), reason);
}

static int ping_of_peer(void *context, int machine)
{
    return (int)peer_of(context, machine)->roundTripTime;
}

SessionTransport transport_callbacks(Transport *transport)
{
    return (SessionTransport){.context = transport, .send = send_to_peer, .close = close_peer, .ping = ping_of_peer};
}

/* Turns off ENet's throttle, which would answer jitter by dropping input packets. */
static void configure_peer(ENetPeer *peer)
{
    enet_peer_timeout(peer, 0, ENET_TIMEOUT, ENET_TIMEOUT);
    enet_peer_ping_interval(peer, PING_INTERVAL);
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

void transport_receive(Transport *transport, Session *session, int milliseconds)
{
    ENetEvent event;
    for (int count = 0; count < MAX_EVENTS_PER_POLL; count++) {
        if (enet_host_service(transport->host, &event, count == 0 ? (enet_uint32)milliseconds : 0) <= 0) return;
        const int machine = (int)(event.peer - transport->host->peers) + transport->listening;
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            configure_peer(event.peer);
            session_opened(session, machine);
        } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            session_closed(session, machine, event.data);
        } else {
            session_received(session, machine, event.packet->data, event.packet->dataLength);
            enet_packet_destroy(event.packet);
        }
    }
}

void transport_flush(Transport *transport)
{
    enet_host_flush(transport->host);
}

/* A broadcast from a socket with an address leaves by that address's interface alone. */
void transport_broadcast(Transport *transport, int port, const uint8_t *bytes, size_t size)
{
    const ENetAddress everyone = {ENET_HOST_BROADCAST, (enet_uint16)port};
    enet_socket_send(transport->host->socket, &everyone, &(ENetBuffer){.data = (void *)bytes, .dataLength = size}, 1);
}

/* Connecting a datagram socket only has the system choose the address that it would send from. */
bool transport_own_address(char *text, size_t size)
{
    ENetAddress own;
    const ENetSocket probe = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    enet_socket_set_option(probe, ENET_SOCKOPT_BROADCAST, 1);
    const bool found = enet_socket_connect(probe, &(ENetAddress){ENET_HOST_BROADCAST, DEFAULT_PORT}) == 0 &&
                       enet_socket_get_address(probe, &own) == 0 && enet_address_get_host_ip(&own, text, size) == 0;
    enet_socket_destroy(probe);
    return found;
}

static bool is_disconnecting(const ENetHost *host)
{
    for (size_t i = 0; i < host->peerCount; i++)
        if (host->peers[i].state == ENET_PEER_STATE_DISCONNECTING) return true;
    return false;
}

void transport_close(Transport *transport)
{
    if (!transport) return;
    ENetEvent event;
    for (const enet_uint32 start = enet_time_get();
         is_disconnecting(transport->host) && enet_time_get() - start < LINGER;)
        if (enet_host_service(transport->host, &event, 10) > 0) enet_packet_destroy(event.packet);
    enet_host_destroy(transport->host);
    free(transport);
}
