#include "app/storage/medals.h"

#include "app/storage/settings_table.h"

const char *const *record_difficulties(GameId game)
{
    static const char *const NAMES[][MAX_DIFFICULTIES + 1] = {
        [GRADED_NOT] = {"any"},
        [GRADED_BY_ASSIST] = {"high", "normal", "low"},
        [GRADED_BY_OPPONENT] = {"novice", "easy", "normal", "hard"}, /* winning earns the Medal of the same number */
    };
    return NAMES[game_view(game)->record.grading];
}

Medal record_medal(RecordResult result)
{
    if (record_is_for_winning(result.game)) return result.score > 0 ? (Medal)result.difficulty : MEDAL_NONE;
    Medal medal = MEDAL_NONE;
    while (medal < MEDAL_GOLD && result.score >= game_view(result.game)->record.medals[medal])
        medal++;
    return medal;
}

const char *medal_label(Medal medal)
{
    static const char *const LABELS[] = {"", N_("Bronze"), N_("Silver"), N_("Gold")};
    return tr(LABELS[medal]);
}

Phrase record_describe(RecordResult result)
{
    const Plural format = game_view(result.game)->record.format;
    return phrase_fill(tr_plural(format.one, format.many, result.score), result.score);
}

Phrase record_describe_medal(GameId game, Medal medal)
{
    if (record_is_for_winning(game))
        return phrase_format(tr("%s for beating %s"), medal_label(medal), level_label((Level)(LEVEL_NOVICE + medal)));
    const RecordResult least = {.game = game, .score = game_view(game)->record.medals[medal - 1]};
    return phrase_format(tr("%s at %s"), medal_label(medal), record_describe(least).text);
}

Phrase record_describe_difficulty(RecordResult result)
{
    static const char *const ASSISTS[ASSIST_COUNT] = {N_("High assist"), N_("Normal assist"), N_("Low assist")};
    switch (game_view(result.game)->record.grading) {
    case GRADED_BY_ASSIST: return phrase_format("%s", tr(ASSISTS[result.difficulty]));
    case GRADED_BY_OPPONENT:
        return phrase_format(tr("Against %s"), level_label((Level)(LEVEL_NOVICE + result.difficulty)));
    default: return (Phrase){""};
    }
}
