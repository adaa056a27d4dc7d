#include "sports/shootout/rules/contest.h"
#include "sports/shootout/shooting.h"

static Contest *const contest = (void *)sim.game.state;

/* One who starts alone is at this station, with a ball from it. */
enum { FIRST_STATION = 1, DEEP_STATION = 2 };

static void check_baskets(const char *worths)
{
    for (; *worths; worths++)
        assert_int_equal(shoot(0, 0).points, *worths - '0');
}

TEST(a_rack_ends_with_a_two_a_deep_ball_is_three_and_the_golden_rack_is_all_twos_and_then_moves)
{
    start_match(GAME_CONTEST, 1, NO_ATHLETE, 1);
    check_baskets("11112");
    stand_at(0, contest_spot(DEEP_STATION));
    check_baskets("3");
    const int golden = contest->money_rack;
    stand_at(0, contest_spot(golden));
    check_baskets("22222");
    assert_true(contest->money_rack != golden && contest_rack_size(contest->money_rack) == RACK_BALLS);
}

TEST(an_empty_rack_fills_only_once_it_is_left_alone)
{
    start_match(GAME_CONTEST, 1, NO_ATHLETE, 1);
    check_baskets("11112");
    assert_null(test_match_until(&sim, EVENT_RACK_FILLED, 20));
    stand_at(0, v3(10, 0, 0));
    assert_at(expect_event(&sim, EVENT_RACK_FILLED, 14).position, contest_spot(FIRST_STATION), 0);
    assert_int_equal(contest->racks[FIRST_STATION].taken, 0);
}

TEST(a_shooter_who_runs_off_leaves_the_rest_of_the_rack)
{
    start_match(GAME_CONTEST, 1, NO_ATHLETE, 1);
    rise(0);
    release(0, 0);
    press(0, V3_X, 0, TICKS(0.8));
    assert_int_equal(contest->racks[FIRST_STATION].taken, 1);
}

TEST(a_rival_can_take_the_last_ball_of_a_rack)
{
    start_match(GAME_CONTEST, 2, NO_ATHLETE, 1);
    const int station = contest->stations[0];
    contest->racks[station].taken = RACK_BALLS - 1;
    rise(1);
    release(1, FAR_TOO_EARLY);
    stand_at(1, v3_add(contest_spot(station), v3(-1, 0, 0)));
    expect_event(&sim, EVENT_SHOT_MISSED, 2);
    assert_int_equal(shoot(1, 0).points, 2);
    assert_int_equal(contest->racks[station].taken, RACK_BALLS);
}

TEST(four_shoot_at_once_and_none_waits_long_or_spoils_a_perfect_shot)
{
    const TestLineUp line_up = {GAME_CONTEST, 4,
                                .levels = {LEVEL_INVINCIBLE, LEVEL_INVINCIBLE, LEVEL_INVINCIBLE, LEVEL_INVINCIBLE}};
    test_match_start(&sim, line_up, 1);
    assert_null(test_match_until(&sim, EVENT_SHOT_MISSED, 63));
    for (int seat = 0; seat < MAX_SEATS; seat++)
        assert_in_range(court->tallies[seat].made, 20, 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rack_ends_with_a_two_a_deep_ball_is_three_and_the_golden_rack_is_all_twos_and_then_moves),
        cmocka_unit_test(an_empty_rack_fills_only_once_it_is_left_alone),
        cmocka_unit_test(a_shooter_who_runs_off_leaves_the_rest_of_the_rack),
        cmocka_unit_test(a_rival_can_take_the_last_ball_of_a_rack),
        cmocka_unit_test(four_shoot_at_once_and_none_waits_long_or_spoils_a_perfect_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
