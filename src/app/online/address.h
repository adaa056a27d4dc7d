/* Where an online game is, as a player types it. */
#pragma once

#include "engine/base/error.h"

typedef struct {
    char host[254]; /* a name or an IPv4 address; for a host, empty means every address that it has */
    int port;
} Address;

/* Reads HOST or HOST:PORT, with any spaces round it. The port stays as it was unless one is given. */
bool address_parse(const char *text, Address *address, Error *error);
