/* A host's or a guest's state machine, from the lobby through any number of matches. The caller owns it. It has no
 * sockets and no clock: it is handed the time and what arrives, and sends through a SessionTransport. Guests talk only
 * to the host, which relays their inputs. */
#pragma once

#include "engine/net/guest_list.h"
#include "engine/net/input_history.h"
#include "engine/net/net_match.h"

/* In seconds: a stall is shown to the players after the first, and a silent peer is dropped after the second. */
#define STALL_NOTICE_DELAY 0.5
#define PEER_TIMEOUT 10.0

typedef struct {
    NoiseKey identity;
    NetAddress address;
    Route route;
    int ping; /* ms */
} PeerInfo;

/* How a session sends. A link has its machine's number, and a guest's only link is HOST. */
typedef struct {
    void *context;
    void (*send)(void *context, int machine, const uint8_t *bytes, size_t size);
    void (*close)(void *context, int machine, uint32_t reason);
    PeerInfo (*describe)(void *context, int machine);
} SessionTransport;

typedef enum { LINK_CLOSED, LINK_NEW, LINK_ADMITTED } LinkState;

typedef struct {
    LinkState state;
    double opened_at, heard_at;
    double next_heartbeat_at, next_inputs_at;
    int serial_sent, serial_heard;
    Guest guest;
    bool playing; /* it is in the current match */
    bool started; /* and the guest is known to have begun it */
    InputExchange exchange;

    bool catching_up; /* the guest has rejoined, and has not yet played all that it missed */
    int next_history; /* the tick that the host will send next */
    int resume_at;    /* as in the Message */
} Link;

typedef struct {
    SessionTransport transport;
    bool hosting;
    Hello hello; /* a guest's */
    double now;
    Link links[MAX_MACHINES];

    bool seated; /* it is in a lobby, and has a machine number */
    int machine;
    Lobby lobby;
    bool ready;
    int choice;

    int matches;            /* begun so far */
    int styles[MAX_SPORTS]; /* of this machine's bots, in each sport */
    NetMatch net_match;
    double predicted_at;
    InputHistory history;
    GuestList guest_list;
    double rejoin_until; /* a guest that has lost the host in a match calls again until then; otherwise 0 */

    bool ended;
    uint32_t disconnect_reason; /* why, as a code */
    bool ended_here;            /* by this machine, not by its peer */
} Session;

void session_host(Session *session, SessionTransport transport, const Lobby *lobby);
void session_join(Session *session, SessionTransport transport, const Hello *hello);
void session_free(Session *session);

/* Call each frame before anything that has arrived is handed over. */
void session_set_time(Session *session, double now);

/* The transport calls these. */
void session_opened(Session *session, int machine);
void session_received(Session *session, int machine, const uint8_t *bytes, size_t size);
void session_closed(Session *session, int machine, uint32_t reason);

/* Sends the heartbeats and inputs that are due. Call each frame after the ticks. */
void session_send(Session *session);

void session_set_ready(Session *session, bool ready);

/* Tells the host a number, whose meaning is the caller's. Like a ready mark, it is cleared by an offer or a start. */
void session_choose(Session *session, int choice);

/* Any guest who is left out of a match stays in the lobby, and the computer plays their seats. */
typedef enum { START_WITH_ALL, START_WITH_READY } StartWith;

/* These two are for the host, once the last match is settled. The first fails if the guests would not fit. A series of
 * matches needs nothing else: offer each one's game, and start it at once with its whole setup. */
bool session_offer(Session *session, const Lobby *offer);
void session_start(Session *session, Setup setup, int last_tick, StartWith guests);

/* An offer in which every guest has been seated already. */
void session_reseat(Session *session, const Lobby *lobby);

/* For a guest, whose caller has found a series' state to be out of range. */
void session_reject_host(Session *session);

/* Disconnects a guest, and refuses it from then on. */
void session_remove(Session *session, int machine);

void session_leave(Session *session);

bool session_is_under_way(const Session *session);

/* Whether the match has finished here, and every peer has confirmed its last tick. */
bool session_is_settled(const Session *session);

/* Time sync: how fast to run ticks to keep with the host's clock, where 1 is real time. */
double session_speed(const Session *session);

/* Whether this guest has dropped out of the match, and is calling the host again or catching up. */
bool session_is_rejoining(const Session *session);

/* Corrects any misprediction, then confirms a tick if it can, and gives its inputs. */
bool session_confirm(Session *session, Input inputs[MAX_SEATS]);

/* False while it must wait for others. */
bool session_may_predict(const Session *session);

/* Plays one predicted tick, if it may. */
bool session_predict(Session *session, const Input local_inputs[MAX_SEATS]);

/* The seat whose inputs have stalled the match, or NO_SEAT. */
int session_waiting_for(const Session *session);
