#include "engine/net/discovery.h"

#include <enet/enet.h>
#include <errno.h>
#include <string.h>

enum { LARGEST_ANNOUNCEMENT = 128, MAX_PER_POLL = 100 };

static const uint64_t SIGNATURE = 0x646f6f7764726148; /* "Hardwood" */

void wire_announcement(Wire *wire, Announcement *announcement)
{
    wire_require(wire, wire_fixed(wire, SIGNATURE, sizeof SIGNATURE) == SIGNATURE);
    wire_text(wire, announcement->host.text, sizeof announcement->host.text);
    wire_game(wire, &announcement->game);
    WIRE_INT(wire, announcement->vacancies, 0, MAX_SEATS);
    WIRE_BOOL(wire, announcement->locked);
}

void discovery_announce(Transport *transport, Announcement announcement)
{
    uint8_t bytes[LARGEST_ANNOUNCEMENT];
    Wire wire = wire_writing(bytes, sizeof bytes);
    wire_announcement(&wire, &announcement);
    transport_broadcast(transport, DISCOVERY_PORT, bytes, wire.used);
}

bool lan_browser_open(LanBrowser *browser, Error *error)
{
    enet_initialize();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    *browser = (LanBrowser){.open = true, .socket = (intptr_t)socket};
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_REUSEADDR, 1); /* for two copies of the game on one machine */
    if (enet_socket_bind(socket, &(ENetAddress){ENET_HOST_ANY, DISCOVERY_PORT}) == 0) return true;
    error_set(error, "cannot listen for games on UDP port %d: %s", DISCOVERY_PORT, strerror(errno));
    lan_browser_close(browser);
    return false;
}

void lan_browser_close(LanBrowser *browser)
{
    if (browser->open) enet_socket_destroy((ENetSocket)browser->socket);
    *browser = (LanBrowser){.open = false};
}

static void add_or_refresh(LanBrowser *browser, Listing listing)
{
    int index = 0;
    while (index < browser->count && (browser->listings[index].port != listing.port ||
                                      strcmp(browser->listings[index].address, listing.address) != 0))
        index++;
    if (index == MAX_LISTED) return;
    browser->listings[index] = listing;
    if (index == browser->count) browser->count++;
}

void lan_browser_listen(LanBrowser *browser, double now)
{
    for (int i = 0; i < MAX_PER_POLL && browser->open; i++) {
        uint8_t bytes[LARGEST_ANNOUNCEMENT];
        ENetAddress sender;
        const int size = enet_socket_receive((ENetSocket)browser->socket, &sender,
                                             &(ENetBuffer){.data = bytes, .dataLength = sizeof bytes}, 1);
        if (size <= 0) break;
        Listing listing = {.port = sender.port, .heard_at = now};
        Wire wire = wire_reading(bytes, (size_t)size);
        wire_announcement(&wire, &listing.notice);
        enet_address_get_host_ip(&sender, listing.address, sizeof listing.address);
        if (!wire.failed) add_or_refresh(browser, listing);
    }
    int kept = 0;
    for (int i = 0; i < browser->count; i++)
        if (now - browser->listings[i].heard_at < 3.5 * DISCOVERY_INTERVAL)
            browser->listings[kept++] = browser->listings[i];
    browser->count = kept;
}
