/* Classic and practice. */
#include "sports/shootout/rules/classic.h"
#include "sports/shootout/rules/practice.h"
#include "support/expect.h"

static TestMatch sim;
static Classic *const classic = (void *)sim.game.state;
static Practice *const practice = (void *)sim.game.state;
static Body *const ball = &((Practice *)sim.game.state)->ball.body;

static void send_command(int seat, ShootoutCommand kind, int value)
{
    sim.inputs[seat] = (Input){.command = (uint8_t)kind, .value = (int16_t)value};
    test_match_tick(&sim);
    sim.inputs[seat] = (Input){0};
}

static bool is_ranked(void)
{
    static Frame frame;
    game_draw(&sim.game, &frame);
    return frame.ranked;
}

static void pick_up(int seat)
{
    send_command(seat, CMD_SHOOT, 0);
    test_match_ticks(&sim, TICKS(0.5));
}

TEST(the_demonstrations_are_a_swish_a_bank_and_a_long_one_and_set_no_record)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_CLASSIC, .seat_count = 1}, 1);
    for (int number = 0; number < DEMONSTRATIONS; number++) {
        send_command(0, CMD_DEMONSTRATE, number);
        assert_int_equal(is_ranked(), number == 0);
        send_command(0, CMD_SHOOT, 0);
        const Event basket = expect_event(&sim, EVENT_SHOT_MADE, 4);
        assert_int_equal(basket.points, number == 2 ? 3 : 2);
        assert_int_equal(basket.call, number == 1 ? CALL_BASKET : CALL_SWISH);
        assert_int_equal(classic->attempt.banked, number == 1);
        pick_up(0);
    }
    assert_int_equal(classic->credits[0], 10);
}

TEST(the_same_shot_again_earns_nothing_but_costs_nothing)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_CLASSIC, .seat_count = 1}, 1);
    send_command(0, CMD_DEMONSTRATE, 0);
    for (int again = 0; again < 2; again++) {
        send_command(0, CMD_SHOOT, 0);
        assert_int_equal(expect_event(&sim, EVENT_SHOT_MADE, 4).points, again ? 0 : 2);
        pick_up(0);
    }
    assert_int_equal(classic->credits[0], 10);
}

TEST(a_miss_costs_a_credit_and_passes_the_turn_until_nobody_has_any)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_CLASSIC, .seat_count = 2}, 1);
    send_command(0, CMD_ADD_CREDIT, 0);
    assert_false(is_ranked());
    for (int shot = 0; shot < 21; shot++) {
        assert_int_equal(sim.game.match.phase, PHASE_SERVE);
        send_command(shot % 2, CMD_SHOOT, 0);
        assert_int_equal(expect_event(&sim, EVENT_SHOT_MISSED, 4).seat, shot % 2);
        test_match_ticks(&sim, TICKS(2));
    }
    assert_int_equal(sim.game.match.phase, PHASE_OVER);
}

TEST(a_miss_says_which_way_it_went)
{
    static const struct {
        ShootoutCommand command;
        int value;
        CallKind call;
    } CASES[] = {{CMD_ADD_SPEED, -400, CALL_SHORT},
                 {CMD_ADD_SPEED, 900, CALL_LONG},
                 {CMD_AIM_RIGHT, -500, CALL_LEFT},
                 {CMD_AIM_RIGHT, 500, CALL_RIGHT}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        test_match_start(&sim, (TestLineUp){.game = GAME_CLASSIC, .seat_count = 1}, 1);
        send_command(0, CMD_DEMONSTRATE, 0);
        send_command(0, CASES[i].command, CASES[i].value);
        send_command(0, CMD_SHOOT, 0);
        expect_event(&sim, EVENT_SHOT_MISSED, 4);
        assert_int_equal(sim.game.match.last_calls[0].kind, CASES[i].call);
    }
}

TEST(a_basket_at_the_far_hoop_is_a_three_even_from_under_the_near_one)
{
    assert_int_equal(attempt_points_by_line(&(Attempt){.spot = {-10, 0, 0}, .came_down_at = {RIM_X, RIM_TOP, 0}}), 3);
    assert_int_equal(attempt_points_by_line(&(Attempt){.spot = {-10, 0, 0}, .came_down_at = {-RIM_X, RIM_TOP, 0}}), 2);
}

static void practise_from(Vec3 spot, uint64_t seed)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_PRACTICE, .seat_count = 1}, seed);
    ball->position = v3_at_height(spot, BASKETBALL_RADIUS);
}

