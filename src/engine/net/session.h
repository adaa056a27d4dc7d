/* A host or a guest, from the lobby through any number of matches. It has no sockets and no clock: it is handed what
 * arrives and the time, and sends through a SessionTransport. Guests talk only to the host, which passes their inputs
 * on. */
#pragma once

#include "engine/net/net_match.h"

/* Seconds. A machine that is not heard from for the first is waited for openly, and for the second is given up. */
#define NOTICEABLE_WAIT 0.5
#define LONGEST_SILENCE 10.0

/* Each machine's link has its number. A guest has just the one, to HOST. */
typedef struct {
    void *context;
    void (*send)(void *context, int machine, const uint8_t *bytes, size_t size, bool reliably);
    void (*close)(void *context, int machine, uint32_t disconnect_reason);
    int (*ping)(void *context, int machine); /* ms */
} SessionTransport;

typedef enum { LINK_CLOSED, LINK_NEW, LINK_ADMITTED } LinkState;

typedef struct {
    LinkState state;
    double heard_at;
    double greet_at, report_at; /* when it is next due a sign of life, and a bulletin */
    bool unattended;
    bool playing; /* it is in the current match */
    InputExchange exchange;
} Link;

typedef struct {
    SessionTransport post;
    bool hosting;
    Hello hello; /* a host's has only its password */
    double now;
    Link links[MAX_MACHINES];

    bool seated; /* there is a room, and this machine has a number */
    int machine;
    Lobby lobby;
    bool ready;

    int matches;            /* begun so far */
    int styles[MAX_SPORTS]; /* of this machine's bots, in each sport */
    NetMatch net_match;
    double predicted_at;

    bool ended;
    uint32_t disconnect_reason; /* why, as a code */
    bool ended_here;            /* and not by the other machine */
} Session;

void session_host(Session *session, SessionTransport post, Password password, const Lobby *lobby);
void session_join(Session *session, SessionTransport post, const Hello *hello);

/* Call each frame before anything that has arrived is handed over. */
void session_set_time(Session *session, double now);

/* What the transport has to tell. */
void session_opened(Session *session, int machine);
void session_received(Session *session, int machine, const uint8_t *bytes, size_t size);
void session_closed(Session *session, int machine, uint32_t disconnect_reason);

/* Call each frame after the ticks. */
void session_speak(Session *session);

void session_set_ready(Session *session, bool ready);

/* These two are for the host, while no match is under way. The first fails if the guests would not fit. */
bool session_offer(Session *session, const Lobby *offer);
void session_start(Session *session, Setup setup, int last_tick);

void session_leave(Session *session);

bool session_is_under_way(const Session *session);

/* Whether the match has finished, here and for all who need this machine in order to finish it. */
bool session_is_settled(const Session *session);

/* How fast ticks should be issued to keep with the host's clock, where 1 is real time. */
double session_speed(const Session *session);

/* Plays one predicted tick. Returns false if it must wait for others. */
bool session_predict(Session *session, const Input hands[MAX_SEATS]);

/* The seat that has held the match up noticeably, or NO_SEAT. */
int session_awaited(const Session *session);
