/* Up to five sessions on a pretend network, with a clock that the test turns. Machine 0 hosts. */
#pragma once

#include "engine/net/session.h"
#include "support/test.h"
#include "support/test_match.h"

enum { LAB_MACHINES = 5 };

typedef struct {
    double latency, jitter; /* seconds one way, give or take */
    double loss, duplication;
} Weather;

/* 150 ms there and back, and all that can go wrong. */
#define STORM ((Weather){0.075, 0.03, 0.1, 0.05})
#define CALM ((Weather){0.01, 0, 0, 0})

typedef struct {
    Session session;
    bool running;
    bool frozen;
    double clock_rate, owed;
    Input hands[MAX_SEATS];
    double bytes_sent[LAB_MACHINES];
    int shown[MAX_EVENT_KINDS]; /* the physical events that it has let through */
} Machine;

extern Machine machines[LAB_MACHINES];
extern double lab_time;

/* Starts afresh, with a host whose player has the first seat and who offers the rest. */
void lab_host(Weather chosen, GameId game, int seat_count, Level level, const char *password);

/* One player at this level, with the right versions and no password. */
Hello lab_hello(Level level);

void lab_join(int machine, Hello hello);

/* Hosts, fills the other seats with a machine each, and starts. */
void lab_play(Weather chosen, GameId game, int seat_count, Level level, int last_tick);

void lab_start(int last_tick);
void lab_run(double seconds);

/* Runs until the match is settled on every machine that is still in it, and checks that they agree. Returns the time
 * that it took. */
double lab_finish(void);

/* Hands a message straight to a machine, as if from another. */
void lab_forge(int from, int to, Message *message);

static inline int lab_tick(int machine)
{
    return machines[machine].session.net_match.rollback.predicted.match.tick;
}
