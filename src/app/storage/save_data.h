/* What the player has saved, as it stands while the game runs. Each change to it is written at once. */
#pragma once

#include "app/storage/progress.h"
#include "app/storage/records.h"
#include "app/storage/settings.h"

#include <stdio.h>

typedef struct {
    const char *folder; /* empty if there is no home */
    Settings settings;
    RecordBook records;
    Progress progress;
    Warnings warnings;
    bool told_of_failed_save;
} SaveData;

void save_data_change(SaveData *saves, const Settings *changed);
void save_data_set(SaveData *saves, SettingId id, double value);

/* Binds a key or a button. If another action has it, the two are swapped, and that one is returned. */
SettingId save_data_bind(SaveData *saves, SettingId id, int key_or_part);

/* Puts back the defaults of the settings that are marked, and of any key that would then clash. */
void save_data_restore(SaveData *saves, const bool marked[MAX_SETTINGS]);

/* Saves what has been noted in `progress`. */
void save_data_save_progress(SaveData *saves);

/* Moves a profile, and the records that were set as `from_holder`, to a new name. With `to` NULL the profile is
 * deleted. */
void save_data_rename(SaveData *saves, const char *from, const char *from_holder, const char *to);

/* The most stars of any profile, which open rewards for everyone here. */
int save_data_most_stars(const SaveData *saves);

/* Whether menus offer this value of a setting. */
bool save_data_has_unlocked(const SaveData *saves, SettingId id, int value);

/* Prints the records, the progress, the waiting cups and each ladder's rung, as one JSON object. */
void save_data_print(const char *folder, const Settings *settings, FILE *file);

/* Warns the first time. */
void save_data_report_failure(SaveData *saves, const Error *error);
