/* Replaces transport.c and discovery.c in a build that has no ENet. Nothing can be opened, so the rest is never
 * reached. */
#include "engine/net/discovery.h"

#include <stdlib.h>
#include <string.h>

static bool refuse(Error *error)
{
    return error_set(error, "online play is left out of this build, which has no ENet");
}

Transport *transport_listen(const char *address, int port, Error *error)
{
    (void)address, (void)port;
    refuse(error);
    return NULL;
}

Transport *transport_connect(const char *address, int port, Error *error)
{
    return transport_listen(address, port, error);
}

bool lan_browser_open(LanBrowser *browser, Error *error)
{
    (void)browser;
    return refuse(error);
}

void lan_browser_close(LanBrowser *browser)
{
    (void)browser;
}

void lan_browser_listen(LanBrowser *browser, double now)
{
    (void)browser, (void)now;
    abort();
}

void transport_close(Transport *transport)
{
    (void)transport;
    abort();
}

SessionTransport transport_callbacks(Transport *transport)
{
    (void)transport;
    abort();
}

void transport_receive(Transport *transport, Session *session, int milliseconds)
{
    (void)transport, (void)session, (void)milliseconds;
    abort();
}

void transport_flush(Transport *transport)
{
    (void)transport;
    abort();
}

bool transport_own_address(char *text, size_t size)
{
    memset(text, 0, size);
    return false;
}

void discovery_announce(Transport *transport, Announcement announcement)
{
    (void)transport, (void)announcement;
    abort();
}
