#include "engine/net/rollback.h"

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
    assert(seat_is_valid(seat) && tick >= 0);
    const int known = rollback->known[seat];
    if (tick < known) return rollback->inputs[seat][tick % ROLLBACK_HISTORY];
    Input predicted = known > 0 ? rollback->inputs[seat][(known - 1) % ROLLBACK_HISTORY] : (Input){0};
    predicted.command = 0; /* a command happens once, so it is never repeated */
    predicted.value = 0;
    return predicted;
}

void rollback_add(Rollback *rollback, int seat, Input input)
{
    assert(seat_is_valid(seat));
    const int tick = rollback->known[seat];
    assert(tick - rollback->confirmed.match.tick < ROLLBACK_HISTORY);
    if (tick < rollback->predicted.match.tick && !input_equal(input, rollback_input(rollback, seat, tick)))
        rollback->mispredicted = true;
    rollback->inputs[seat][rollback->known[seat]++ % ROLLBACK_HISTORY] = input;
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

int rollback_slowest_seat(const Rollback *rollback)
{
    int slowest = 0;
    for (int seat = 1; seat < rollback->confirmed.match.setup.seat_count; seat++)
        if (rollback->known[seat] < rollback->known[slowest]) slowest = seat;
    return slowest;
}

bool rollback_is_finished(const Rollback *rollback)
{
    return rollback->confirmed.match.phase == PHASE_OVER || rollback->confirmed.match.tick == rollback->last_tick;
}

/* Inputs are ignored once the match is over, so prediction then needs no limit. */
bool rollback_may_predict(const Rollback *rollback)
{
    const int tick = rollback->predicted.match.tick;
    return tick < rollback->last_tick &&
           (rollback_is_finished(rollback) || tick - rollback->known[rollback_slowest_seat(rollback)] < MAX_PREDICTION);
}

bool rollback_confirm(Rollback *rollback, Input inputs[MAX_SEATS])
{
    assert(!rollback->mispredicted);
    const int tick = rollback->confirmed.match.tick;
    if (rollback_is_finished(rollback) || tick == rollback->predicted.match.tick ||
        tick == rollback->known[rollback_slowest_seat(rollback)])
        return false;
    Events events;
    gather(rollback, tick, inputs);
    game_step(&rollback->confirmed, inputs, &events);
    rollback->hashes[(tick + 1) % ROLLBACK_HISTORY] = game_hash(&rollback->confirmed);
    return true;
}

bool rollback_agrees(const Rollback *rollback, int tick, uint64_t hash)
{
    const int age = rollback->confirmed.match.tick - tick;
    return age < 0 || age >= ROLLBACK_HISTORY || rollback->hashes[tick % ROLLBACK_HISTORY] == hash;
}
