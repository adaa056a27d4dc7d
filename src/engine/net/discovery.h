/* LAN discovery. A host with a free seat broadcasts an announcement each second, and an open LanBrowser lists up to
 * MAX_LISTED of them. An announcement has no name in it: the browser asks each host for that, with a public key of its
 * own, and the answer is sealed to that key. A page has no LanBrowser. */
#pragma once

#include "engine/net/transport.h"

enum { DISCOVERY_PORT = DEFAULT_PORT - 1, MAX_LISTED = 8 };

#define DISCOVERY_INTERVAL 1.0 /* seconds */

typedef struct {
    GameId game;
    int vacancies;
    bool locked;
} Announcement;

void wire_announcement(Wire *wire, Announcement *announcement);
void discovery_announce(Transport *transport, Announcement announcement);

/* Fails unless the bytes ask for the host's name. */
bool discovery_answer(const Name *name, const uint8_t *bytes, size_t size, Datagram *reply);

typedef struct {
    Announcement notice;
    NetAddress from;
    Address address;
    Name host; /* empty until it has answered, or if it has no name */
    double heard_at;
} Listing;

/* Starts as all zeros, which is closed, and must not move while it is open. */
typedef struct {
    UdpSocket *listening, *asking;
    KeyPair keys;
    Listing listings[MAX_LISTED];
    int count;
    double now;
} LanBrowser;

bool lan_browser_open(LanBrowser *browser, Error *error);
void lan_browser_close(LanBrowser *browser);

/* Adds the games that have been announced, and drops those that have stopped. */
void lan_browser_listen(LanBrowser *browser, double now);
