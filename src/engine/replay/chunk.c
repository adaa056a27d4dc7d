#include "engine/replay/chunk.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

/* As in PNG's signature, the last four bytes detect a copy that has converted the line endings. */
const uint8_t REPLAY_SIGNATURE[SIGNATURE_SIZE] = {0x89, 'H', 'W', 'R', '\r', '\n', 0x1a, '\n'};

/* 32-bit FNV-1a. */
static uint32_t checksum(const uint8_t *bytes, size_t size)
{
    uint32_t sum = 0x811c9dc5;
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ bytes[i]) * 0x01000193;
    return sum;
}

/* The header has a checksum of its own, so that a damaged size is not taken for a file cut short. */
void chunk_make_header(uint8_t header[CHUNK_HEADER_SIZE], uint32_t tag, const uint8_t *bytes, size_t size)
{
    assert(size <= UINT32_MAX);
    Wire wire = wire_writing(header, CHUNK_HEADER_SIZE);
    wire_fixed(&wire, tag, 4);
    wire_fixed(&wire, size, 4);
    wire_fixed(&wire, checksum(bytes, size), 4);
    wire_fixed(&wire, checksum(header, wire.used), 4);
}

void chunk_write(FILE *file, Tag tag, const Wire *wire)
{
    assert(!wire->failed);
    uint8_t header[CHUNK_HEADER_SIZE];
    chunk_make_header(header, tag, wire->target, wire->used);
    fwrite(header, 1, sizeof header, file);
    fwrite(wire->target, 1, wire->used, file);
}

static ReadResult end_or_error(const ChunkReader *reader, Error *error)
{
    if (!ferror(reader->file)) return READ_ENDED;
    error_set(error, "cannot read %s: %s", reader->path, strerror(errno));
    return READ_FAILED;
}

bool chunk_begin(ChunkReader *reader, FILE *file, const char *path, Error *error)
{
    reader->file = file;
    reader->path = path;
    uint8_t signature[SIGNATURE_SIZE];
    if (fseek(file, 0, SEEK_SET) != 0) return error_set(error, "cannot seek in %s: %s", path, strerror(errno));
    if (fread(signature, sizeof signature, 1, file) == 1 && memcmp(signature, REPLAY_SIGNATURE, sizeof signature) == 0)
        return true;
    return end_or_error(reader, error) == READ_ENDED && error_set(error, "%s is not a Hardwood replay", path);
}

bool chunk_is_valid(const ChunkReader *reader, Error *error)
{
    return !reader->wire.failed || error_set(error, "%s is damaged: the chunk at byte %ld holds something impossible",
                                             reader->path, reader->offset);
}

/* After a power cut, a file can have its full length and zeros in place of what was last written. */
static ReadResult fails_checksum(const ChunkReader *reader, uint8_t last_byte, Error *error)
{
    int next = last_byte;
    for (int count = 0; next == 0 && count < LARGEST_CHUNK; count++)
        next = fgetc(reader->file);
    if (next == EOF) return end_or_error(reader, error);
    error_set(error, "%s is damaged: the chunk at byte %ld fails its checksum", reader->path, reader->offset);
    return READ_FAILED;
}

ReadResult chunk_read(ChunkReader *reader, Error *error)
{
    uint8_t header[CHUNK_HEADER_SIZE];
    reader->offset = ftell(reader->file);
    if (fread(header, sizeof header, 1, reader->file) != 1) return end_or_error(reader, error);
    Wire wire = wire_reading(header, sizeof header);
    reader->tag = (uint32_t)wire_fixed(&wire, 0, 4);
    const uint64_t size = wire_fixed(&wire, 0, 4), sum = wire_fixed(&wire, 0, 4);
    if (size > LARGEST_CHUNK) {
        error_set(error, "%s is damaged: the chunk at byte %ld claims to be over the limit of 256 KiB", reader->path,
                  reader->offset);
        return READ_FAILED;
    }
    if (wire_fixed(&wire, 0, 4) != checksum(header, sizeof header - 4))
        return fails_checksum(reader, header[sizeof header - 1], error);

    if (fread(reader->bytes, 1, (size_t)size, reader->file) != size) return end_or_error(reader, error);
    reader->wire = wire_reading(reader->bytes, (size_t)size);
    if (sum == checksum(reader->bytes, (size_t)size)) return READ_ONE;
    return fails_checksum(reader, size > 0 && reader->tag != TAG_END ? reader->bytes[size - 1] : 1, error);
}

ReadResult chunk_find(ChunkReader *reader, Tag tag, Error *error)
{
    ReadResult result;
    do
        result = chunk_read(reader, error);
    while (result == READ_ONE && reader->tag != tag);
    return result;
}
