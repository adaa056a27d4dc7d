#include "app/storage/scores.h"

#include "app/storage/data_folder.h"

#include <string.h>
#include <strings.h>

enum { RECORDS_DEPTH = 4, PROFILES_DEPTH = 3 }; /* keys down to a count */
enum { MOST_KEYS = 50000 };                     /* about as many as a saved file has room for */

typedef struct {
    bool of_records; /* where "a.b" is two keys, and names differ by their case */
    Gains *gains;
    int keys_seen;
    const char *misfit; /* a key that was passed over */
} Merge;

static void raise_count(Merge *merge, cJSON *into, const char *key, int count)
{
    cJSON *old = (merge->of_records ? cJSON_GetObjectItemCaseSensitive : cJSON_GetObjectItem)(into, key);
    int held = 0;
    json_read_count(old, &held);
    if (count <= held) return;
    json_replace_count(into, old, key, count);

    const Gain gain = merge->of_records                                        ? GAIN_RECORDS
                      : !strcasecmp(into->string, GROUP_NAMES[GROUP_STARS])    ? GAIN_STARS
                      : !strcasecmp(into->string, GROUP_NAMES[GROUP_DAILY])    ? GAIN_DAILY_STARS
                      : !strcasecmp(into->string, GROUP_NAMES[GROUP_TROPHIES]) ? GAIN_TROPHIES
                                                                               : GAIN_OTHER_RESULTS;
    const int rise = gain == GAIN_RECORDS || gain == GAIN_OTHER_RESULTS ? 1 : count - held;
    merge->gains->counts[gain] += min_int(rise, INT32_MAX - merge->gains->counts[gain]);
}

/* All but the last of the key's `levels` end at a dot. */
static cJSON *branch_at(cJSON *branch, const char *key, int levels)
{
    for (; levels > 1; levels--, key = strchr(key, '.') + 1)
        branch = json_branch(branch, phrase_format("%.*s", (int)strcspn(key, "."), key).text);
    return json_branch(branch, key);
}

/* With nothing to merge `into`, it only looks for misfits. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than `depth` */
static void merge_branch(Merge *merge, cJSON *into, const cJSON *from, int depth)
{
    const cJSON *member;
    cJSON_ArrayForEach (member, from) {
        const char *key = member->string;
        int below = depth - 1, count;
        const bool may_have_dots = merge->of_records && depth > 1;
        for (const char *dot = key; may_have_dots && (dot = strchr(dot, '.')); dot++)
            below--;
        merge->keys_seen++;
        const bool is_name = strlen(key) < sizeof(Name) && text_is_printable(key);
        const bool of_ghosts = !merge->of_records && below == 1 && !strcasecmp(key, GROUP_NAMES[GROUP_GHOSTS]);
        if (is_name && below > 0 && cJSON_IsObject(member) && !of_ghosts)
            merge_branch(merge, into ? branch_at(into, key, depth - below) : NULL, member, below);
        else if (!is_name || below != 0 || !json_read_count(member, &count))
            merge->misfit = key;
        else if (into)
            raise_count(merge, into, key, count);
    }
}

static JsonFile records_file(const SaveData *saves)
{
    return (JsonFile){saves->folder, DATA_FILES[DATA_RECORDS], RECORDS_FORMAT};
}

void scores_export(SaveData *saves, cJSON *root)
{
    Gains gains = {{0}};
    cJSON *records = json_file_read(records_file(saves), &saves->warnings);
    progress_load(&saves->progress);
    merge_branch(&(Merge){.of_records = true, .gains = &gains}, json_branch(root, "records"), records, RECORDS_DEPTH);
    merge_branch(&(Merge){.gains = &gains}, json_branch(root, "profiles"), progress_profiles(&saves->progress),
                 PROFILES_DEPTH);
    cJSON_Delete(records);
}

bool scores_check(const cJSON *root, const char *path, Error *error)
{
    for (int of_records = 0; of_records < 2; of_records++) {
        const char *key = of_records ? "records" : "profiles";
        const cJSON *part = cJSON_GetObjectItem(root, key);
        Merge merge = {.of_records = of_records, .misfit = cJSON_IsObject(part) ? NULL : key};
        if (!merge.misfit) merge_branch(&merge, NULL, part, of_records ? RECORDS_DEPTH : PROFILES_DEPTH);
        if (merge.misfit) return error_set(error, "%s is damaged at '%.60s'", path, merge.misfit);
        if (merge.keys_seen > MOST_KEYS) return error_set(error, "%s has more than %d results", path, MOST_KEYS);
    }
    return true;
}

typedef struct {
    const cJSON *root;
    Gains *gains;
} Import;

static void merge_records(cJSON *saved, const void *context)
{
    const Import *import = context;
    merge_branch(&(Merge){.of_records = true, .gains = import->gains}, saved,
                 cJSON_GetObjectItem(import->root, "records"), RECORDS_DEPTH);
}

static void merge_profiles(cJSON *saved, const void *context)
{
    const Import *import = context;
    const cJSON *profiles = cJSON_GetObjectItem(import->root, "profiles");
    if (profiles->child)
        merge_branch(&(Merge){.gains = import->gains}, json_branch(saved, "profiles"), profiles, PROFILES_DEPTH);
}

bool scores_import(SaveData *saves, const cJSON *root, Gains *gains, Error *error)
{
    const Import import = {root, gains};
    const bool merged = progress_edit(&saves->progress, merge_profiles, &import, error) &&
                        json_file_edit(records_file(saves), merge_records, &import, &saves->warnings, error);
    saves->records = records_read(saves->folder, NULL, &saves->warnings);
    return merged;
}
