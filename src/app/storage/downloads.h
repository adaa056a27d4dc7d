/* Where files are saved for the player to take elsewhere, and looked for when one is to be opened. */
#pragma once

#include "engine/platform/files.h"

enum { LARGEST_IMPORT = 64 << 20 }; /* bytes; cmake/browser/files.js has the same */

/* The user's Downloads; but a game that has been given another data folder keeps to that, and uses its downloads/. */
Path downloads_folder(const char *data_folder);

/* Never replaces a file: a name that is taken gains " (2)". `saved` is the path, or in a browser the name. */
bool downloads_save(const char *data_folder, const char *name, const void *bytes, size_t size, Path *saved,
                    Error *error);
