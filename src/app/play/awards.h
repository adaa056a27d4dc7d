/* What each seat has earned from a match: a medal, a personal best or a record. */
#pragma once

#include "app/play/play.h"
#include "app/storage/save_data.h"

typedef enum { BEAT_NOTHING, BEAT_OWN_BEST, BEAT_RECORD } Beaten;

typedef struct {
    RecordResult result;
    Beaten beaten;
    Medal held; /* the player's best in this game, this match included */
} Award;

/* The level of the computer that a seat must beat for a record, or LEVEL_HUMAN if the line-up earns none. */
Level record_opposition(const LineUp *line_up, int seat);

/* What a seat has done so far. Only humans do anything, and a game that can end must have ended. */
RecordResult record_of_seat(const Play *play, int seat);

/* Brings the awards, which start as all zeros, up to date with the match, and saves any record. */
void awards_update(Award awards[MAX_SEATS], const Play *play, SaveData *saves);

/* Whether a seat has done better since then. */
bool awards_are_outdated(const Award awards[MAX_SEATS], const Play *play);

/* Such as "A new record: 61 points", or empty. */
Phrase award_describe(const Award *award);
