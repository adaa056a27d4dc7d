/* What the Tour's drills and challenges count, and their props. */
#include "sports/shootout/rules/arcade.h"
#include "sports/shootout/rules/horse.h"
#include "sports/shootout/shooting.h"

static const Match *const match = &sim.game.match;

/* A human, and perhaps a computer player to practise on. */
static void start_challenge(GameId game, int challenge, int seats)
{
    const TestLineUp line_up = {game, seats, .levels = {LEVEL_HUMAN, LEVEL_NORMAL}};
    Setup setup = test_match_setup(line_up, 1);
    setup.challenge = challenge;
    setup.time_limit = 120;
    setup.objective = (Objective){MEASURE_COUNT, {1, 2, 3}, .players = 1, .counted = NO_EVENT};
    test_match_start_from(&sim, &setup, line_up.levels);
    test_match_ticks(&sim, COUNTDOWN_TICKS + 1);
}

static int count_after_shot(int late_by)
{
    shoot(0, late_by);
    test_match_ticks(&sim, match->setup.game == GAME_HORSE ? TICKS(1.2) : 1);
    return match->count;
}

TEST(the_warm_up_forgives_a_poor_first_shot_and_then_narrows)
{
    start_challenge(GAME_ARCADE, ARCADE_WARM_UP, 1);
    assert_int_equal(count_after_shot(TICKS(0.14)), 1);
    const double first = court->shooters[0].jump.window;
    assert_int_equal(count_after_shot(-TICKS(0.12)), 2);
    assert_true(court->shooters[0].jump.window < first && court->tallies[0].frost_count == 0);
}

TEST(the_drill_of_fakes_blocks_a_plain_shot_and_counts_one_after_a_fake)
{
    start_challenge(GAME_ARCADE, ARCADE_FAKES, 2);
    test_match_ticks(&sim, TICKS(1.5));
    assert_int_equal(count_after_shot(0), 0);
    assert_int_equal(court->shooters[0].times_hit, 1);
    test_match_ticks(&sim, TICKS(3));
    press(0, V3_ZERO, BUTTON_A, TICKS(0.08));
    expect_event(&sim, EVENT_LEAP, 0.3);
    assert_int_equal(count_after_shot(0), 1);
}

TEST(round_the_world_counts_only_from_its_spot_which_then_moves_on)
{
    start_challenge(GAME_ARCADE, ARCADE_ROUND_THE_WORLD, 1);
    const Vec3 first = arcade_state(&sim.game)->bonus;
    assert_int_equal(count_after_shot(0), 0);
    stand_at(0, first);
    assert_int_equal(count_after_shot(0), 1);
    assert_true(v3_distance(arcade_state(&sim.game)->bonus, first) > 2 * BONUS_RADIUS);
}

TEST(a_shot_from_anywhere_on_a_balloons_line_pops_it_and_its_basket_counts_again)
{
    for (int metres = 4; metres <= 6; metres++) {
        start_challenge(GAME_ARCADE, ARCADE_BALLOONS, 1);
        assert_int_equal(count_after_shot(0), 0);
        const Vec3 outward = v3_flat(v3_sub(arcade_state(&sim.game)->props[0].position, UNDER_THE_HOOP));
        stand_at(0, v3_add_scaled(UNDER_THE_HOOP, v3_unit_or(outward, V3_X), metres + 0.4));
        assert_int_equal(count_after_shot(0), 2);
    }
}

TEST(a_geyser_costs_two_points_unless_the_player_runs_off)
{
    for (int runs = 0; runs < 2; runs++) {
        start_challenge(GAME_ARCADE, ARCADE_GEYSERS, 1);
        sim.game.match.score[0] = 5;
        press(0, v3(0, 0, runs), 0, TICKS(0.6));
        expect_event(&sim, EVENT_GEYSER, 1.2);
        assert_int_equal(match->score[0], runs ? 5 : 3);
        assert_int_equal(court->shooters[0].stance, runs ? STANCE_FREE : STANCE_STAGGERED);
    }
}

TEST(a_trick_counts_once_and_the_player_keeps_the_lead)
{
    start_challenge(GAME_HORSE, HORSE_TRICK_SHOTS, 2);
    assert_int_equal(count_after_shot(0), 0);
    horse_state(&sim.game)->called_shot = SHOT_SWISH;
    assert_int_equal(count_after_shot(0), 1);
    stand_at(0, v3(8, 0, 3));
    assert_int_equal(count_after_shot(0), 1);
    assert_true(court->tallies[0].made == 3 && court->tallies[1].tried == 0);
}

TEST(a_miss_ends_a_run_of_banks_but_the_best_run_stands)
{
    start_challenge(GAME_HORSE, HORSE_BANK_RUN, 2);
    rise(0);
    court->shooters[0].jump.off_aim = 0;
    release(0, 0);
    outcome();
    test_match_ticks(&sim, TICKS(1.2));
    stand_at(0, v3(8, 0, 3));
    assert_int_equal(match->count, 1);
    assert_int_equal(count_after_shot(FAR_TOO_EARLY), 0);
    assert_int_equal(match_progress(match), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_warm_up_forgives_a_poor_first_shot_and_then_narrows),
        cmocka_unit_test(the_drill_of_fakes_blocks_a_plain_shot_and_counts_one_after_a_fake),
        cmocka_unit_test(round_the_world_counts_only_from_its_spot_which_then_moves_on),
        cmocka_unit_test(a_shot_from_anywhere_on_a_balloons_line_pops_it_and_its_basket_counts_again),
        cmocka_unit_test(a_geyser_costs_two_points_unless_the_player_runs_off),
        cmocka_unit_test(a_trick_counts_once_and_the_player_keeps_the_lead),
        cmocka_unit_test(a_miss_ends_a_run_of_banks_but_the_best_run_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
