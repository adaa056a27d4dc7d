/* How a result is graded and described, by its game's RecordRule. */
#pragma once

#include "engine/base/text.h"
#include "engine/match/view.h"

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

enum { MAX_DIFFICULTIES = 4 };

typedef struct {
    GameId game;
    int difficulty; /* an Assist, or an opponent's level from the novice up, as the game is graded */
    int score;      /* 0 counts for nothing */
} RecordResult;

/* As records.json has them, ending in NULL. */
const char *const *record_difficulties(GameId game);

static inline bool record_is_for_winning(GameId game)
{
    return game_view(game)->record.grading == GRADED_BY_OPPONENT;
}

Medal record_medal(RecordResult result);

/* Each is translated. For example: "Silver"; "61 points"; "Silver at 65 points"; "Low assist", which is empty for a
 * game with one difficulty. */
const char *medal_label(Medal medal);
Phrase record_describe(RecordResult result);
Phrase record_describe_medal(GameId game, Medal medal);
Phrase record_describe_difficulty(RecordResult result);
