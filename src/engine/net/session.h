/* A host's or a guest's state machine, from the lobby through any number of matches. The caller owns it. It has no
 * sockets and no clock: it is handed the time and what arrives, and sends through a SessionTransport. Guests talk only
 * to the host, which relays their inputs. */
#pragma once

#include "engine/net/net_match.h"

/* In seconds: a stall is shown to the players after the first, and a silent peer is dropped after the second. */
#define STALL_NOTICE_DELAY 0.5
#define PEER_TIMEOUT 10.0

/* How a session sends. A link has its machine's number, and a guest's only link is HOST. */
typedef struct {
    void *context;
    void (*send)(void *context, int machine, const uint8_t *bytes, size_t size, bool reliably);
    void (*close)(void *context, int machine, uint32_t reason);
    int (*ping)(void *context, int machine); /* ms */
} SessionTransport;

typedef enum { LINK_CLOSED, LINK_NEW, LINK_ADMITTED } LinkState;

typedef struct {
    LinkState state;
    double heard_at;
    double next_heartbeat_at, next_inputs_at;
    bool unattended;
    bool playing; /* it is in the current match */
    InputExchange exchange;
} Link;

typedef struct {
    SessionTransport transport;
    bool hosting;
    Hello hello; /* a host's has only its password */
    double now;
    Link links[MAX_MACHINES];

    bool seated; /* it is in a lobby, and has a machine number */
    int machine;
    Lobby lobby;
    bool ready;

    int matches;            /* begun so far */
    int styles[MAX_SPORTS]; /* of this machine's bots, in each sport */
    NetMatch net_match;
    double predicted_at;

    bool ended;
    uint32_t disconnect_reason; /* why, as a code */
    bool ended_here;            /* by this machine, not by its peer */
} Session;

void session_host(Session *session, SessionTransport transport, Password password, const Lobby *lobby);
void session_join(Session *session, SessionTransport transport, const Hello *hello);

/* Call each frame before anything that has arrived is handed over. */
void session_set_time(Session *session, double now);

/* The transport calls these. */
void session_opened(Session *session, int machine);
void session_received(Session *session, int machine, const uint8_t *bytes, size_t size);
void session_closed(Session *session, int machine, uint32_t reason);

/* Sends the heartbeats and inputs that are due. Call each frame after the ticks. */
void session_send(Session *session);

void session_set_ready(Session *session, bool ready);

/* These two are for the host, while no match is under way. The first fails if the guests would not fit. */
bool session_offer(Session *session, const Lobby *offer);
void session_start(Session *session, Setup setup, int last_tick);

void session_leave(Session *session);

bool session_is_under_way(const Session *session);

/* Whether the match has finished here, and every peer has confirmed its last tick. */
bool session_is_settled(const Session *session);

/* Time sync: how fast to run ticks to keep with the host's clock, where 1 is real time. */
double session_speed(const Session *session);

/* Plays one predicted tick. Returns false if it must wait for others. */
bool session_predict(Session *session, const Input local_inputs[MAX_SEATS]);

/* The seat whose inputs have stalled the match, or NO_SEAT. */
int session_waiting_for(const Session *session);
