/* What counts as a record in each game, and what earns a medal. */
#pragma once

#include "app/play/play.h"

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

enum { MAX_DIFFICULTIES = 4 };

typedef struct {
    const char *unit;                /* follows the number */
    const char *const *difficulties; /* as in records.json, ending in NULL */
    int medals[MEDAL_GOLD];          /* the least score for each; zeros where the opponent's level decides */
} Measure;

typedef struct {
    GameId game;
    int difficulty;
    int score; /* 0 is no feat at all */
} RecordResult;

const Measure *record_measure(GameId game);

/* Whether the record is for beating the computer. */
bool record_is_duel(GameId game);

/* The level of the computer that a seat would have to beat for that record, or LEVEL_HUMAN if the line-up earns none.
 */
Level record_opposition(const LineUp *line_up, int seat);

/* What a seat has done so far. Only humans do anything, and a game that can end must have ended. */
RecordResult record_of_seat(const Play *play, int seat);

Medal record_medal(RecordResult result);
const char *record_medal_name(Medal medal);

/* Such as "61 points". */
Phrase record_describe(RecordResult result);

/* Such as "Silver at 65 points" or "Beat Hard for gold". */
Phrase record_describe_medal(GameId game, Medal medal);

/* Such as "Low assist" or "Against Hard", and empty for a game with one difficulty. */
Phrase record_describe_difficulty(RecordResult result);
