/* Time limits, goals, start scores and twists. */
#include "stage.h"

static const Level BOTS[MAX_SEATS] = {LEVEL_NORMAL, LEVEL_NORMAL, LEVEL_NORMAL, LEVEL_NORMAL};

static Setup plain_setup(int seed)
{
    return test_match_setup((TestLineUp){.game = GAME_CAVEMAN,
                                         .seat_count = MAX_SEATS,
                                         .levels = {LEVEL_NORMAL, LEVEL_NORMAL, LEVEL_NORMAL, LEVEL_NORMAL}},
                            (uint64_t)seed);
}

static void stage_twist(Twist twist, Vec3 place)
{
    stage_on(TERRAIN_VOLCANO, place, 1);
    sim.game.match.setup.twist = court->cavemen[0].twist = twist;
}

TEST(a_time_limit_makes_one_period_from_the_start_scores)
{
    Setup setup = plain_setup(1);
    Frame frame;
    setup.options[CAVEMAN_QUARTER_SECONDS] = 15;
    setup.time_limit = 40;
    setup.start_scores[1] = MAX_GOAL;
    test_match_start_from(&sim, &setup, BOTS);
    test_match_ticks(&sim, TICKS(30));
    game_draw(&sim.game, &frame);
    assert_between(frame.clock, 9.98, 10.02);
    assert_int_equal(expect_event(&sim, EVENT_FINISH, 11).seat, 2);
    assert_int_equal(sim.game.match.tick, TICKS(40));
    assert_int_equal(court->quarter, 1);
}

TEST(a_dunk_that_is_under_way_as_the_limit_ends_changes_nothing)
{
    for (int ticks_left = TICKS(0.3); ticks_left <= TICKS(0.65); ticks_left += 2) {
        stage(v3(11.5, 0, 0), 1);
        sim.game.match.setup.time_limit = 1;
        sim.game.match.score[1] = 1;
        test_match_ticks(&sim, TICKS(1) - ticks_left);
        tap(0, BUTTON_A);
        assert_int_equal(court->cavemen[0].move, MOVE_DUNK);
        assert_int_equal(expect_event(&sim, EVENT_FINISH, 1).seat, 2);
        test_match_ticks(&sim, TICKS(2));
        assert_int_equal(sim.game.match.score[0], 0);
    }
}

TEST(a_level_match_goes_on_past_its_limit_until_a_basket)
{
    stage(v3(11.5, 0, 0), 1);
    sim.game.match.setup.time_limit = 1;
    assert_null(test_match_until(&sim, EVENT_FINISH, 3));
    tap(0, BUTTON_A);
    assert_int_equal(expect_event(&sim, EVENT_FINISH, 1).seat, 0);
    assert_int_equal(sim.game.match.score[0], 2);
}

TEST(the_first_team_to_reach_the_goal_wins)
{
    Setup setup = plain_setup(2);
    Frame frame;
    setup.goal = 5;
    test_match_start_from(&sim, &setup, BOTS);
    const int winners = team_of(expect_event(&sim, EVENT_FINISH, 180).seat);
    assert_in_range(sim.game.match.score[winners], 5, 7);
    assert_in_range(sim.game.match.score[1 - winners], 0, 4);
    game_draw(&sim.game, &frame);
    assert_int_equal(frame.target, 5);
}

static double speed_after(Twist twist, double seconds)
{
    stage_twist(twist, v3(-10, 0, 0));
    sim.inputs[0] = input_moving(V3_X, 0);
    test_match_ticks(&sim, TICKS(seconds));
    return court->cavemen[0].player.velocity.x;
}

TEST(ice_is_slow_to_start_and_turbo_is_fast)
{
    assert_between(speed_after(TWIST_ICE, 0.2) / speed_after(TWIST_NONE, 0.2), 0.1, 0.4);
    assert_between(speed_after(TWIST_TURBO, 1) / speed_after(TWIST_NONE, 1), 1.4, 1.5);
}

TEST(a_moon_jump_is_twice_as_high_and_its_top_is_still_the_time_to_shoot)
{
    stage_twist(TWIST_MOON, v3(7, 0, 0));
    sim.inputs[0].buttons = BUTTON_A;
    test_match_ticks(&sim, caveman_top_of_jump(&court->cavemen[0]));
    assert_between(court->cavemen[0].height, 1.6, 2.4);
    sim.inputs[0].buttons = 0;
    assert_between(expect_event(&sim, EVENT_SHOT, 0.1).power, 1, 1);
}

TEST(a_rubber_ball_keeps_its_bounce_and_leaves_its_line)
{
    for (int is_rubber = 0; is_rubber < 2; is_rubber++) {
        double highest = 0;
        stage_twist(is_rubber ? TWIST_BOUNCY : TWIST_NONE, v3(-10, 0, 0));
        handling_drop_loose(court, V3_ZERO);
        ball_place(&court->ball, v3(0, 3, 0), V3_ZERO);
        expect_event(&sim, EVENT_CONTACT, 1);
        for (int tick = 0; tick < TICKS(1); tick++) {
            test_match_tick(&sim);
            highest = max(highest, court->ball.body.position.y);
        }
        assert_int_equal(highest > 2.4, is_rubber);
        assert_int_equal(v3_length(v3_flat(court->ball.body.position)) > 0.5, is_rubber);
    }
}

TEST(bots_score_at_both_ends_in_every_twist)
{
    for (Twist twist = TWIST_MOON; twist < TWIST_LIGHTS_OUT; twist++) {
        if (!game_has_twist(GAME_CAVEMAN, twist)) continue;
        Setup setup = plain_setup(3);
        setup.twist = twist;
        setup.time_limit = 150;
        test_match_start_from(&sim, &setup, BOTS);
        expect_event(&sim, EVENT_FINISH, 171);
        assert_true(sim.game.match.score[0] >= 2 && sim.game.match.score[1] >= 2);
        assert_in_range(sim.game.match.score[0] + sim.game.match.score[1], 12, 70);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_time_limit_makes_one_period_from_the_start_scores),
        cmocka_unit_test(a_dunk_that_is_under_way_as_the_limit_ends_changes_nothing),
        cmocka_unit_test(a_level_match_goes_on_past_its_limit_until_a_basket),
        cmocka_unit_test(the_first_team_to_reach_the_goal_wins),
        cmocka_unit_test(ice_is_slow_to_start_and_turbo_is_fast),
        cmocka_unit_test(a_moon_jump_is_twice_as_high_and_its_top_is_still_the_time_to_shoot),
        cmocka_unit_test(a_rubber_ball_keeps_its_bounce_and_leaves_its_line),
        cmocka_unit_test(bots_score_at_both_ends_in_every_twist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
