/* The player's replays. The latest are in the folder `replays`, and those kept for good in `replays/kept`. The game
 * numbers its own, as in 000012-MODE-GAME.hwr. Nothing here deletes or overwrites one: see replay_ledger.h. */
#pragma once

#include "engine/platform/file_identity.h"
#include "engine/replay/replay.h"

enum { REPLAY_LIBRARY_PAGE = 14 };

/* Where a replay is. */
typedef struct {
    char name[256];
    bool kept;
} ReplayLocation;

typedef struct {
    ReplayLocation location;
    time_t saved;
    Error fault; /* empty if it opens, and then the rest is known */
    MatchInfo match_info;
    int length;
    int scores[MAX_SEATS];
    bool finished;
    int tag; /* of its objective, or 0 */
} ReplayEntry;

/* One page of them, the newest first. */
typedef struct {
    int page, pages;
    ReplayEntry entries[REPLAY_LIBRARY_PAGE];
    int count;
} ReplayLibrary;

Path replay_library_path(const char *data_folder, const ReplayLocation *location);

/* Whether the file is a replay there with a name such as the game gives. */
bool replay_library_holds(const char *data_folder, FileIdentity file);

/* Makes the next file, under a name that is free in both folders. Returns NULL on failure. */
FILE *replay_library_add(const char *data_folder, GameId game, ReplayLocation *location, Error *error);

/* Copies a replay that will play in among the kept ones, unless the same is already in either folder. */
bool replay_library_import(const char *data_folder, const char *path, ReplayLocation *location, bool *is_new,
                           Error *error);

/* Moves a replay among the kept ones, or back. */
bool replay_library_keep(const char *data_folder, ReplayLocation *location, bool kept, Error *error);

void replay_library_read(ReplayLibrary *library, const char *data_folder, int page);
