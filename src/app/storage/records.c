#include "app/storage/records.h"

#include "app/storage/data_folder.h"

#include <string.h>
#include <strings.h>

enum { TABLE_DEPTH = 3 }; /* mode, game, difficulty */

typedef struct {
    RecordResult result;
    const char *name;
} Claim;

static JsonFile file_in(const char *folder)
{
    return (JsonFile){folder, DATA_FILES[DATA_RECORDS], RECORDS_FORMAT};
}

typedef struct {
    const char *name; /* whose scores are wanted, or NULL for anyone's */
    RecordBook book;
    Unread unread;
} Search;

/* Whoever got there first keeps a record that is equalled. */
static void search_table(Search *search, const cJSON *table, const char *key, Record *best)
{
    const cJSON *entry;
    cJSON_ArrayForEach (entry, table) {
        int score;
        if (!json_read_count(entry, &score)) {
            unread_add(&search->unread, json_key(key, entry).text);
        } else if (score > best->score && (!search->name || strcmp(entry->string, search->name) == 0)) {
            *best = (Record){.score = score};
            name_append(&best->holder, entry->string);
        }
    }
}

/* The record whose table has this key, in any case, or NULL. */
static Record *record_at(RecordBook *book, const char *key)
{
    for (int index = 0; index < game_count(); index++) {
        const Rules *rules = game_at(index);
        const GameId game = rules->id;
        const char *const *difficulties = record_difficulties(game);
        for (int i = 0; difficulties[i]; i++)
            if (!strcasecmp(key,
                            phrase_format("%s.%s.%s", game_sport(rules->id)->name, rules->name, difficulties[i]).text))
                return &book->records[game][i];
    }
    return NULL;
}

/* Goes through every branch, so one that is given twice is read twice. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than TABLE_DEPTH */
static void search_branch(Search *search, const cJSON *branch, const char *branch_key, int depth)
{
    const cJSON *member;
    cJSON_ArrayForEach (member, branch) {
        const Phrase key = json_key(branch_key, member);
        Record *record = cJSON_IsObject(member) ? record_at(&search->book, key.text) : NULL;
        if (record)
            search_table(search, member, key.text, record);
        else if (cJSON_IsObject(member) && depth < TABLE_DEPTH)
            search_branch(search, member, key.text, depth + 1);
        else
            unread_add(&search->unread, key.text);
    }
}

static Search search_for(const cJSON *root, const char *name)
{
    Search search = {.name = name};
    search_branch(&search, root, "", 1);
    return search;
}

RecordBook records_read(const char *folder, const char *name, Warnings *warnings)
{
    cJSON *root = json_file_read(file_in(folder), warnings);
    const Search search = search_for(root, name);
    unread_tell(&search.unread, json_file_path(file_in(folder)).text, warnings);
    cJSON_Delete(root);
    return search.book;
}

static void enter(cJSON *root, const void *context)
{
    const Claim *claim = context;
    const RecordResult result = claim->result;
    if (result.score <= search_for(root, claim->name).book.records[result.game][result.difficulty].score) return;
    const Rules *rules = game_rules(result.game);
    cJSON *table = json_branch(json_branch(json_branch(root, game_sport(rules->id)->name), rules->name),
                               record_difficulties(result.game)[result.difficulty]);
    for (cJSON *old; (old = cJSON_GetObjectItemCaseSensitive(table, claim->name));) {
        if (json_read_count(old, &(int){0}))
            cJSON_Delete(cJSON_DetachItemViaPointer(table, old));
        else
            json_set_aside(table, old);
    }
    cJSON_AddNumberToObject(table, claim->name, result.score);
}

bool records_offer(const char *folder, RecordResult result, const char *name, Warnings *warnings, Error *error)
{
    return json_file_edit(file_in(folder), enter, &(Claim){result, name}, warnings, error);
}

/* The context is the two names. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than cJSON parses */
static void rename_holder(cJSON *branch, const void *context)
{
    const char *const *names = context;
    cJSON *member;
    cJSON_ArrayForEach (member, branch)
        if (cJSON_IsObject(member)) rename_holder(member, names);
    member = cJSON_GetObjectItemCaseSensitive(branch, names[0]);
    if (branch->string && json_read_count(member, &(int){0}) && !cJSON_GetObjectItemCaseSensitive(branch, names[1]))
        cJSON_AddItemToObject(branch, names[1], cJSON_DetachItemViaPointer(branch, member));
}

bool records_rename(const char *folder, const char *from, const char *to, Warnings *warnings, Error *error)
{
    return json_file_edit(file_in(folder), rename_holder, (const char *[]){from, to}, warnings, error);
}

Medal records_medal(const RecordBook *book, GameId game)
{
    Medal best = MEDAL_NONE;
    for (int difficulty = 0; difficulty < MAX_DIFFICULTIES; difficulty++)
        best = (Medal)max_int(
            (int)best, (int)record_medal((RecordResult){game, difficulty, book->records[game][difficulty].score}));
    return best;
}
