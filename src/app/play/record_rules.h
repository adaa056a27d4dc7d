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
    GameKind game;
    int difficulty;
    int score; /* 0 is no feat at all */
} Feat;

const Measure *feats_measure(GameKind game);

/* Whether the record is for beating the computer. */
bool feats_is_duel(GameKind game);

/* The level of the computer that a seat would have to beat for that record, or LEVEL_HUMAN if the line-up earns none.
 */
Level feats_opposition(const LineUp *line_up, int seat);

/* What a seat has done so far. Only humans do anything, and a game that can end must have ended. */
Feat feats_of_seat(const Play *play, int seat);

Medal feats_medal(Feat feat);
const char *feats_medal_name(Medal medal);

/* Such as "61 points". */
Phrase feats_describe(Feat feat);

/* Such as "Silver at 65 points" or "Beat Hard for gold". */
Phrase feats_describe_medal(GameKind game, Medal medal);

/* Such as "Low assist" or "Against Hard", and empty for a game with one difficulty. */
Phrase feats_describe_difficulty(Feat feat);
