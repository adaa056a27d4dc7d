/* settings.json. The setting a.b is {"a": {"b": ...}} there, beside a "version" of the format. */
#pragma once

#include "app/storage/json_file.h"
#include "app/storage/settings.h"

#include <stdio.h>

enum { SETTINGS_FORMAT = 1 };

/* Reads the file in `folder`, and never writes. Whatever is missing or bad takes its default value. */
Settings settings_file_load(const char *folder, Warnings *warnings);

/* Writes only the keys that differ, so that an override, or a change by another copy of the game, is left as it is. */
bool settings_file_save(const char *folder, const Settings *before, const Settings *after, Warnings *warnings,
                        Error *error);

void settings_print(const Settings *settings, FILE *file);
