/* Has the home router forward a UDP port, by UPnP, for as long as the Router is open. The router is slow to answer, so
 * this works in a thread of its own. A browser has none of it. */
#pragma once

#include "engine/net/net_address.h"

typedef enum {
    ROUTER_UNASKED,
    ROUTER_ASKING,
    ROUTER_OPEN,
    ROUTER_NOT_FOUND,
    ROUTER_SHARED, /* its outside address is not a public one */
    ROUTER_REFUSED,
} RouterStatus;

typedef struct Router Router;

/* Takes this machine's address of each family, with the port. Either may be NET_NONE. For IPv6, the router is asked to
 * open its firewall, and the status says nothing of that. */
Router *router_open(NetAddress four, NetAddress six);

/* Gives the address that the internet can call, once it is ROUTER_OPEN. */
RouterStatus router_status(Router *router, NetAddress *outside);

/* Returns at once. The port is given back in the background, and the program waits for that before it exits. */
void router_close(Router *router);
