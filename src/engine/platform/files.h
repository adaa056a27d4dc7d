/* The player's files. */
#pragma once

#include "engine/base/error.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

typedef struct {
    char text[4096];
} Path;

/* A path that is too long comes back empty, and so cannot be opened. */
PRINTF_LIKE(1) Path path_format(const char *format, ...);

/* What follows the last separator, and what comes before it, which is "." if there is none. */
const char *path_name(const char *path);
Path path_folder(const char *path);

/* From the last dot of its name on, or else its end. */
const char *path_extension(const char *path);

/* Sets errno if not. */
bool file_exists(const char *path);

/* Fails for a file that is marked read-only, even for an administrator, or that cannot be read and written. One that
 * does not exist passes. */
bool file_may_change(const char *path, Error *error);

/* Each returns memory for the caller to free, or NULL. The second is a string, with no byte-order mark. */
void *file_read(const char *path, size_t limit, size_t *size, Error *error);
char *file_read_text(const char *path, size_t limit, Error *error);

/* Opens a file to be written from its start, or returns NULL. */
FILE *file_create(const char *path, Error *error);

/* Closes it, and fails unless all was `written`. */
bool file_finish(FILE *file, bool written, const char *path, Error *error);

/* Writes all of a file that has just been made, and closes it. It is deleted if that fails. */
bool file_fill(FILE *file, const void *bytes, size_t size, const char *path, Error *error);

/* A name beside it that no other copy of the game will use. */
Path file_draft_of(const char *path);

/* Writes a draft and then renames it, so that a full disk or a crash leaves the old file whole. A link stays a link,
 * and the mode is kept. */
bool file_replace(const char *path, const char *text, Error *error);

/* Deletes the drafts of a file that a crash left. No other copy of the game may be saving it. */
void file_clear_drafts(const char *path);

/* Renames a file, or the one that a link leads to, to the first of PATH.bad, PATH.bad2, ... that is free. */
bool file_set_aside(const char *path, Path *moved_to, Error *error);

/* `pixels` are RGB, from the top row down. */
bool file_write_png(const char *path, int width, int height, const uint8_t *pixels, Error *error);

/* Makes a folder and any that it lies in. */
bool folder_make(const char *path, Error *error);

/* Visits each plain file, with the time that it was last written. A folder that cannot be read has none. */
void folder_list(const char *path, void (*visit)(void *context, const char *name, time_t written), void *context);
