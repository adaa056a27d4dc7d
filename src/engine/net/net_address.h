/* Where a datagram comes from or goes to, as numbers, and whether that is on this machine's own networks. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { NET_NONE, NET_IPV4, NET_IPV6, NET_RELAY } NetFamily;

enum { RELAY_NAME_SIZE = 8 }; /* bytes in the name of a room, or of a guest's inbox */

/* The bytes that its family does not use are zeros. */
typedef struct {
    NetFamily family;
    uint8_t bytes[16];
    uint16_t port;
    uint32_t scope; /* the interface of a link-local IPv6 address */
} NetAddress;

enum { MAX_INTERFACES = 32 };

/* This machine's addresses, with those of its default routes first. Loopback is left out. */
typedef struct {
    NetAddress addresses[MAX_INTERFACES];
    int count;
} Interfaces;

/* How a guest reaches the host. */
typedef enum { ROUTE_LOCAL, ROUTE_IPV4, ROUTE_IPV6, ROUTE_RELAY, ROUTE_COUNT } Route;

/* How many of its bytes count. */
size_t net_address_size(const NetAddress *address);

/* The first takes no notice of the ports. */
bool net_address_same_machine(const NetAddress *a, const NetAddress *b);
bool net_address_equal(const NetAddress *a, const NetAddress *b);

bool net_address_is_loopback(const NetAddress *address);
bool net_address_is_link_local(const NetAddress *address);

/* It is ROUTE_LOCAL for loopback, private and link-local addresses, for 100.64/10, which VPNs use, and for the /64 of
 * any IPv6 address that this machine has. */
Route net_address_route(const NetAddress *address, const Interfaces *own);
