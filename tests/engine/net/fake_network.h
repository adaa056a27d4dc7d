/* Up to five sessions, with their real handshakes and seals, on a simulated network, with a clock that the test
 * advances. Machine 0 hosts. */
#pragma once

#include "engine/net/endpoint.h"
#include "support/test.h"
#include "support/test_match.h"

enum { FAKE_MACHINES = 5 };

typedef struct {
    double latency, jitter; /* seconds one way, give or take */
    double loss, duplication;
} Conditions;

/* A round trip of 150 ms, with jitter, loss and duplicates. */
#define BAD_NETWORK ((Conditions){.latency = 0.075, .jitter = 0.03, .loss = 0.1, .duplication = 0.05})
#define GOOD_NETWORK ((Conditions){.latency = 0.01, .jitter = 0, .loss = 0, .duplication = 0})

typedef struct {
    Session session;
    Endpoint endpoint;
    NetAddress address;
    bool running;
    bool frozen;
    bool is_cut_off; /* all that it sends or is sent is lost */
    double clock_rate, owed;
    Input local_inputs[MAX_SEATS];
    double bytes_sent[FAKE_MACHINES];
    int shown[MAX_EVENT_KINDS]; /* the physical events that it has let through */
} Machine;

extern Machine machines[FAKE_MACHINES];
extern double fake_time;

/* If a test sets it, it sees each datagram as it is sent. fake_host clears it. */
extern void (*fake_listener)(int from, int to, const uint8_t *bytes, size_t size);

/* Starts afresh, with a host whose player has the first seat and who offers the rest. */
void fake_host(Conditions chosen, GameId game, int seat_count, Level level, const char *password);

/* One player at this level, with the right versions. */
Hello fake_hello(Level level);

/* What is left out is none, but for the address and the key, which are then the machine's usual ones. */
typedef struct {
    Password password;
    const InviteSecret *secret;
    NetAddress address;
    uint8_t key;
} Credentials;

/* Starts a machine afresh, as a guest that is about to call. */
void fake_call(int number, Hello hello, Credentials credentials);

/* Each does that, and runs until it is seated or refused. */
void fake_join(int machine, Hello hello);
void fake_join_as(int machine, Hello hello, Credentials credentials);

/* Hosts, fills the other seats with a machine each, and starts. */
void fake_play(Conditions chosen, GameId game, int seat_count, Level level, int last_tick);

void fake_start(int last_tick);
void fake_run(double seconds);

/* Runs until the match is settled on every machine that is still in it, and checks that they agree. Returns the time
 * that it took. */
double fake_finish(void);

/* Hands a message straight to a machine, as if from another. */
void fake_forge(int from, int to, Message *message);

static inline int fake_tick(int machine)
{
    return machines[machine].session.net_match.rollback.predicted.match.tick;
}
