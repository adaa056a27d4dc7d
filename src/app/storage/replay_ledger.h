/* replays.json: the replays that the game recorded into this data folder, oldest first, each with the stamp that it put
 * in the file. A replay is deleted only if both its name and its stamp are here. The ledger is outside `replays`, so
 * that a copy of someone's folder does not bring theirs. If it is lost, old replays merely stay. */
#pragma once

#include "app/storage/replay_library.h"

/* How many stay of each kind. A stub is a match that was left within STUB_SECONDS. */
enum { RECENT_REPLAYS = 20, RECENT_STUBS = 3, STUB_SECONDS = 10 };

void ledger_add(const char *data_folder, const ReplayLocation *location, uint64_t stamp, Warnings *warnings);

/* Deletes those that are no longer among the latest of their kind, and forgets those that are gone. */
void ledger_prune(const char *data_folder, Warnings *warnings);
