#include "app/play/progress_file.h"

#include "app/play/ghost.h"
#include "app/storage/downloads.h"
#include "app/storage/settings_file.h"

#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static const char KIND[] = "progress"; /* the value of "hardwood" */

/* The ladders' rungs, and the players' names, which their profiles go by. */
static bool is_carried(SettingId id)
{
    for (int index = 0; index < game_count(); index++)
        if (game_at(index)->ladder && id == setting_of_sport(game_at(index)->ladder->rung, NO_SEAT)) return true;
    return setting_player(id) != NO_SEAT && id == setting_of_player(setting_player(id), PLAYER_NAME);
}

static void export_ghost(const SaveData *saves, cJSON *ghosts, const char *name, const TourEvent *event)
{
    const Path path = ghost_path(saves, name, event);
    size_t size;
    uint8_t *bytes =
        ghost_result(path.text, event) < 0 ? NULL : file_read(path.text, LARGEST_IMPORT, &size, &(Error){0});
    if (!bytes) return;
    const size_t length = sodium_base64_encoded_len(size, sodium_base64_VARIANT_ORIGINAL);
    char *text = malloc(length);
    if (!text) abort();
    cJSON_AddStringToObject(json_branch(ghosts, name), event->id,
                            sodium_bin2base64(text, length, bytes, size, sodium_base64_VARIANT_ORIGINAL));
    free(text);
    free(bytes);
}

bool progress_file_export(SaveData *saves, Path *saved, Error *error)
{
    static const char NAME[] = "hardwood-progress.json";
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "hardwood", KIND);
    cJSON_AddNumberToObject(root, "version", PROGRESS_FILE_FORMAT);

    const Settings stored = settings_file_load(saves->folder, NULL); /* without this run's overrides */
    cJSON *settings = json_branch(root, "settings");
    for (SettingId id = 0; id < setting_count(); id++)
        if (is_carried(id)) cJSON_AddStringToObject(settings, setting_key(id).text, settings_text(&stored, id).text);
    scores_export(saves, root);
    cJSON *ghosts = json_branch(root, "ghosts"), *profile;
    cJSON_ArrayForEach (profile, cJSON_GetObjectItem(root, "profiles"))
        for (int index = 0; index < tour_get()->event_count; index++)
            export_ghost(saves, ghosts, profile->string, &tour_get()->events[index]);

    char *text = cJSON_Print(root);
    if (!text) abort();
    const bool exported = strlen(text) <= LARGEST_IMPORT
                              ? downloads_save(saves->folder, NAME, text, strlen(text), saved, error)
                              : error_set(error, "%s would go over the limit of %d KiB", NAME, LARGEST_IMPORT / 1024);
    cJSON_free(text);
    cJSON_Delete(root);
    return exported;
}

cJSON *progress_file_read(const char *path, Error *error)
{
    cJSON *root = json_read_object(path, LARGEST_IMPORT, error);
    int version;
    if (!root) return NULL;
    if (strcmp(json_text(root, "hardwood"), KIND) != 0)
        error_set(error, "%s is neither a Hardwood replay nor exported progress", path);
    else if (!json_read_count(cJSON_GetObjectItem(root, "version"), &version))
        error_set(error, "%s is damaged at '%.60s'", path, "version");
    else if (json_check_version(root, path, PROGRESS_FILE_FORMAT, error))
        return root;
    cJSON_Delete(root);
    return NULL;
}

typedef struct {
    SaveData *saves;
    const cJSON *root;
    const char *path;
    Gains *gains;
    Error *error;
} Import;

static bool is_damaged_at(const Import *import, const char *key)
{
    return error_set(import->error, "%s is damaged at '%.60s'", import->path, key);
}

