/* All of a player's progress as one JSON file, to move it between machines. docs/platforms.md gives the format. */
#pragma once

#include "app/storage/scores.h"

enum { PROGRESS_FILE_FORMAT = 1 };

/* Saves it among the downloads. */
bool progress_file_export(SaveData *saves, Path *saved, Error *error);

/* Returns it for cJSON_Delete, or NULL for a file of another kind or a newer format. */
cJSON *progress_file_read(const char *path, Error *error);

/* Takes nothing from a file that is damaged anywhere. Nothing that is here is lowered or lost, even if a save fails
 * part of the way. `path` is for the error. */
bool progress_file_import(SaveData *saves, const cJSON *root, const char *path, Gains *gains, Error *error);
