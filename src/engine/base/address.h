/* A machine and a port, as a player types them. */
#pragma once

#include "engine/base/error.h"

typedef struct {
    char host[254]; /* a name, or an IPv4 or IPv6 address with no brackets; it may be empty */
    int port;
} Address;

/* Reads HOST, HOST:PORT or [IPV6]:PORT, with any spaces round it. The port stays as it was unless one is given. */
bool address_parse(const char *text, Address *address, Error *error);

/* As address_parse reads it. The port is left out if it is the usual one. */
Phrase address_text(const Address *address, int usual_port);
