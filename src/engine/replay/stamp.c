#include "engine/replay/stamp.h"

#include "engine/replay/chunk.h"

#include <stdlib.h>

static const uint32_t TAG_STAMP = 'S' | 'T' << 8 | 'M' << 16 | 'P' << 24;

void stamp_write(FILE *file, uint64_t stamp)
{
    uint8_t bytes[sizeof stamp];
    Wire wire = wire_writing(bytes, sizeof bytes);
    wire_fixed(&wire, stamp, sizeof stamp);
    chunk_write(file, (Tag)TAG_STAMP, &wire);
}

bool stamp_read(const char *path, uint64_t *stamp)
{
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    ChunkReader *reader = calloc(1, sizeof *reader);
    if (!reader) abort();
    Error error;
    bool found = false;
    if (chunk_begin(reader, file, path, &error))
        while (!found && chunk_read(reader, &error) == READ_ONE && reader->tag != TAG_VIEW)
            found = reader->tag == TAG_STAMP;
    if (found) *stamp = wire_fixed(&reader->wire, 0, sizeof *stamp);
    free(reader);
    fclose(file);
    return found;
}
