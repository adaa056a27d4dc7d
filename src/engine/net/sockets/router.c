#include "engine/net/router.h"

#ifndef __EMSCRIPTEN__

#include "engine/net/sockets.h"

#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

/* A game that crashes leaves the port open until its lease runs out. */
static const char LEASE_SECONDS[] = "600", NO_END[] = "0";
static const uint64_t RENEWAL_INTERVAL = 200 * (uint64_t)1000000000; /* ns */

enum { DISCOVERY_WAIT = 1000, DISCOVERY_HOPS = 2, PORTS_TRIED = 8 };
enum { GATEWAY_CONNECTED = 1, GATEWAY_NOT_PUBLIC = 2 };    /* from UPNP_GetValidIGD */
enum { PORT_IS_TAKEN = 718, ONLY_PERMANENT_LEASES = 725 }; /* UPnP's errors */

struct Router {
    uv_thread_t thread;
    NetAddress four, six;
    Router *earlier; /* which is still giving its port back */

    uv_mutex_t mutex; /* guards the rest */
    uv_cond_t closing;
    bool is_closed;
    RouterStatus status;
    NetAddress outside;
};

typedef struct {
    struct UPNPUrls urls;
    struct IGDdatas data;
    char own_address[64];
    char opening[8]; /* the outside port, or the id of the hole in the firewall; empty if there is none */
} Gateway;

static Router *last_closed;

/* The empty path keeps it from asking a daemon on this machine in place of the network. */
static int find_gateway(Gateway *gateway, const NetAddress *own)
{
    const bool is_six = own->family == NET_IPV6;
    const Address from = sockets_address_of(own);
    struct UPNPDev *devices = upnpDiscover(DISCOVERY_WAIT, is_six ? NULL : from.host, "", UPNP_LOCAL_PORT_ANY, is_six,
                                           DISCOVERY_HOPS, &(int){0});
    const int found =
        UPNP_GetValidIGD(devices, &gateway->urls, &gateway->data, gateway->own_address, sizeof gateway->own_address
#if MINIUPNPC_API_VERSION >= 18
                         ,
                         NULL, 0
#endif
        );
    freeUPNPDevlist(devices);
    return found;
}

static int map_port(const Gateway *gateway, const NetAddress *own, const char *outside_port)
{
    int result = ONLY_PERMANENT_LEASES;
    for (int tries = 0; tries < 2 && result == ONLY_PERMANENT_LEASES; tries++)
        result = UPNP_AddPortMapping(gateway->urls.controlURL, gateway->data.first.servicetype, outside_port,
                                     phrase_format("%d", own->port).text, sockets_address_of(own).host, "Hardwood",
                                     "UDP", NULL, tries == 0 ? LEASE_SECONDS : NO_END);
    return result;
}

/* If another machine in the house has the port, it takes one of the next few. */
static RouterStatus open_port(Gateway *gateway, const NetAddress *own, NetAddress *outside)
{
    const int found = own->family == NET_NONE ? 0 : find_gateway(gateway, own);
    if (found != GATEWAY_CONNECTED) return found == GATEWAY_NOT_PUBLIC ? ROUTER_SHARED : ROUTER_NOT_FOUND;
    char text[64] = "";
    *outside = (NetAddress){.family = NET_IPV4};
    UPNP_GetExternalIPAddress(gateway->urls.controlURL, gateway->data.first.servicetype, text);
    if (uv_inet_pton(AF_INET, text, outside->bytes) != 0) return ROUTER_REFUSED;

    int result = PORT_IS_TAKEN;
    for (int i = 0; i < PORTS_TRIED && result == PORT_IS_TAKEN && own->port + i <= UINT16_MAX; i++) {
        outside->port = (uint16_t)(own->port + i);
        result = map_port(gateway, own, phrase_format("%d", outside->port).text);
    }
    if (result != UPNPCOMMAND_SUCCESS) return ROUTER_REFUSED;
    text_format(gateway->opening, sizeof gateway->opening, "%d", outside->port);
    return ROUTER_OPEN;
}

