/* What each seat has earned from a match: a medal, a personal best or a record. */
#pragma once

#include "app/storage/records.h"

typedef struct App App;

typedef enum { BEAT_NOTHING, BEAT_OWN_BEST, BEAT_RECORD } Beaten;

typedef struct {
    RecordResult result;
    Beaten beaten;
    Medal held; /* the player's best in this game, this match included */
} Award;

/* Starts as all zeros with each match. */
typedef struct {
    bool settled;
    Award seats[MAX_SEATS];
} Awards;

/* Saves any record that has just been set in mid-match. Call once a frame. */
void honours_follow(App *app);

/* Enters the match's feats in the records, once. Call as it ends or is left. */
void awards_settle(App *app);

/* Such as "A new record: 61 points", or empty. */
Phrase award_describe(const Award *award);
