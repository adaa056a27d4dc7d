/* The player's replays. The latest are in the folder `replays`, and those kept for good in `replays/kept`. The game
 * numbers its own, as in 000012-pong-versus.hwr, and never deletes a file with another kind of name. */
#pragma once

#include "platform/files.h"
#include "replay/replay.h"

enum { RECENT_REPLAYS = 20, SHELF_PAGE = 20 };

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

/* Makes the next file, and deletes those that are no longer among the latest. Returns NULL on failure. */
FILE *shelf_add(const char *data_folder, GameKind game, Shelfmark *mark, Error *error);

/* Moves a replay among the kept ones, or back. */
bool shelf_keep(const char *data_folder, Shelfmark *mark, bool kept, Error *error);

void shelf_read(Shelf *shelf, const char *data_folder, int page);
