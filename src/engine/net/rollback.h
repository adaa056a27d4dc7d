/* One machine's copy of a match that others are playing too. It keeps two games. The confirmed one has had only inputs
 * that are known. The predicted one runs ahead on a guess, that everyone goes on as they were; when a guess turns out
 * wrong, it is copied from the confirmed one and run forward again. It knows nothing of sockets or clocks. */
#pragma once

#include "engine/match/serialise.h"

enum {
    MAX_PREDICTION = TICKS_PER_SECOND / 5,
    HISTORY = 256,               /* ticks of inputs and hashes that are kept */
    FURTHEST_INPUT = HISTORY / 2 /* past the confirmed tick */
};

typedef struct {
    Game confirmed, predicted;
    int last_tick;
    int known[MAX_SEATS]; /* how many ticks' inputs, from the first on */
    Input inputs[MAX_SEATS][HISTORY];
    uint64_t hashes[HISTORY];
    bool mistaken;
} Rollback;

void rollback_start(Rollback *rollback, const Setup *setup, int last_tick);

/* Gives a seat's input for the next tick that it lacks. */
void rollback_add(Rollback *rollback, int seat, Input input);

/* The one that is known, or else the guess. */
Input rollback_input(const Rollback *rollback, int seat, int tick);

/* Steps any copy of the match, with the best inputs there are for its tick. */
void rollback_step(const Rollback *rollback, Game *game, Events *events);

/* The seat whose inputs are furthest behind. */
int rollback_laggard(const Rollback *rollback);

/* False when the predicted game is as far ahead as it may go, or at the last tick. */
bool rollback_may_predict(const Rollback *rollback);

/* Steps the confirmed game if it can be, and gives the inputs that it had. No guess must be `mistaken`. */
bool rollback_confirm(Rollback *rollback, Input inputs[MAX_SEATS]);

/* Whether the confirmed game has come to the match's end or to the last tick. It goes no further. */
bool rollback_is_finished(const Rollback *rollback);

/* False only if this machine has confirmed that tick lately, and with another hash. */
bool rollback_agrees(const Rollback *rollback, int tick, uint64_t hash);

static inline uint64_t rollback_hash(const Rollback *rollback)
{
    return rollback->hashes[rollback->confirmed.match.tick % HISTORY];
}
