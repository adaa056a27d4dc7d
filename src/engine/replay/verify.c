#include "engine/replay/verify.h"

/* Returns whether the hash at the block's end is the game's. */
static bool run_block(Wire *wire, Game *game)
{
    Input inputs[MAX_SEATS] = {{0}};
    Events events;
    for (int tick = 0; wire->size - wire->used > sizeof(uint64_t) && !wire->failed; tick++) {
        wire_require(wire, tick < TICKS_A_BLOCK);
        for (int seat = 0; seat < game->match.setup.seat_count; seat++)
            wire_input(wire, &inputs[seat], inputs[seat]);
        game_step(game, inputs, &events);
    }
    return wire_fixed(wire, 0, sizeof(uint64_t)) == game_hash(game);
}

bool replay_verify(Replay *replay, int *ticks, uint64_t *hash, Error *error)
{
    if (replay->match_info.rules_version != RULES_VERSION)
        return error_set(error,
                         "%s was played under rules version %d, and this game has version %d, so it can be "
                         "watched but not verified",
                         replay->path.text, replay->match_info.rules_version, RULES_VERSION);

    ChunkReader *reader = &replay->reader;
    fseek(reader->file, SIGNATURE_SIZE, SEEK_SET);
    ReadResult result = chunk_find(reader, TAG_SETUP, error);
    if (result != READ_ONE)
        return result == READ_ENDED &&
               error_set(error, "%s has no settings that this version can read, so it can be watched but not verified",
                         replay->path.text);
    Setup setup = {.seed = 0};
    wire_setup(&reader->wire, &setup);
    Game game;
    game_start(&game, &setup);

    bool agrees = true;
    while (agrees && !reader->wire.failed && (result = chunk_find(reader, TAG_INPUTS, error)) == READ_ONE)
        agrees = run_block(&reader->wire, &game);
    if (result == READ_FAILED || !chunk_is_valid(reader, error)) return false;

    *ticks = game.match.tick;
    *hash = game_hash(&game);
    if (agrees && (!replay->whole || (*ticks == replay->length && *hash == replay->hash))) return true;
    return error_set(error, "%s does not verify: by %.2f s its inputs give a different match", replay->path.text,
                     *ticks * TICK_SECONDS);
}
