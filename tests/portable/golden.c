/* Plays one computer match of each mode, and compares the final hashes with golden_hashes.h. With --print, writes that
 * file's text instead. It uses no test library, so that a bare cross compiler can build it. */
#include "portable/golden_hashes.h"
#include "support/bout.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const Cast CASTS[MODE_COUNT] = {
    [MODE_SHOOTOUT] = {GAME_ARCADE, 4, {LEVEL_NOVICE, LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD}, .ball_count = 1},
    [MODE_SQUASH] = {GAME_SQUASH_MATCH, 2, {LEVEL_NOVICE, LEVEL_NORMAL}, .ball_count = 1},
    [MODE_PONG] = {GAME_VERSUS, 4, {LEVEL_NOVICE, LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD}, .ball_count = 3},
    [MODE_CAVEMAN] = {GAME_CAVEMAN, 4, {LEVEL_NOVICE, LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY}, .ball_count = 1},
};

static uint64_t final_hash(Mode mode)
{
    static Bout bout;
    bout_start(&bout, CASTS[mode], 1);
    bout_until(&bout, EVENT_FINISH, 1800);
    return game_hash(&bout.game);
}

static void print_header(void)
{
    printf("/* Written by the target `golden_hashes`. CMakeLists.txt says when to renew it. */\n#pragma once\n\n"
           "#include <stdint.h>\n\nenum { GOLDEN_RULES_VERSION = %d };\n\nstatic const uint64_t GOLDEN_HASHES[] = {\n",
           RULES_VERSION);
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        printf("    0x%016" PRIx64 ", /* %s */\n", final_hash(mode), game_mode_name(mode));
    printf("};\n");
}

static bool hashes_hold(void)
{
    if ((int)GOLDEN_RULES_VERSION != (int)RULES_VERSION || COUNT_OF(GOLDEN_HASHES) != MODE_COUNT) {
        printf("the golden hashes are not those of rules version %d and its modes\n", RULES_VERSION);
        return false;
    }
    bool hold = true;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const uint64_t hash = final_hash(mode);
        if (hash == GOLDEN_HASHES[mode]) continue;
        printf("%s ends with %016" PRIx64 ", not %016" PRIx64 "\n", game_mode_name(mode), hash, GOLDEN_HASHES[mode]);
        hold = false;
    }
    return hold;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--print") == 0) {
        print_header();
        return 0;
    }
    if (hashes_hold()) return 0;
    printf("If the rules were meant to change, see tests/portable/CMakeLists.txt.\n");
    return 1;
}
