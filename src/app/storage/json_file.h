/* The player's JSON files. Each is an object with a "version" of its format, and is changed in place, so that whatever
 * this version does not understand is kept. */
#pragma once

#include "app/storage/json_tree.h"
#include "engine/platform/files.h"

enum { JSON_SIZE_LIMIT = 1 << 20 };

typedef struct {
    const char *folder; /* empty if there is no home */
    const char *name;
    int version;
} JsonFile;

Path json_file_path(JsonFile file);

/* For any file that holds an object, or is blank. Returns NULL on failure. */
cJSON *json_read_object(const char *path, size_t limit, Error *error);

/* Passes an object that gives no version. */
bool json_check_version(const cJSON *root, const char *path, int newest, Error *error);

/* Never writes. A file that is missing or blank is an empty object, and one that cannot be parsed is NULL. That, and a
 * newer format, are warned of. */
cJSON *json_file_read(JsonFile file, Warnings *warnings);

/* Reads the file, has `edit` change it, and replaces it, with other copies of the game locked out meanwhile. A file
 * that cannot be parsed is first set aside under another name, with a warning. One that is read-only or of a newer
 * format is an error. */
bool json_file_edit(JsonFile file, void (*edit)(cJSON *root, const void *context), const void *context,
                    Warnings *warnings, Error *error);
