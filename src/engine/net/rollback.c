#include "engine/net/rollback.h"

#include <assert.h>
#include <string.h>

void rollback_start(Rollback *rollback, const Setup *setup, int last_tick)
{
    memset(rollback, 0, sizeof *rollback);
    game_start(&rollback->confirmed, setup);
    rollback->predicted = rollback->confirmed;
    rollback->last_tick = last_tick;
    rollback->hashes[0] = game_hash(&rollback->confirmed);
}

Input rollback_input(const Rollback *rollback, int seat, int tick)
{
    const int known = rollback->known[seat];
    if (tick < known) return rollback->inputs[seat][tick % HISTORY];
    Input guess = known > 0 ? rollback->inputs[seat][(known - 1) % HISTORY] : (Input){0};
    guess.command = 0; /* which is given once, where all else is held */
    guess.value = 0;
    return guess;
}

void rollback_add(Rollback *rollback, int seat, Input input)
{
    const int tick = rollback->known[seat];
    assert(tick - rollback->confirmed.match.tick < HISTORY);
    if (tick < rollback->predicted.match.tick && !input_equal(input, rollback_input(rollback, seat, tick)))
        rollback->mistaken = true;
    rollback->inputs[seat][rollback->known[seat]++ % HISTORY] = input;
}

static void gather(const Rollback *rollback, int tick, Input inputs[MAX_SEATS])
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        inputs[seat] = rollback_input(rollback, seat, tick);
}

void rollback_step(const Rollback *rollback, Game *game, Events *events)
{
    Input inputs[MAX_SEATS];
    gather(rollback, game->match.tick, inputs);
    game_step(game, inputs, events);
}

int rollback_laggard(const Rollback *rollback)
{
    int laggard = 0;
    for (int seat = 1; seat < rollback->confirmed.match.setup.seat_count; seat++)
        if (rollback->known[seat] < rollback->known[laggard]) laggard = seat;
    return laggard;
}

bool rollback_is_finished(const Rollback *rollback)
{
    return rollback->confirmed.match.phase == PHASE_OVER || rollback->confirmed.match.tick == rollback->last_tick;
}

/* Inputs count for nothing in the celebrations, so those need wait for nobody. */
bool rollback_may_predict(const Rollback *rollback)
{
    const int tick = rollback->predicted.match.tick;
    return tick < rollback->last_tick &&
           (rollback_is_finished(rollback) || tick - rollback->known[rollback_laggard(rollback)] < MAX_PREDICTION);
}

bool rollback_confirm(Rollback *rollback, Input inputs[MAX_SEATS])
{
    assert(!rollback->mistaken);
    const int tick = rollback->confirmed.match.tick;
    if (rollback_is_finished(rollback) || tick == rollback->predicted.match.tick ||
        tick == rollback->known[rollback_laggard(rollback)])
        return false;
    Events events;
    gather(rollback, tick, inputs);
    game_step(&rollback->confirmed, inputs, &events);
    rollback->hashes[(tick + 1) % HISTORY] = game_hash(&rollback->confirmed);
    return true;
}

bool rollback_agrees(const Rollback *rollback, int tick, uint64_t hash)
{
    const int age = rollback->confirmed.match.tick - tick;
    return age < 0 || age >= HISTORY || rollback->hashes[tick % HISTORY] == hash;
}
