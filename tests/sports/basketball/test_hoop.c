#include "support/test.h"

#include "support/flights.h"

static World hall;
static Flight flight;

static int set_up(void **state)
{
    (void)state;
    basketball_hall_world(&hall);
    return 0;
}

static int baskets_from(Vec3 position, Vec3 velocity, Vec3 spin, double seconds)
{
    flight_launch(&flight, position, velocity, spin);
    flight_run(&flight, &hall, seconds);
    return flight.baskets;
}

TEST(the_ideal_free_throw_scores)
{
    const Vec3 velocity = v3(7.3 * cos(52 * DEGREES), 7.3 * sin(52 * DEGREES), 0);
    assert_int_equal(baskets_from(v3(BASKETBALL_HALF_X - 5.8, 2.134, 0), velocity, v3(0, 0, 2 * PI * 3), 6), 1);
}

TEST(a_drop_through_either_ring_counts_once_as_the_top_of_the_ball_passes_the_rim)
{
    for (int end = -1; end <= 1; end += 2) {
        assert_int_equal(baskets_from(v3(end * RIM_X, 4, 0), V3_ZERO, V3_ZERO, 10), 1);
        const double fall = 4 - (RIM_TOP - BASKETBALL_RADIUS);
        assert_near(flight.basket_time, sqrt(2 * fall / (GRAVITY * 0.986)), 0.003);
    }
}

TEST(a_ball_that_clears_the_whole_hoop_within_a_tick_counts)
{
    assert_int_equal(baskets_from(v3(RIM_X, 3.4, 0), v3(0, -150, 0), V3_ZERO, 0.02), 1);
}

TEST(a_ball_that_came_up_through_the_ring_does_not_score_on_its_way_down)
{
    assert_int_equal(baskets_from(v3(RIM_X, 2, 0), v3(0, 7, 0), V3_ZERO, 6), 0);
    assert_int_equal(flight.contacts[SURFACE_RIM], 0);
}

TEST(a_ball_that_falls_beside_the_ring_does_not_score)
{
    assert_int_equal(baskets_from(v3(RIM_X - 0.4, 4, 0), V3_ZERO, V3_ZERO, 3), 0);
}

TEST(the_net_slows_the_ball_and_drops_it_nearly_straight)
{
    baskets_from(v3(RIM_X - 0.2, 3.3, 0), v3(3.5, -4.5, 0), V3_ZERO, 0);
    while (flight.ball.body.position.y > RIM_TOP - NET_LENGTH - 0.1)
        flight_tick(&flight, &hall);
    assert_int_equal(flight.baskets, 1);
    assert_between(-flight.ball.body.velocity.y, 1, 4);
    assert_between(v3_length(v3_flat(flight.ball.body.velocity)), 0, 0.5);
}

TEST(on_the_three_point_line_is_a_two)
{
    assert_false(hoop_is_three_from(v3(RIM_X - 6.749, 0, 0)));
    assert_true(hoop_is_three_from(v3(RIM_X - 6.751, 0, 0)));
    assert_false(hoop_is_three_from(v3(12, 0, 6.6)));
    assert_true(hoop_is_three_from(v3(12, 0, -6.61)));
    assert_true(hoop_is_three_from(v3(-12, 0, 6.61)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ideal_free_throw_scores),
        cmocka_unit_test(a_drop_through_either_ring_counts_once_as_the_top_of_the_ball_passes_the_rim),
        cmocka_unit_test(a_ball_that_clears_the_whole_hoop_within_a_tick_counts),
        cmocka_unit_test(a_ball_that_came_up_through_the_ring_does_not_score_on_its_way_down),
        cmocka_unit_test(a_ball_that_falls_beside_the_ring_does_not_score),
        cmocka_unit_test(the_net_slows_the_ball_and_drops_it_nearly_straight),
        cmocka_unit_test(on_the_three_point_line_is_a_two),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
