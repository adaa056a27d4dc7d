/* How games are found on the local network. A host with a free seat broadcasts a notice each second, and a player who
 * has the list open collects them. Nothing is ever sent in answer. */
#pragma once

#include "engine/net/transport.h"

enum { DISCOVERY_PORT = DEFAULT_PORT - 1, MAX_LISTED = 8 };

#define DISCOVERY_INTERVAL 1.0 /* seconds */

typedef struct {
    Name host;
    GameId game;
    int vacancies;
    bool locked;
} Announcement;

/* The same in every version, so that a game of another can be listed, and refused by name. */
void wire_announcement(Wire *wire, Announcement *notice);

void discovery_announce(Transport *transport, Announcement notice);

typedef struct {
    Announcement notice;
    char address[16];
    int port;
    double heard_at;
} Listing;

/* Starts as all zeros, which is closed. */
typedef struct {
    bool open;
    intptr_t socket;
    Listing listings[MAX_LISTED];
    int count;
} LanBrowser;

bool lan_browser_open(LanBrowser *finder, Error *error);
void lan_browser_close(LanBrowser *finder);

/* Adds the games that have been announced, and drops those that have stopped. */
void lan_browser_listen(LanBrowser *finder, double now);
