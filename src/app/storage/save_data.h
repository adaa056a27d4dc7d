/* What the player has saved, as it stands while the game runs. Each change to it is written at once. */
#pragma once

#include "app/storage/records.h"
#include "app/storage/settings.h"

typedef struct {
    const char *folder; /* empty if there is no home */
    Settings settings;
    RecordBook records;
    Warnings warnings;
    bool told_of_failed_save;
} SaveData;

void save_data_change(SaveData *saves, const Settings *changed);
void save_data_set(SaveData *saves, SettingId id, double value);

/* Binds a key or a button. If another action has it, the two are swapped, and that one is returned. */
SettingId save_data_bind(SaveData *saves, SettingId id, int key_or_part);

/* Puts back the defaults of the settings that are marked, and of any key that would then clash. */
void save_data_restore(SaveData *saves, const bool marked[MAX_SETTINGS]);

/* Warns the first time. */
void save_data_report_failure(SaveData *saves, const Error *error);
