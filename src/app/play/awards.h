/* What each seat has earned from a match: a medal, a personal best or a record. */
#pragma once

#include "app/storage/records.h"

typedef struct App App;

typedef enum { BEAT_NOTHING, BEAT_OWN_BEST, BEAT_RECORD } Beaten;

typedef struct {
    Feat feat;
    Beaten beaten;
    Medal held; /* the player's best in this game, this match included */
} Honour;

/* Starts as all zeros with each match. */
typedef struct {
    bool settled;
    Honour seats[MAX_SEATS];
} Honours;

/* Saves any record that has just been set in mid-match. Call once a frame. */
void honours_follow(App *app);

/* Enters the match's feats in the records, once. Call as it ends or is left. */
void honours_settle(App *app);

/* Such as "A new record: 61 points", or empty. */
Phrase honour_describe(const Honour *honour);
