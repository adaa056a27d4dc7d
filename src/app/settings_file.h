/* settings.json. The setting a.b is {"a": {"b": ...}} there, beside a "version" of the format. */
#pragma once

#include "app/json_file.h"
#include "app/settings.h"

#include <stdio.h>

enum { SETTINGS_FORMAT = 1 };

/* Reads the file in `folder`, and never writes. Whatever is missing or bad takes its usual value, and `complain` is
 * called once for each fault. */
Settings settings_file_load(const char *folder, Complaint *complain);

/* Changes one key, as json_file_edit does. */
bool settings_file_save(const char *folder, SettingId id, double value, Complaint *complain, Error *error);

void settings_print(const Settings *settings, FILE *file);
