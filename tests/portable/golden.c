/* Plays every game with computer players, with the default settings and then with others, and compares the hashes with
 * golden_hashes.h. With --print, writes that file's text instead. It uses no test library, so that a bare cross
 * compiler can build it. */
#include "portable/golden_hashes.h"
#include "support/test_match.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const int LONGEST_TICKS = TICKS(400), ENDLESS_TICKS = TICKS(60);

/* Folds in the state of every second, so that a difference shows even if the match recovers from it. */
static uint64_t match_checksum(Setup setup)
{
    static TestMatch sim;
    const int ticks = setup_ending(&setup) == ENDS_NEVER ? ENDLESS_TICKS : LONGEST_TICKS;
    Hash hash = hash_start();
    test_match_start_from(&sim, &setup, sample_line_up(setup.game).levels);
    while (sim.game.match.phase != PHASE_OVER && sim.game.match.tick < ticks) {
        test_match_ticks(&sim, TICKS_PER_SECOND);
        hash_bits(&hash, game_hash(&sim.game));
    }
    return hash.value;
}

static void print_row(GameId kind, uint64_t standard, uint64_t other)
{
    const Rules *rules = game_rules(kind);
    printf("    {0x%016" PRIx64 ", 0x%016" PRIx64 "}, /* %s %s */\n", standard, other, game_sport(kind)->name,
           rules->name);
}

int main(int argc, char **argv)
{
    const bool printing = argc == 2 && strcmp(argv[1], "--print") == 0;
    if (printing) {
        printf("/* Written by the target `golden_hashes`. CMakeLists.txt says when to renew it. */\n#pragma once\n\n"
               "#include <stdint.h>\n\nenum { GOLDEN_RULES_VERSION = %d };\n\n"
               "/* With the default settings, and with others. */\nstatic const uint64_t GOLDEN_HASHES[][2] = {\n",
               RULES_VERSION);
    } else if ((int)GOLDEN_RULES_VERSION != (int)RULES_VERSION || COUNT_OF(GOLDEN_HASHES) != game_count()) {
        printf("The golden hashes are not those of rules version %d and its games.\n", RULES_VERSION);
        return 1;
    }

    bool hold = true;
    FOR_EACH_GAME (kind) {
        const uint64_t standard = match_checksum(test_match_setup(sample_line_up(kind), 1));
        const uint64_t other = match_checksum(test_match_other_setup(sample_line_up(kind), 2));
        const bool differs = !printing && (standard != GOLDEN_HASHES[game_index(kind)][0] ||
                                           other != GOLDEN_HASHES[game_index(kind)][1]);
        if (printing || differs) print_row(kind, standard, other);
        if (differs) hold = false;
    }
    if (printing) printf("};\n");
    if (!hold) printf("Those are not the golden hashes. If that is meant, see tests/portable/CMakeLists.txt.\n");
    return !hold;
}
