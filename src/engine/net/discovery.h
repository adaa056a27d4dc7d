/* LAN discovery. A host with a free seat broadcasts an announcement each second, and an open LanBrowser, which owns a
 * UDP socket, lists up to MAX_LISTED of them. Nothing is ever sent in answer. */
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

/* The format is the same in every version, so a game of another version is listed, and then refused with the reason. */
void wire_announcement(Wire *wire, Announcement *announcement);

void discovery_announce(Transport *transport, Announcement announcement);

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

bool lan_browser_open(LanBrowser *browser, Error *error);
void lan_browser_close(LanBrowser *browser);

/* Adds the games that have been announced, and drops those that have stopped. */
void lan_browser_listen(LanBrowser *browser, double now);