static void open_firewall(Gateway *gateway, const NetAddress *own)
{
    static const char ANYONE[] = "", ANY_PORT[] = "0", UDP[] = "17";
    if (own->family == NET_NONE || find_gateway(gateway, own) <= 0 || !*gateway->data.IPv6FC.servicetype) return;
    if (UPNP_AddPinhole(gateway->urls.controlURL_6FC, gateway->data.IPv6FC.servicetype, ANYONE, ANY_PORT,
                        sockets_address_of(own).host, phrase_format("%d", own->port).text, UDP, LEASE_SECONDS,
                        gateway->opening) != UPNPCOMMAND_SUCCESS)
        *gateway->opening = '\0';
}

/* Returns whether it has been closed, after waiting up to this long for that. */
static bool wait_for_close(Router *router, uint64_t nanoseconds)
{
    uv_mutex_lock(&router->mutex);
    if (!router->is_closed) uv_cond_timedwait(&router->closing, &router->mutex, nanoseconds);
    const bool is_closed = router->is_closed;
    uv_mutex_unlock(&router->mutex);
    return is_closed;
}

static void finish(Router *router)
{
    if (!router) return;
    uv_thread_join(&router->thread);
    uv_cond_destroy(&router->closing);
    uv_mutex_destroy(&router->mutex);
    free(router);
}

static void keep_open(void *argument)
{
    Router *router = argument;
    Gateway four = {.opening = ""}, six = {.opening = ""};
    NetAddress outside = {.family = NET_NONE};
    finish(router->earlier);
    const RouterStatus status = wait_for_close(router, 0) ? ROUTER_UNASKED : open_port(&four, &router->four, &outside);
    uv_mutex_lock(&router->mutex);
    router->status = status;
    router->outside = outside;
    uv_mutex_unlock(&router->mutex);
    if (!wait_for_close(router, 0)) open_firewall(&six, &router->six);

    while (!wait_for_close(router, RENEWAL_INTERVAL)) {
        if (*four.opening) map_port(&four, &router->four, four.opening);
        if (*six.opening)
            UPNP_UpdatePinhole(six.urls.controlURL_6FC, six.data.IPv6FC.servicetype, six.opening, LEASE_SECONDS);
    }
    if (*four.opening)
        UPNP_DeletePortMapping(four.urls.controlURL, four.data.first.servicetype, four.opening, "UDP", NULL);
    if (*six.opening) UPNP_DeletePinhole(six.urls.controlURL_6FC, six.data.IPv6FC.servicetype, six.opening);
    FreeUPNPUrls(&four.urls);
    FreeUPNPUrls(&six.urls);
}

static void finish_last(void)
{
    finish(last_closed);
}

Router *router_open(NetAddress four, NetAddress six)
{
    static bool is_prepared;
    if (!is_prepared) atexit(finish_last);
    is_prepared = true;
    Router *router = malloc(sizeof *router);
    if (!router) abort();
    *router = (Router){.four = four, .six = six, .earlier = last_closed, .status = ROUTER_ASKING};
    last_closed = NULL;
    if (uv_mutex_init(&router->mutex) != 0 || uv_cond_init(&router->closing) != 0 ||
        uv_thread_create(&router->thread, keep_open, router) != 0)
        abort();
    return router;
}

RouterStatus router_status(Router *router, NetAddress *outside)
{
    uv_mutex_lock(&router->mutex);
    const RouterStatus status = router->status;
    *outside = router->outside;
    uv_mutex_unlock(&router->mutex);
    return status;
}

void router_close(Router *router)
{
    if (!router) return;
    uv_mutex_lock(&router->mutex);
    router->is_closed = true;
    uv_cond_signal(&router->closing);
    uv_mutex_unlock(&router->mutex);
    last_closed = router;
}

#endif
