/* Plays every game with computer players, by its usual rules and then by others, and compares the hashes with
 * golden_hashes.h. With --print, writes that file's text instead. It uses no test library, so that a bare cross
 * compiler can build it. */
#include "portable/golden_hashes.h"
#include "sports/interim.h"
#include "support/test_match.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const int LONGEST_TICKS = TICKS(400), ENDLESS_TICKS = TICKS(60);

/* Folds in the state of every second, so that a difference shows even if the match recovers from it. */
static uint64_t match_checksum(Setup setup)
{
    static TestMatch test_match;
    const int ticks = setup_ending(&setup) == ENDS_NEVER ? ENDLESS_TICKS : LONGEST_TICKS;
    Hash hash = hash_start();
    test_match_start_from(&test_match, &setup, SAMPLE_CASTS[setup.game].levels);
    while (test_match.game.match.phase != PHASE_OVER && test_match.game.match.tick < ticks) {
        test_match_ticks(&test_match, TICKS_PER_SECOND);
        hash_bits(&hash, game_hash(&test_match.game));
    }
    return hash.value;
}

static void print_row(GameId kind, uint64_t usual, uint64_t other)
{
    const Rules *rules = game_rules(kind);
    printf("    {0x%016" PRIx64 ", 0x%016" PRIx64 "}, /* %s %s */\n", usual, other,
           game_mode_name(game_mode(rules->id)), rules->name);
}

int main(int argc, char **argv)
{
    const bool printing = argc == 2 && strcmp(argv[1], "--print") == 0;
    if (printing) {
        printf("/* Written by the target `golden_hashes`. CMakeLists.txt says when to renew it. */\n#pragma once\n\n"
               "#include <stdint.h>\n\nenum { GOLDEN_RULES_VERSION = %d };\n\n"
               "/* By the usual rules, and by others. */\nstatic const uint64_t GOLDEN_HASHES[][2] = {\n",
               RULES_VERSION);
    } else if ((int)GOLDEN_RULES_VERSION != (int)RULES_VERSION || COUNT_OF(GOLDEN_HASHES) != GAME_COUNT) {
        printf("The golden hashes are not those of rules version %d and its games.\n", RULES_VERSION);
        return 1;
    }

    bool hold = true;
    for (GameId kind = 0; kind < GAME_COUNT; kind++) {
        const uint64_t usual = match_checksum(test_match_setup(SAMPLE_CASTS[kind], 1));
        const uint64_t other = match_checksum(test_match_other_setup(SAMPLE_CASTS[kind], 2));
        const bool differs = !printing && (usual != GOLDEN_HASHES[kind][0] || other != GOLDEN_HASHES[kind][1]);
        if (printing || differs) print_row(kind, usual, other);
        if (differs) hold = false;
    }
    if (printing) printf("};\n");
    if (!hold) printf("Those are not the golden hashes. If that is meant, see tests/portable/CMakeLists.txt.\n");
    return !hold;
}
