/* Twists, time limits, goals and start scores. */
#include "sports/shootout/rules/horse.h"
#include "sports/shootout/shooting.h"

static const Level HUMANS[MAX_SEATS] = {0};

static Setup setup_of(GameId game, int seats)
{
    Setup setup = test_match_setup((TestLineUp){.game = game, .seat_count = seats}, 1);
    setup.pure = true;
    return setup;
}

static void start_twist(Twist twist)
{
    Setup setup = setup_of(GAME_ARCADE, 1);
    setup.twist = twist;
    test_match_start_from(&sim, &setup, HUMANS);
    expect_event(&sim, EVENT_GO, 3.1);
}

static double seconds(void)
{
    return sim.game.match.tick * TICK_SECONDS;
}

TEST(a_flawless_player_never_misses_under_a_twist_with_one_ball)
{
    static const Twist TWISTS[] = {TWIST_MOON, TWIST_ICE, TWIST_TURBO, TWIST_MOVING_TARGET};
    for (GameId game = GAME_ARCADE; game <= GAME_CONTEST; game++)
        for (int i = 0; i < COUNT_OF(TWISTS); i++) {
            const TestLineUp line_up = {game, 1, .levels = {LEVEL_INVINCIBLE}};
            Setup setup = test_match_setup(line_up, 1);
            setup.twist = TWISTS[i];
            test_match_start_from(&sim, &setup, line_up.levels);
            if (test_match_until(&sim, EVENT_SHOT_MISSED, 66))
                fail_msg("game %d, twist %d, at %g s", game, TWISTS[i], seconds());
            assert_in_range(court->tallies[0].made, 12, 80);
        }
}

static double flight_seconds(Twist twist)
{
    start_twist(twist);
    rise(0);
    release(0, 0);
    const double released = seconds();
    assert_int_equal(outcome().kind, EVENT_SHOT_MADE);
    return seconds() - released;
}

TEST(under_moon_gravity_a_shot_flies_longer)
{
    assert_true(flight_seconds(TWIST_MOON) > 1.4 * flight_seconds(TWIST_NONE));
}

static double metres_run(Twist twist)
{
    start_twist(twist);
    press(0, V3_Z, 0, TICKS(0.5));
    return court->shooters[0].player.position.z;
}

TEST(turbo_is_faster_and_ice_is_slower_to_start)
{
    const double usual = metres_run(TWIST_NONE);
    assert_true(metres_run(TWIST_TURBO) > 1.3 * usual && metres_run(TWIST_ICE) < 0.5 * usual);
}

TEST(with_many_balls_the_next_comes_while_the_last_is_in_the_air)
{
    start_twist(TWIST_MANY_BALLS);
    rise(0);
    release(0, 0);
    expect_event(&sim, EVENT_CATCH, 0.7);
    assert_true(half_court_has_ball_in(court, BALL_SHOT, 0));
}

TEST(a_sliding_hoop_is_easiest_as_it_turns_and_takes_the_ball_where_it_is)
{
    start_twist(TWIST_MOVING_TARGET);
    test_match_ticks(&sim, TICKS(0.7));
    const double in_mid_slide = rise(0).window;
    release(0, 0);
    const Event basket = outcome();
    const Frame frame = current_frame();
    assert_int_equal(basket.kind, EVENT_SHOT_MADE);
    assert_true(basket.position.z < -1 && fabs(basket.position.z - shootout_frame(&frame)->hoop_shift) < RIM_RADIUS);
    assert_true(jump_shot_window(&sim.game.match, 0, SHOT_JUMP, court->shooters[0].jump.from, V3_ZERO) >
                1.5 * in_mid_slide);
}

TEST(the_clock_runs_for_the_whole_time_limit_and_the_buzzer_sounds_once)
{
    for (GameId game = GAME_ARCADE; game <= GAME_CONTEST; game++) {
        Setup setup = setup_of(game, 2);
        setup.time_limit = 90;
        setup.start_scores[1] = 7;
        test_match_start_from(&sim, &setup, HUMANS);
        expect_event(&sim, EVENT_BUZZER, 91);
        int buzzers = 0;
        for (int i = 0; i < sim.events.count; i++)
            buzzers += sim.events.items[i].kind == EVENT_BUZZER;
        assert_int_equal(buzzers, 1);
        assert_int_equal(sim.game.match.tick, TICKS(90));
        assert_true(sim.game.match.winner == 1 && current_frame().clock == 0 && !current_frame().ranked);
    }
}

TEST(level_at_the_time_limit_the_next_basket_wins)
{
    Setup setup = setup_of(GAME_ARCADE, 2);
    setup.time_limit = 10;
    test_match_start_from(&sim, &setup, HUMANS);
    expect_event(&sim, EVENT_SUDDEN_DEATH, 10.1);
    shoot(1, 0);
    assert_true(sim.game.match.phase == PHASE_OVER && sim.game.match.winner == 1);
}

TEST(the_first_to_the_goal_wins)
{
    Setup setup = setup_of(GAME_ARCADE, 2);
    setup.goal = 21;
    setup.start_scores[1] = 18;
    test_match_start_from(&sim, &setup, HUMANS);
    shoot(1, 0);
    assert_true(sim.game.match.score[1] == 20 && sim.game.match.phase == PHASE_PLAY && current_frame().target == 21);
    test_match_tick(&sim);
    shoot(1, 0);
    assert_int_equal(sim.game.match.winner, 1);
}

TEST(at_horse_a_time_limit_goes_by_letters_and_not_by_baskets)
{
    Setup setup = setup_of(GAME_HORSE, 2);
    setup.time_limit = 8;
    test_match_start_from(&sim, &setup, HUMANS);
    const int leader = horse_state(&sim.game)->leader;
    setup.start_scores[leader] = 1;
    test_match_start_from(&sim, &setup, HUMANS);
    assert_int_equal(shoot(leader, 0).kind, EVENT_SHOT_MADE);
    assert_int_equal(expect_event(&sim, EVENT_FINISH, 8).seat, 1 - leader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flawless_player_never_misses_under_a_twist_with_one_ball),
        cmocka_unit_test(under_moon_gravity_a_shot_flies_longer),
        cmocka_unit_test(turbo_is_faster_and_ice_is_slower_to_start),
        cmocka_unit_test(with_many_balls_the_next_comes_while_the_last_is_in_the_air),
        cmocka_unit_test(a_sliding_hoop_is_easiest_as_it_turns_and_takes_the_ball_where_it_is),
        cmocka_unit_test(the_clock_runs_for_the_whole_time_limit_and_the_buzzer_sounds_once),
        cmocka_unit_test(level_at_the_time_limit_the_next_basket_wins),
        cmocka_unit_test(the_first_to_the_goal_wins),
        cmocka_unit_test(at_horse_a_time_limit_goes_by_letters_and_not_by_baskets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