TEST(the_upward_speed_is_k_times_the_power_from_1_5_close_in_to_0_6_far_out)
{
    practise_from(v3(10.5, 0, 0), 1);
    assert_near(practice_shot(practice, 10).velocity.y, 15, 1e-9);
    practise_from(v3(-1, 0, 7), 1);
    const Vec3 velocity = practice_shot(practice, 10).velocity;
    assert_near(velocity.y, 6, 1e-9);
    assert_near(velocity.z / velocity.x, 7 / (RIM_X - 1), 1e-9);
}

TEST(from_dead_centre_either_hoop_may_be_chosen)
{
    int forward = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        practise_from(V3_ZERO, seed);
        forward += practice_shot(practice, 10).velocity.x > 0;
    }
    assert_in_range(forward, 10, 30);
}

TEST(some_power_scores_two_from_anywhere_clear_of_the_hoop)
{
    static const Vec3 SPOTS[] = {{9.8, 0, 0}, {12, 0, -7}, {0, 0, 0}, {0.5, 0, 7}, {-6, 0, 3}};
    for (int i = 0; i < COUNT_OF(SPOTS); i++) {
        const Event *basket = NULL;
        for (int power = 5 * 20; !basket; power++) {
            assert_between(power / 20.0, 0, MOST_POWER);
            practise_from(SPOTS[i], 1);
            practice->power = power / 20.0;
            sim.inputs[0].buttons = BUTTON_A;
            basket = test_match_until(&sim, EVENT_SHOT_MADE, 3);
        }
        assert_int_equal(basket->points, 2);
        assert_true(practice->chart[0].made);
    }
}

TEST(the_ball_rebounds_at_the_courts_edge)
{
    practise_from(v3(0, 0, 5), 1);
    sim.inputs[0] = input_moving(V3_Z, 0);
    const Event contact = expect_event(&sim, EVENT_CONTACT, 2);
    assert_near(contact.position.z + BASKETBALL_RADIUS, BASKETBALL_HALF_Z, 1e-4);
    assert_true(contact.velocity.z < -2);
}

TEST(the_arc_shows_where_the_ball_will_be)
{
    static Frame frame;
    practise_from(v3(5, 0, 2), 1);
    test_match_tick(&sim);
    game_draw(&sim.game, &frame);
    sim.inputs[0].buttons = BUTTON_A;
    test_match_ticks(&sim, 120);
    assert_at(ball->position, shootout_frame(&frame)->arc[19], 1e-9);
}

TEST(calling_a_shot_back_ends_a_streak_but_moving_a_ball_at_rest_does_not)
{
    for (ShootoutCommand command = CMD_RESET_BALL; command <= CMD_SAME_SPOT; command++) {
        practise_from(v3(5, 0, 2), 1);
        practice->tally.streak = 3;
        send_command(0, command, 0);
        assert_null(test_match_event(&sim, EVENT_SHOT_MISSED));
        assert_int_equal(practice->tally.streak, 3);

        sim.inputs[0].buttons = BUTTON_A;
        expect_event(&sim, EVENT_SHOT, 1);
        send_command(0, command, 0);
        assert_non_null(test_match_event(&sim, EVENT_SHOT_MISSED));
        assert_int_equal(practice->tally.streak, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demonstrations_are_a_swish_a_bank_and_a_long_one_and_set_no_record),
        cmocka_unit_test(the_same_shot_again_earns_nothing_but_costs_nothing),
        cmocka_unit_test(a_miss_costs_a_credit_and_passes_the_turn_until_nobody_has_any),
        cmocka_unit_test(a_miss_says_which_way_it_went),
        cmocka_unit_test(a_basket_at_the_far_hoop_is_a_three_even_from_under_the_near_one),
        cmocka_unit_test(the_upward_speed_is_k_times_the_power_from_1_5_close_in_to_0_6_far_out),
        cmocka_unit_test(from_dead_centre_either_hoop_may_be_chosen),
        cmocka_unit_test(some_power_scores_two_from_anywhere_clear_of_the_hoop),
        cmocka_unit_test(the_ball_rebounds_at_the_courts_edge),
        cmocka_unit_test(the_arc_shows_where_the_ball_will_be),
        cmocka_unit_test(calling_a_shot_back_ends_a_streak_but_moving_a_ball_at_rest_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
