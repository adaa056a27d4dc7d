/* The player's JSON files. Each is an object with a "version" of its format, and is changed in place, so that keys
 * which this version does not know are kept. */
#pragma once

#include "base/error.h"

#include <cJSON.h>

enum { JSON_SIZE_LIMIT = 1 << 20 };

typedef struct {
    const char *folder; /* empty if there is no home */
    const char *name;
    int version;
} JsonFile;

/* Never writes. A file that is missing or blank is an empty object, and one that cannot be parsed is NULL. */
cJSON *json_file_read(JsonFile file, Error *error);

/* Reads the file, has `edit` change it, and replaces it, with other copies of the game locked out meanwhile. A file
 * that cannot be parsed is first set aside under another name, with a complaint. */
bool json_file_edit(JsonFile file, void (*edit)(cJSON *root, const void *context), const void *context,
                    Complaints *complaints, Error *error);

/* Adds or replaces a member, and returns it. */
cJSON *json_put(cJSON *object, const char *name, cJSON *item);

/* A member that is an object, made if need be. */
cJSON *json_branch(cJSON *object, const char *name);
