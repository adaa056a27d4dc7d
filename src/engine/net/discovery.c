#include "engine/net/discovery.h"

#include <enet/enet.h>
#include <errno.h>
#include <string.h>

enum { LARGEST_NOTICE = 128, MOST_NOTICES = 100 /* read at one time */ };

static const uint64_t SIGNATURE = 0x646f6f7764726148; /* "Hardwood" */

void wire_announcement(Wire *wire, Announcement *notice)
{
    wire_require(wire, wire_fixed(wire, SIGNATURE, sizeof SIGNATURE) == SIGNATURE);
    wire_text(wire, notice->host.text, sizeof notice->host.text);
    wire_game(wire, &notice->game);
    WIRE_INT(wire, notice->vacancies, 0, MAX_SEATS);
    WIRE_BOOL(wire, notice->locked);
}

void discovery_announce(Transport *transport, Announcement notice)
{
    uint8_t bytes[LARGEST_NOTICE];
    Wire wire = wire_writing(bytes, sizeof bytes);
    wire_announcement(&wire, &notice);
    transport_broadcast(transport, DISCOVERY_PORT, bytes, wire.used);
}

bool lan_browser_open(LanBrowser *finder, Error *error)
{
    enet_initialize();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    *finder = (LanBrowser){.open = true, (intptr_t)socket};
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_REUSEADDR, 1); /* for two copies of the game on one machine */
    if (enet_socket_bind(socket, &(ENetAddress){ENET_HOST_ANY, DISCOVERY_PORT}) == 0) return true;
    error_set(error, "cannot listen for games on UDP port %d: %s", DISCOVERY_PORT, strerror(errno));
    lan_browser_close(finder);
    return false;
}

void lan_browser_close(LanBrowser *finder)
{
    if (finder->open) enet_socket_destroy((ENetSocket)finder->socket);
    *finder = (LanBrowser){.open = false};
}

static void enter(LanBrowser *finder, Listing listing)
{
    int place = 0;
    while (place < finder->count && (finder->listings[place].port != listing.port ||
                                     strcmp(finder->listings[place].address, listing.address) != 0))
        place++;
    if (place == MAX_LISTED) return;
    finder->listings[place] = listing;
    if (place == finder->count) finder->count++;
}

void lan_browser_listen(LanBrowser *finder, double now)
{
    for (int i = 0; i < MOST_NOTICES && finder->open; i++) {
        uint8_t bytes[LARGEST_NOTICE];
        ENetAddress sender;
        const int size = enet_socket_receive((ENetSocket)finder->socket, &sender,
                                             &(ENetBuffer){.data = bytes, .dataLength = sizeof bytes}, 1);
        if (size <= 0) break;
        Listing listing = {.port = sender.port, .heard_at = now};
        Wire wire = wire_reading(bytes, (size_t)size);
        wire_announcement(&wire, &listing.notice);
        enet_address_get_host_ip(&sender, listing.address, sizeof listing.address);
        if (!wire.failed) enter(finder, listing);
    }
    int kept = 0;
    for (int i = 0; i < finder->count; i++)
        if (now - finder->listings[i].heard_at < 3.5 * DISCOVERY_INTERVAL)
            finder->listings[kept++] = finder->listings[i];
    finder->count = kept;
}
