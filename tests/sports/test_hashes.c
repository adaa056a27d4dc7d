/* A game's hash covers all of its state, and nothing else. */
#include "support/expect.h"
#include "support/sport_fixture.h"

static TestMatch sim;

/* Sets the bytes that hold a game's state, and clears those of padding, of the Setup and of unused storage. */
static void mark_state(Game *marks, GameId kind)
{
    if (!CAN_MARK_FIELDS) skip();
    memset(marks, 0, sizeof *marks);
    MARK_FIELDS(&marks->match);
    memset(&marks->match.setup, 0, sizeof marks->match.setup);
    sport_fixture(kind)->mark_state(marks, kind);
}

TEST(changing_any_byte_of_any_games_state_changes_its_hash_and_no_other_byte_does)
{
    static Game marks;
    uint8_t *bytes = (uint8_t *)&sim.game;
    const size_t kind_at = offsetof(Game, match.setup.game);
    FOR_EACH_GAME (kind) {
        mark_state(&marks, kind);
        test_match_start(&sim, sample_line_up(kind), 1);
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
        const Setup setup = test_match_other_setup(sample_line_up(kind), 1);
        test_match_start_from(&sim, &setup, sample_line_up(kind).levels);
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
            Setup setup = test_match_setup(sample_line_up(kind), 1);
            for (int seat = 0; seat < setup.seat_count; seat++)
                setup.seats[seat].look =
                    (Look){.kit = seat + shift, .badge = (seat + shift) % MAX_SEATS, .character = seat};
            test_match_start_from(&sim, &setup, sample_line_up(kind).levels);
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
