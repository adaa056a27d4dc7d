/* A session on its socket and its clock, in the program's terms: line-ups and settings go in, and a Play comes out,
 * which is given the confirmed ticks just as a local one is given its own. */
#pragma once

#include "app/play/live_match.h"
#include "engine/net/discovery.h"

typedef struct {
    Transport transport;
    Session session;
    LineUp line_up; /* what a host offers, or a guest's own players */
    double announce_at;
    bool was_seated, was_rejoining; /* as the flow last saw it */
    bool owes_code;                 /* the command line asked for one, which is not yet ready */
    FILE *invite_file;              /* that it is to be written to, if that was there already */
    int matches;                    /* that have been taken */
    int round_seen;                 /* the lobby's, when the flow last looked in it for a cup */
    double begun_at, finished_at;
} Online;

/* The offer's remote seats are the guests'. Each returns NULL on failure. */
Online *online_host(Address address, Password password, const LineUp *offer, const Settings *settings, Error *error);
Online *online_join(const Destination *destination, Password password, NoiseKey identity, const LineUp *players,
                    const Settings *settings, Error *error);

/* Takes NULL too. */
void online_close(Online *online);

/* Call before and after each frame's ticks. The first waits up to this long for something to arrive. */
void online_receive(Online *online, int milliseconds);
void online_send(Online *online);

/* For the host. The first fails if the guests would not fit. */
bool online_offer(Online *online, const LineUp *offer, const Settings *settings);
void online_start(Online *online, const Settings *settings, uint64_t seed, int last_tick, StartWith guests);

/* The same, with a setup for the lobby's game that is not the offer's. */
void online_start_with(Online *online, Setup setup, const Settings *settings, int last_tick, StartWith guests);

/* Offers the game again if the host's settings have changed what guests are shown of it. */
void online_follow_settings(Online *online, const Settings *settings);

/* For the host too. The code is ready when transport_invitation gives it. */
void online_invite(Online *online, const Settings *settings, bool asks_router);

/* The link that opens an invitation in a browser, which is empty if it has no relay. */
Phrase online_link(const Invitation *invitation, const Settings *settings);

static inline bool online_has_new_match(const Online *online)
{
    return online->matches < online->session.matches;
}

/* Which of this machine's party has a place, or NO_SEAT if it is not a human here. */
int online_local_player(const Online *online, const LobbySeat *place);

/* A lobby as this machine plays it: every seat is remote but its own humans'. `round` is NULL outside a cup. */
LineUp online_line_up(const Online *online, const Lobby *lobby, const PartyRound *round);

void online_take_match(Online *online, Play *play, const PartyRound *round, const EventLog *log);

/* As live_match_advance: plays the ticks that have been confirmed, and predicts those that are due. */
void online_advance(Online *online, LiveMatch *live, double seconds, Devices *devices, Audio *audio);

/* A dot for each of its characters. */
Phrase password_masked(const Password *password);

/* What the scoreboard calls whoever has a seat. */
Phrase online_name(const Lobby *lobby, int seat);

/* How the last match went on this machine, as one line of JSON. */
bool online_write_stats(const Online *online, const char *path, Error *error);
