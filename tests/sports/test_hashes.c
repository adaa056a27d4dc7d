/* A game's hash covers all of its state, and nothing else. Only gcc can say which bytes of a struct are padding. */
#include "sports/interim.h"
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

static TestMatch test_match;

/* Sets the bytes that hold a game's state, and clears those of padding, of the Setup and of other games. */
static void mark_state(Game *marks, GameId kind)
{
    memset(marks, 0, sizeof *marks);
    MARK_FIELDS(&marks->match);
    memset(&marks->match.setup, 0, sizeof marks->match.setup);
    switch (kind) {
    case GAME_ARCADE: MARK_FIELDS(&marks->arcade); break;
    case GAME_CONTEST: MARK_FIELDS(&marks->contest); break;
    case GAME_HORSE: MARK_FIELDS(&marks->horse); break;
    case GAME_CLASSIC: MARK_FIELDS(&marks->classic); break;
    case GAME_PRACTICE: MARK_FIELDS(&marks->practice); break;
    case GAME_SQUASH_MATCH: MARK_FIELDS(&marks->singles); break;
    case GAME_OPEN: MARK_FIELDS(&marks->open); break;
    case GAME_VERSUS:
    case GAME_WALL: MARK_FIELDS(&marks->table); break;
    case GAME_TUNNEL: MARK_FIELDS(&marks->tunnel); break;
    case GAME_CAVEMAN:
    case GAME_LADDER: MARK_FIELDS(&marks->state); break;
    case GAME_COUNT: break;
    }
}

TEST(changing_any_byte_of_any_games_state_changes_its_hash_and_no_other_byte_does)
{
    static Game marks;
    uint8_t *bytes = (uint8_t *)&test_match.game;
    const size_t kind_at = offsetof(Game, match.setup.game);
    for (GameId kind = 0; kind < GAME_COUNT; kind++) {
        mark_state(&marks, kind);
        test_match_start(&test_match, SAMPLE_CASTS[kind], 1);
        test_match_ticks(&test_match, TICKS(10));
        const uint64_t hash = game_hash(&test_match.game);
        for (size_t at = 0; at < sizeof(Game); at++) {
            if (at >= kind_at && at < kind_at + sizeof(GameId)) continue;
            bytes[at] ^= 1;
            const bool hashed = game_hash(&test_match.game) != hash;
            bytes[at] ^= 1;
            if (hashed != (((const uint8_t *)&marks)[at] != 0))
                fail_msg("%s %s %s byte %zu of Game", game_mode_name(game_mode(kind)), game_rules(kind)->name,
                         hashed ? "hashes" : "does not hash", at);
        }
    }
}

TEST(no_game_keeps_state_in_its_setup)
{
    static Game before;
    for (GameId kind = 0; kind < GAME_COUNT; kind++) {
        const Setup setup = test_match_other_setup(SAMPLE_CASTS[kind], 1);
        test_match_start_from(&test_match, &setup, SAMPLE_CASTS[kind].levels);
        memcpy(&before, &test_match.game, sizeof before);
        test_match_ticks(&test_match, TICKS(60));
        assert_memory_equal(&test_match.game.match.setup, &before.match.setup, sizeof setup);
    }
}

TEST(colours_and_badges_do_not_change_a_match)
{
    for (GameId kind = 0; kind < GAME_COUNT; kind++) {
        uint64_t hashes[2];
        for (int shift = 0; shift < 2; shift++) {
            Setup setup = test_match_setup(SAMPLE_CASTS[kind], 1);
            for (int seat = 0; seat < setup.seat_count; seat++)
                setup.seats[seat].look = (Look){seat + shift, (seat + shift) % MAX_SEATS, seat};
            test_match_start_from(&test_match, &setup, SAMPLE_CASTS[kind].levels);
            test_match_ticks(&test_match, TICKS(20));
            hashes[shift] = game_hash(&test_match.game);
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
