#include "app/records.h"

#include <string.h>

typedef struct {
    Feat feat;
    const char *name;
} Claim;

static JsonFile file_in(const char *folder)
{
    return (JsonFile){folder, "records.json", RECORDS_FORMAT};
}

static cJSON *table_for(cJSON *root, GameKind game, int difficulty)
{
    const Rules *rules = game_rules(game);
    return json_branch(json_branch(json_branch(root, game_mode_name(rules->mode)), rules->name),
                       feats_measure(game)->difficulties[difficulty]);
}

/* Whoever got there first keeps a record that is equalled. */
static Record best_in(const cJSON *table, const char *name)
{
    Record best = {.score = 0};
    const cJSON *entry;
    cJSON_ArrayForEach (entry, table) {
        if (!cJSON_IsNumber(entry) || entry->valueint <= best.score || (name && strcmp(entry->string, name) != 0))
            continue;
        best = (Record){.score = entry->valueint};
        name_append(&best.holder, entry->string);
    }
    return best;
}

RecordBook records_read(const char *folder, const char *name, Complaints *complaints)
{
    RecordBook book = {.records[0][0].score = 0};
    Error error;
    cJSON *root = json_file_read(file_in(folder), &error);
    if (!root) complain(complaints, "%s", error.text);
    for (GameKind game = 0; game < GAME_COUNT && root; game++)
        for (int difficulty = 0; feats_measure(game)->difficulties[difficulty]; difficulty++)
            book.records[game][difficulty] = best_in(table_for(root, game, difficulty), name);
    cJSON_Delete(root);
    return book;
}

static void enter(cJSON *root, const void *context)
{
    const Claim *claim = context;
    cJSON *table = table_for(root, claim->feat.game, claim->feat.difficulty);
    if (claim->feat.score <= best_in(table, claim->name).score) return;
    cJSON_DeleteItemFromObjectCaseSensitive(table, claim->name);
    cJSON_AddNumberToObject(table, claim->name, claim->feat.score);
}

bool records_offer(const char *folder, Feat feat, const char *name, Complaints *complaints, Error *error)
{
    return json_file_edit(file_in(folder), enter, &(Claim){feat, name}, complaints, error);
}

Medal records_medal(const RecordBook *book, GameKind game)
{
    Medal best = MEDAL_NONE;
    for (int difficulty = 0; difficulty < MAX_DIFFICULTIES; difficulty++)
        best = (Medal)greater(best, feats_medal((Feat){game, difficulty, book->records[game][difficulty].score}));
    return best;
}
