/* Tells whether two names mean one file, through links and any spelling, even if it has yet to be made. */
#pragma once

#include "engine/platform/system.h"

typedef struct {
    FileId id; /* of the file, or of the nearest folder above it that exists */
    Path rest; /* from that folder down */
} FileIdentity;

FileIdentity file_identity(const char *path);
FileIdentity file_identity_of_stream(FILE *stream);

/* A terminal or a device such as /dev/null is never the same as anything, because it can be shared. */
bool file_is_same(FileIdentity first, FileIdentity second);
