#include "app/storage/save_data.h"

#include "app/storage/settings_file.h"

void save_data_report_failure(SaveData *saves, const Error *error)
{
    if (!saves->told_of_failed_save) warn_player(&saves->warnings, "%s; playing on without saving", error->text);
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
