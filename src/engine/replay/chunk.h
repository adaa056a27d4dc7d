/* A replay's container format: a signature, then tagged and checksummed chunks of up to LARGEST_CHUNK bytes. The caller
 * owns the FILE. docs/replays.md has the format. */
#pragma once

#include "engine/base/error.h"
#include "engine/base/wire.h"

#include <stdio.h>

enum { REPLAY_FORMAT = 1, LARGEST_CHUNK = 256 * 1024, CHUNK_HEADER_SIZE = 16, SIGNATURE_SIZE = 8 };

extern const uint8_t REPLAY_SIGNATURE[SIGNATURE_SIZE];

/* Four-character codes. */
typedef enum {
    TAG_HEAD = 'H' | 'E' << 8 | 'A' << 16 | 'D' << 24,
    TAG_SETUP = 'O' | 'P' << 8 | 'T' << 16 | 'S' << 24,
    TAG_VIEW = 'V' | 'I' << 8 | 'E' << 16 | 'W' << 24,
    TAG_INPUTS = 'I' | 'N' << 8 | 'P' << 16 | 'U' << 24,
    TAG_END = 'E' | 'N' << 8 | 'D' << 16 | ' ' << 24,
} Tag;

void chunk_make_header(uint8_t header[CHUNK_HEADER_SIZE], uint32_t tag, const uint8_t *bytes, size_t size);

/* Writes the wire's bytes as one chunk. The wire must not have failed. */
void chunk_write(FILE *file, Tag tag, const Wire *wire);

typedef struct {
    FILE *file;
    const char *path;
    long offset; /* the current chunk's, in the file */
    uint32_t tag;
    Wire wire; /* over its contents */
    uint8_t bytes[LARGEST_CHUNK];
} ChunkReader;

/* READ_ENDED is the end of the file, whether between chunks or in the middle of one. */
typedef enum { READ_ONE, READ_ENDED, READ_FAILED } ReadResult;

/* Goes to the first chunk. Both `file` and `path` are borrowed. */
bool chunk_begin(ChunkReader *reader, FILE *file, const char *path, Error *error);

ReadResult chunk_read(ChunkReader *reader, Error *error);

/* Skips chunks with other tags. */
ReadResult chunk_find(ChunkReader *reader, Tag tag, Error *error);

/* Whether all that was read from the current chunk was in range. If not, it sets the error. */
bool chunk_is_valid(const ChunkReader *reader, Error *error);
