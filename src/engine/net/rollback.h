/* Rollback netcode, in the manner of GGPO. It owns two copies of the game. The confirmed one has had only known inputs.
 * The predicted one runs up to MAX_PREDICTION ticks ahead, assuming that each seat repeats its last input; after a
 * misprediction it is restored from the confirmed one and resimulated. It knows nothing of sockets or clocks. */
#pragma once

#include "engine/match/serialise.h"

enum {
    MAX_PREDICTION = TICKS_PER_SECOND / 5,
    ROLLBACK_HISTORY = 256,               /* ticks of inputs and hashes that are kept */
    MAX_INPUT_LEAD = ROLLBACK_HISTORY / 2 /* past the confirmed tick */
};

typedef struct {
    Game confirmed, predicted;
    int last_tick;
    int known[MAX_SEATS]; /* each seat's inputs are known for the ticks below this */
    Input inputs[MAX_SEATS][ROLLBACK_HISTORY];
    uint64_t hashes[ROLLBACK_HISTORY];
    bool mispredicted;
} Rollback;

void rollback_start(Rollback *rollback, const Setup *setup, int last_tick);

/* Gives a seat's input for the next tick that it lacks. */
void rollback_add(Rollback *rollback, int seat, Input input);

/* The known input, or else the prediction. */
Input rollback_input(const Rollback *rollback, int seat, int tick);

/* Steps any copy of the match, with the best inputs there are for its tick. */
void rollback_step(const Rollback *rollback, Game *game, Events *events);

/* The seat whose inputs are furthest behind. */
int rollback_slowest_seat(const Rollback *rollback);

/* False when the predicted game is as far ahead as it may go, or at the last tick. */
bool rollback_may_predict(const Rollback *rollback);

/* Steps the confirmed game if all its inputs are known, and gives them. Any misprediction must have been corrected. */
bool rollback_confirm(Rollback *rollback, Input inputs[MAX_SEATS]);

/* Whether the confirmed game has come to the match's end or to the last tick. It goes no further. */
bool rollback_is_finished(const Rollback *rollback);

/* Desync check: false only if that tick is in the history of confirmed ticks, with another hash. */
bool rollback_agrees(const Rollback *rollback, int tick, uint64_t hash);

static inline uint64_t rollback_hash(const Rollback *rollback)
{
    return rollback->hashes[rollback->confirmed.match.tick % ROLLBACK_HISTORY];
}
