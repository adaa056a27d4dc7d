#include "app/storage/progress.h"

#include "app/storage/data_folder.h"

#include <string.h>

const char *const GROUP_NAMES[GROUP_COUNT] = {
    [GROUP_STARS] = "stars",       [GROUP_DAILY] = "daily",     [GROUP_BEST] = "best", [GROUP_GHOSTS] = "ghosts",
    [GROUP_TROPHIES] = "trophies", [GROUP_RATINGS] = "ratings", [GROUP_WINS] = "wins", [GROUP_LOSSES] = "losses"};

static JsonFile file_of(const Progress *progress)
{
    return (JsonFile){progress->folder, DATA_FILES[DATA_PROGRESS], PROGRESS_FORMAT};
}

static void apply_pending(cJSON *root, const void *context)
{
    const Progress *progress = context;
    for (const ProgressChange *change = progress->pending; change < progress->pending + progress->pending_count;
         change++) {
        cJSON *group =
            json_branch(json_branch(json_branch(root, "profiles"), change->name.text), GROUP_NAMES[change->group]);
        cJSON *member = cJSON_GetObjectItem(group, change->key.text);
        int old = 0;
        json_read_count(member, &old);
        const bool is_replaced = change->group == GROUP_GHOSTS || change->group == GROUP_RATINGS;
        json_replace_count(group, member, change->key.text,
                           is_replaced                   ? change->value
                           : change->group <= GROUP_BEST ? max_int(old, change->value)
                                                         : min_int(old, INT32_MAX - change->value) + change->value);
    }
}

void progress_load(Progress *progress)
{
    progress_free(progress);
    progress->root = json_file_read(file_of(progress), progress->warnings);
    if (!progress->root) progress->root = cJSON_CreateObject();
    apply_pending(progress->root, progress);
}

void progress_free(Progress *progress)
{
    cJSON_Delete(progress->root);
    progress->root = NULL;
}

#define NAMELESS N_("Player %d")

Name profile_name(const Settings *settings, int player)
{
    Name name = settings->names[player];
    if (name_is_blank(&name)) text_format(name.text, sizeof name.text, NAMELESS, player + 1);
    return name;
}

Phrase profile_label(const char *name)
{
    for (int number = 1; number <= MAX_SEATS; number++)
        if (strcmp(name, phrase_format(NAMELESS, number).text) == 0) return phrase_format(tr(NAMELESS), number);
    return phrase_format("%s", name);
}

const cJSON *progress_profiles(const Progress *progress)
{
    const cJSON *profiles = cJSON_GetObjectItem(progress->root, "profiles");
    return cJSON_IsObject(profiles) ? profiles : NULL;
}

const cJSON *progress_group(const Progress *progress, const char *name, Group group)
{
    const cJSON *found =
        cJSON_GetObjectItem(cJSON_GetObjectItem(progress_profiles(progress), name), GROUP_NAMES[group]);
    return cJSON_IsObject(found) ? found : NULL;
}

static int count_of(const cJSON *item, Group group)
{
    int count = 0;
    json_read_count(item, &count);
    return group <= GROUP_DAILY ? min_int(count, MAX_STARS) : count;
}

int progress_get(const Progress *progress, const char *name, Group group, const char *key)
{
    return count_of(cJSON_GetObjectItem(progress_group(progress, name, group), key), group);
}

int progress_sum(const Progress *progress, const char *name, Group group)
{
    int sum = 0;
    const cJSON *item, *items = progress_group(progress, name, group);
    cJSON_ArrayForEach (item, items)
        sum += min_int(count_of(item, group), INT32_MAX - sum);
    return sum;
}

void progress_note(Progress *progress, const char *name, Group group, const char *key, int value)
{
    if (progress->pending_count == MAX_UNSAVED) return;
    ProgressChange *change = &progress->pending[progress->pending_count++];
    *change = (ProgressChange){.group = group, .value = value};
    text_format(change->name.text, sizeof change->name.text, "%s", name);
    text_format(change->key.text, sizeof change->key.text, "%s", key);
}

bool progress_save(Progress *progress, Error *error)
{
    if (progress->pending_count == 0) return true;
    const bool saved = json_file_edit(file_of(progress), apply_pending, progress, progress->warnings, error);
    if (saved) progress->pending_count = 0;
    progress_load(progress);
    return saved;
}

bool progress_edit(Progress *progress, void (*edit)(cJSON *root, const void *context), const void *context,
                   Error *error)
{
    const bool saved =
        progress_save(progress, error) && json_file_edit(file_of(progress), edit, context, progress->warnings, error);
    progress_load(progress);
    return saved;
}

typedef struct {
    const char *from, *to;
} Renaming;

static void rename_member(cJSON *object, const Renaming *names)
{
    cJSON *member = cJSON_GetObjectItem(object, names->from),
          *taken = names->to ? cJSON_GetObjectItem(object, names->to) : NULL;
    if (!member || (taken && taken != member)) return;
    cJSON_DetachItemViaPointer(object, member);
    if (names->to)
        cJSON_AddItemToObject(object, names->to, member);
    else
        cJSON_Delete(member);
}

static void rename_profile(cJSON *root, const void *context)
{
    const Renaming *names = context;
    cJSON *profiles = json_branch(root, "profiles"), *profile;
    rename_member(profiles, names);
    cJSON_ArrayForEach (profile, profiles)
        for (Group group = GROUP_WINS; group <= GROUP_LOSSES && names->to; group++)
            rename_member(cJSON_GetObjectItem(profile, GROUP_NAMES[group]), names);
}

bool progress_rename(Progress *progress, const char *from, const char *to, Error *error)
{
    return progress_edit(progress, rename_profile, &(Renaming){from, to}, error);
}
