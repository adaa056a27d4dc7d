/* The player's replays. The latest are in the folder `replays`, and those kept for good in `replays/kept`. The game
 * numbers its own, as in 000012-pong-versus.hwr. Nothing here deletes or overwrites one: see replay_ledger.h. */
#pragma once

#include "engine/platform/file_identity.h"
#include "engine/replay/replay.h"

enum { SHELF_PAGE = 20 };

/* Where a replay is. */
typedef struct {
    char name[256];
    bool kept;
} Shelfmark;

typedef struct {
    Shelfmark mark;
    time_t saved;
    Error fault; /* empty if it opens, and then the rest is known */
    Billing billing;
    int length;
    int scores[MAX_SEATS];
    bool finished;
} Reel;

/* One page of them, the newest first. */
typedef struct {
    int page, pages;
    Reel reels[SHELF_PAGE];
    int count;
} Shelf;

Path shelf_path(const char *data_folder, const Shelfmark *mark);

/* Whether the file is a replay there with a name such as the game gives. */
bool shelf_holds(const char *data_folder, FileIdentity file);

/* Makes the next file, under a name that is free in both folders. Returns NULL on failure. */
FILE *shelf_add(const char *data_folder, GameKind game, Shelfmark *mark, Error *error);

/* Moves a replay among the kept ones, or back. */
bool shelf_keep(const char *data_folder, Shelfmark *mark, bool kept, Error *error);

void shelf_read(Shelf *shelf, const char *data_folder, int page);
