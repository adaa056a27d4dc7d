/* Plays a replay's input track through the rules, and compares the game with the hashes that were recorded. */
#pragma once

#include "engine/replay/replay.h"

/* Gives the ticks that were checked, and the last hash. The replay must be rewound before it is played again. */
bool replay_verify(Replay *replay, int *ticks, uint64_t *hash, Error *error);
