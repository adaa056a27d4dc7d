/* settings.json. The setting a.b is {"a": {"b": ...}} there, beside a "version" of the format. */
#pragma once

#include "app/settings.h"

#include <stdio.h>

enum { SETTINGS_FORMAT = 1, SETTINGS_SIZE_LIMIT = 1 << 20 };

/* Reads the file in `folder`, and never writes. Whatever is missing or bad takes its usual value, and `complain` is
 * called once for each fault. */
Settings settings_file_load(const char *folder, void (*complain)(const Error *error));

/* Changes one key and keeps the rest of the file, known or not. A file that cannot be parsed is first set aside under
 * another name, which `complain` is told. */
bool settings_file_save(const char *folder, SettingId id, int value, void (*complain)(const Error *error),
                        Error *error);

void settings_print(const Settings *settings, FILE *file);
