/* How games are found on the local network. A host with a free seat broadcasts a notice each second, and a player who
 * has the list open collects them. Nothing is ever sent in answer. */
#pragma once

#include "engine/net/transport.h"

enum { BEACON_PORT = USUAL_PORT - 1, MAX_LISTED = 8 };

#define BEACON_INTERVAL 1.0 /* seconds */

typedef struct {
    Name host;
    GameKind game;
    int vacancies;
    bool locked;
} Notice;

/* The same in every version, so that a game of another can be listed, and refused by name. */
void wire_notice(Wire *wire, Notice *notice);

void beacon_announce(Transport *transport, Notice notice);

typedef struct {
    Notice notice;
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
} Finder;

bool finder_open(Finder *finder, Error *error);
void finder_close(Finder *finder);

/* Adds the games that have been announced, and drops those that have stopped. */
void finder_listen(Finder *finder, double now);
