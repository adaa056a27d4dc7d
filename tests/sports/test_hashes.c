/* A game's hash covers all of its state, and nothing else. Only gcc can say which bytes of a struct are padding. */
#include "sports/caveman/rules/match.h"
#include "sports/pong/rules/table.h"
#include "sports/pong/rules/tunnel.h"
#include "sports/shootout/rules/arcade.h"
#include "sports/shootout/rules/classic.h"
#include "sports/shootout/rules/contest.h"
#include "sports/shootout/rules/horse.h"
#include "sports/shootout/rules/practice.h"
#include "sports/squash/rules/open.h"
#include "sports/squash/rules/singles.h"
#include "support/expect.h"

#include <string.h>

#if __has_builtin(__builtin_clear_padding)
#define CLEAR_PADDING(object) __builtin_clear_padding(object)
#else
#define CLEAR_PADDING(object) ((void)(object), skip())
#endif

/* By way of a union, outside which gcc 12 clears the wrong bytes of a long array. */
#define MARK_FIELDS(object)                 \
    do {                                    \
        union {                             \
            __typeof__(*(object)) only;     \
        } copy;                             \
        memset(&copy, 0xff, sizeof copy);   \
        CLEAR_PADDING(&copy);               \
        memcpy(object, &copy, sizeof copy); \
    } while (0)

static TestMatch sim;

/* Sets the bytes that hold a game's state, and clears those of padding, of the Setup and of unused storage. */
static void mark_state(Game *marks, GameId kind)
{
    memset(marks, 0, sizeof *marks);
    MARK_FIELDS(&marks->match);
    memset(&marks->match.setup, 0, sizeof marks->match.setup);
    switch (kind) {
    case GAME_ARCADE: MARK_FIELDS(arcade_state(marks)); break;
    case GAME_CONTEST: MARK_FIELDS(contest_state(marks)); break;
    case GAME_HORSE: MARK_FIELDS(horse_state(marks)); break;
    case GAME_CLASSIC: MARK_FIELDS(classic_state(marks)); break;
    case GAME_PRACTICE: MARK_FIELDS(practice_state(marks)); break;
    case GAME_SQUASH_MATCH: MARK_FIELDS(singles_state(marks)); break;
    case GAME_OPEN: MARK_FIELDS(open_state(marks)); break;
    case GAME_VERSUS:
    case GAME_WALL: MARK_FIELDS(table_state(marks)); break;
    case GAME_TUNNEL: MARK_FIELDS(tunnel_state(marks)); break;
    case GAME_CAVEMAN:
    case GAME_LADDER: MARK_FIELDS(caveman_state(marks)); break;
    default: fail_msg("add the state of %s here", game_rules(kind)->name);
    }
}

TEST(changing_any_byte_of_any_games_state_changes_its_hash_and_no_other_byte_does)
{
    static Game marks;
    uint8_t *bytes = (uint8_t *)&sim.game;
    const size_t kind_at = offsetof(Game, match.setup.game);
    FOR_EACH_GAME (kind) {
        mark_state(&marks, kind);
        test_match_start(&sim, SAMPLE_LINE_UPS[kind], 1);
        test_match_ticks(&sim, TICKS(10));
        const uint64_t hash = game_hash(&sim.game);
        for (size_t at = 0; at < sizeof(Game); at++) {
            if (at >= kind_at && at < kind_at + sizeof(GameId)) continue;
            bytes[at] ^= 1;
            const bool hashed = game_hash(&sim.game) != hash;
            bytes[at] ^= 1;
            if (hashed != (((const uint8_t *)&marks)[at] != 0))
                fail_msg("%s %s %s byte %zu of Game", game_sport(kind)->name, game_rules(kind)->name,
                         hashed ? "hashes" : "does not hash", at);
        }
    }
}

TEST(no_game_keeps_state_in_its_setup)
{
    static Game before;
    FOR_EACH_GAME (kind) {
        const Setup setup = test_match_other_setup(SAMPLE_LINE_UPS[kind], 1);
        test_match_start_from(&sim, &setup, SAMPLE_LINE_UPS[kind].levels);
        memcpy(&before, &sim.game, sizeof before);
        test_match_ticks(&sim, TICKS(60));
        assert_memory_equal(&sim.game.match.setup, &before.match.setup, sizeof setup);
    }
}

TEST(colours_and_badges_do_not_change_a_match)
{
    FOR_EACH_GAME (kind) {
        uint64_t hashes[2];
        for (int shift = 0; shift < 2; shift++) {
            Setup setup = test_match_setup(SAMPLE_LINE_UPS[kind], 1);
            for (int seat = 0; seat < setup.seat_count; seat++)
                setup.seats[seat].look =
                    (Look){.kit = seat + shift, .badge = (seat + shift) % MAX_SEATS, .character = seat};
            test_match_start_from(&sim, &setup, SAMPLE_LINE_UPS[kind].levels);
            test_match_ticks(&sim, TICKS(20));
            hashes[shift] = game_hash(&sim.game);
        }
        assert_int_equal(hashes[0], hashes[1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changing_any_byte_of_any_games_state_changes_its_hash_and_no_other_byte_does),
        cmocka_unit_test(no_game_keeps_state_in_its_setup),
        cmocka_unit_test(colours_and_badges_do_not_change_a_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
