/* The input is a replay file. Its checksums are made right first, or little would get past them. */
#include "app/audience.h"
#include "engine/replay/verify.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void fix_checksums(uint8_t *bytes, size_t size)
{
    for (size_t place = SIGNATURE_SIZE; place + CHUNK_HEADER_SIZE <= size;) {
        Wire wire = wire_reading(bytes + place, CHUNK_HEADER_SIZE);
        const uint64_t tag = wire_fixed(&wire, 0, 4), length = wire_fixed(&wire, 0, 4);
        if (length > size - place - CHUNK_HEADER_SIZE) return;
        chunk_make_header(bytes + place, (uint32_t)tag, bytes + place + CHUNK_HEADER_SIZE, length);
        place += CHUNK_HEADER_SIZE + length;
    }
}

static void watch(Replay *replay)
{
    Error error;
    audience_reset();
    while (replay->tick < replay->length && replay_step(replay, &error))
        audience_watch(&replay->frame, &replay->events, replay->tick % 61 == 1 ? replay->tick : -1);
    int ticks;
    uint64_t hash;
    replay_verify(replay, &ticks, &hash, &error);
    replay_rewind(replay, replay->length / 2, &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0) return 0;
    uint8_t *bytes = malloc(size);
    if (!bytes) abort();
    memcpy(bytes, data, size);
    fix_checksums(bytes, size);
    Error error;
    Replay *replay = replay_open(fmemopen(bytes, size, "rb"), "fuzz", &error);
    if (replay) watch(replay);
    replay_close(replay);
    free(bytes);
    return 0;
}
