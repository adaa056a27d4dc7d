/* What holds for the computer players of every game. tests/balance measures how well they play. */
#include "support/expect.h"

static TestMatch sim;

static int winner_of(TestLineUp line_up, int seed)
{
    line_up.unattended = true;
    test_match_start(&sim, line_up, (uint64_t)seed);
    return expect_event(&sim, EVENT_FINISH, 1800).seat;
}

TEST(computer_matches_finish_at_every_level_that_errs)
{
    FOR_EACH_GAME (kind)
        for (Level level = LEVEL_NOVICE; level <= LEVEL_HARD; level++)
            for (int seats = game_rules(kind)->min_seats; seats <= game_rules(kind)->max_seats; seats++)
                for (int seed = 0; seed < property_cases(1) && game_rules(kind)->ending != ENDS_NEVER; seed++) {
                    winner_of((TestLineUp){kind, seats, .levels = {level, level, level, level}}, seed);
                    assert_int_equal(sim.game.match.phase, PHASE_OVER);
                }
}

TEST(a_match_of_idle_humans_finishes)
{
    FOR_EACH_GAME (kind)
        for (int seats = game_rules(kind)->min_seats; seats <= game_rules(kind)->max_seats; seats++)
            for (int seed = 0; seed < property_cases(1) && game_rules(kind)->ending != ENDS_NEVER; seed++) {
                winner_of((TestLineUp){.game = kind, .seat_count = seats}, seed);
                assert_int_equal(sim.game.match.phase, PHASE_OVER);
            }
}

TEST(easy_beats_an_idle_human_from_either_seat)
{
    FOR_EACH_GAME (kind)
        for (int seat = 0;
             seat < 2 && game_rules(kind)->max_seats > 1 && game_rules(kind)->min_seats <= 2 && kind != GAME_OPEN;
             seat++) {
            TestLineUp line_up = {.game = kind, .seat_count = 2};
            line_up.levels[seat] = LEVEL_EASY;
            assert_int_equal(winner_of(line_up, 1), seat);
        }
}

TEST(invincible_beats_hard)
{
    FOR_EACH_GAME (kind)
        if (game_rules(kind)->ending <= ENDS_WITH_ONE_LEFT && game_rules(kind)->min_seats <= 2)
            assert_int_equal(winner_of((TestLineUp){kind, 2, .levels = {LEVEL_HARD, LEVEL_INVINCIBLE}}, 1), 1);
}

TEST(hard_beats_novice_from_either_side)
{
    FOR_EACH_GAME (kind) {
        const Rules *rules = game_rules(kind);
        for (int side = 0; side < 2 && rules->max_seats > 1 && !rules->is_sandbox; side++) {
            TestLineUp line_up = {.game = kind, .seat_count = rules->has_teams ? MAX_SEATS : 2};
            for (int seat = 0; seat < line_up.seat_count; seat++)
                line_up.levels[seat] = (rules->has_teams ? team_of(seat) : seat) == side ? LEVEL_HARD : LEVEL_NOVICE;
            assert_int_equal(winner_of(line_up, 1), rules->has_teams ? 2 * side : side);
        }
    }
}

TEST(skill_is_one_scale_on_which_every_error_shrinks)
{
    for (int step = 1; step <= 20; step++) {
        const Skill lower = skill_at((step - 1) / 20.0), higher = skill_at(step / 20.0);
        assert_true(higher.reaction_ticks < lower.reaction_ticks && higher.mistiming < lower.mistiming);
        assert_true(higher.misjudgement < lower.misjudgement && higher.tactics > lower.tactics);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(computer_matches_finish_at_every_level_that_errs),
        cmocka_unit_test(a_match_of_idle_humans_finishes),
        cmocka_unit_test(easy_beats_an_idle_human_from_either_seat),
        cmocka_unit_test(invincible_beats_hard),
        cmocka_unit_test(hard_beats_novice_from_either_side),
        cmocka_unit_test(skill_is_one_scale_on_which_every_error_shrinks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