/* Raises each rung. A name goes only to a player who has no name or profile here, and only if nobody else has it. */
static bool merge_settings(const Import *import, Settings *merged)
{
    Settings theirs = settings_defaults();
    for (SettingId id = 0; id < setting_count(); id++) {
        const cJSON *item = cJSON_GetObjectItem(cJSON_GetObjectItem(import->root, "settings"), setting_key(id).text);
        if (!item || !is_carried(id)) continue;
        if (!item->valuestring || !settings_parse(&theirs, id, item->valuestring, true, import->error))
            return is_damaged_at(import, item->string);
        import->gains->counts[GAIN_RUNGS] += max_int(settings_whole(&theirs, id) - settings_whole(merged, id), 0);
        merged->values[id] = max(merged->values[id], theirs.values[id]);
    }
    for (int player = 0; player < MAX_SEATS; player++) {
        const char *name = theirs.names[player].text;
        bool takes =
            !*merged->names[player].text && cJSON_HasObjectItem(cJSON_GetObjectItem(import->root, "profiles"), name) &&
            !cJSON_HasObjectItem(progress_profiles(&import->saves->progress), profile_name(merged, player).text);
        for (int other = 0; other < MAX_SEATS; other++)
            takes &= strcmp(merged->names[other].text, name) != 0;
        if (takes) merged->names[player] = theirs.names[player];
        import->gains->counts[GAIN_NAMES] += takes;
    }
    return true;
}

/* The replay reader wants a file, so the ghost is first written to a draft. */
static bool take_ghost(const Import *import, const char *name, const cJSON *ghost, bool only_checks)
{
    const TourEvent *event = tour_find(ghost->string);
    if (!event) return true; /* of another version's Tour */
    SaveData *saves = import->saves;
    const Path draft = file_draft_of(path_format("%s/ghost.hwr", saves->folder).text);
    const char *text = cJSON_IsString(ghost) ? ghost->valuestring : "";
    uint8_t *bytes = malloc(strlen(text) + 1);
    size_t size = 0;
    if (!bytes) abort();
    if (sodium_base642bin(bytes, strlen(text), text, strlen(text), NULL, &size, NULL, sodium_base64_VARIANT_ORIGINAL))
        size = 0;
    FILE *file = folder_make(saves->folder, import->error) ? file_create(draft.text, import->error) : NULL;
    bool taken = file && file_fill(file, bytes, size, draft.text, import->error);
    free(bytes);

    const int result = ghost_result(draft.text, event);
    if (taken && result < 0) taken = is_damaged_at(import, event->id);
    if (taken && !only_checks && result > max_int(ghost_result(ghost_path(saves, name, event).text, event), 0)) {
        ghost_keep(saves, name, event, draft.text);
        taken = ghost_result(ghost_path(saves, name, event).text, event) == result ||
                error_set(import->error, "cannot write %s: %s", saves->folder, strerror(errno));
        import->gains->counts[GAIN_GHOSTS] += taken;
    }
    remove(draft.text);
    return taken;
}

static bool take_ghosts(const Import *import, bool only_checks)
{
    const cJSON *ghosts = cJSON_GetObjectItem(import->root, "ghosts"), *profile, *ghost;
    if (!cJSON_IsObject(ghosts)) return is_damaged_at(import, "ghosts");
    cJSON_ArrayForEach (profile, ghosts) {
        if (!cJSON_IsObject(profile) ||
            !cJSON_HasObjectItem(cJSON_GetObjectItem(import->root, "profiles"), profile->string))
            return is_damaged_at(import, profile->string);
        cJSON_ArrayForEach (ghost, profile)
            if (!take_ghost(import, profile->string, ghost, only_checks)) return false;
    }
    return true;
}

bool progress_file_import(SaveData *saves, const cJSON *root, const char *path, Gains *gains, Error *error)
{
    const Import import = {saves, root, path, gains, error};
    const Settings stored = settings_file_load(saves->folder, NULL);
    Settings merged = stored;
    *gains = (Gains){{0}};
    progress_load(&saves->progress);
    if (!scores_check(root, path, error) || !merge_settings(&import, &merged) || !take_ghosts(&import, true) ||
        !settings_file_save(saves->folder, &stored, &merged, &saves->warnings, error))
        return false;
    for (SettingId id = 0; id < setting_count(); id++)
        if (!settings_agree(&stored, &merged, id)) settings_copy(&saves->settings, &merged, id);
    return scores_import(saves, root, gains, error) && take_ghosts(&import, false);
}
