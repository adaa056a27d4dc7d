#include "app/storage/save_data.h"

#include "app/storage/data_folder.h"
#include "app/storage/settings_file.h"

void save_data_report_failure(SaveData *saves, const Error *error)
{
    if (!saves->told_of_failed_save) warn_player_of(&saves->warnings, error, "playing on without saving");
    saves->told_of_failed_save = true;
}

void save_data_change(SaveData *saves, const Settings *changed)
{
    Error error;
    if (!settings_file_save(saves->folder, &saves->settings, changed, &saves->warnings, &error))
        save_data_report_failure(saves, &error);
    saves->settings = *changed;
}

void save_data_set(SaveData *saves, SettingId id, double value)
{
    Settings changed = saves->settings;
    changed.values[id] = value;
    save_data_change(saves, &changed);
}

SettingId save_data_bind(SaveData *saves, SettingId id, int key_or_part)
{
    Settings changed = saves->settings;
    changed.values[id] = key_or_part;
    const SettingId other = settings_find_clash(&changed, id);
    if (other != NO_SETTING) changed.values[other] = saves->settings.values[id];
    save_data_change(saves, &changed);
    return other;
}

void save_data_restore(SaveData *saves, const bool marked[MAX_SETTINGS])
{
    const Settings defaults = settings_defaults();
    Settings changed = saves->settings;
    for (SettingId id = 0; id < setting_count(); id++)
        if (marked[id]) settings_copy(&changed, &defaults, id);

    /* No two default keys clash, so this ends. */
    for (bool restored = true; restored;) {
        restored = false;
        for (SettingId id = 0; id < setting_count(); id++) {
            if (settings_agree(&changed, &defaults, id) || settings_find_clash(&changed, id) == NO_SETTING) continue;
            settings_copy(&changed, &defaults, id);
            restored = true;
        }
    }
    save_data_change(saves, &changed);
}

void save_data_save_progress(SaveData *saves)
{
    Error error;
    if (!progress_save(&saves->progress, &error)) save_data_report_failure(saves, &error);
}

void save_data_rename(SaveData *saves, const char *from, const char *from_holder, const char *to)
{
    Error error;
    if (!progress_rename(&saves->progress, from, to, &error) ||
        (to && !records_rename(saves->folder, from_holder, to, &saves->warnings, &error)))
        warnings_add(&saves->warnings, &error);
    saves->records = records_read(saves->folder, NULL, &saves->warnings);
}

int save_data_most_stars(const SaveData *saves)
{
    int most = 0;
    const cJSON *profile, *profiles = progress_profiles(&saves->progress);
    cJSON_ArrayForEach (profile, profiles)
        most = max_int(most, progress_sum(&saves->progress, profile->string, GROUP_STARS));
    return most;
}

bool save_data_has_unlocked(const SaveData *saves, SettingId id, int value)
{
    const int *unlocks = setting_info(id)->unlocks;
    return !unlocks || settings_whole(&saves->settings, SETTING_UNLOCK_ALL) ||
           save_data_most_stars(saves) >= unlocks[value];
}

void save_data_print(const char *folder, const Settings *settings, FILE *file)
{
    static const struct {
        const char *key;
        DataFile file;
    } PARTS[] = {{"records", DATA_RECORDS}, {"progress", DATA_PROGRESS}, {"cups", DATA_CUPS}};
    cJSON *root = cJSON_CreateObject(), *rungs = cJSON_AddObjectToObject(root, "rungs");
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        cJSON *part = json_file_read((JsonFile){folder, DATA_FILES[PARTS[i].file], INT32_MAX}, &(Warnings){.count = 0});
        cJSON_AddItemToObject(root, PARTS[i].key, part ? part : cJSON_CreateNull());
    }
    for (int index = 0; index < game_count(); index++) {
        const Ladder *ladder = game_at(index)->ladder;
        if (!ladder) continue;
        const SettingId id = setting_of_sport(ladder->rung, NO_SEAT);
        cJSON_AddNumberToObject(rungs, setting_key(id).text, settings->values[id]);
    }
    char *text = json_print(root);
    fprintf(file, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(root);
}
