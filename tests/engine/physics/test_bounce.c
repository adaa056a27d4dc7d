#include "support/test.h"

#include "sports/squash/rules/court.h"
#include "support/flights.h"

static World hall;
static Flight flight;

static int set_up(void **state)
{
    (void)state;
    basketball_hall_world(&hall);
    return 0;
}

/* Drops a ball with its underside at `height`, and returns how high the underside comes back. */
static double rebound_height(const World *world, double height)
{
    flight_launch(&flight, v3(0, height + world->ball.radius, 0), V3_ZERO, V3_ZERO);
    while (flight_contacts(&flight) == 0 || flight.ball.body.velocity.y > 0)
        flight_tick(&flight, world);
    return flight.ball.body.position.y - world->ball.radius;
}

static Event first_contact(const World *world, Vec3 position, Vec3 velocity, Vec3 spin)
{
    flight_launch(&flight, position, velocity, spin);
    while (flight_contacts(&flight) == 0)
        flight_tick(&flight, world);
    return flight.first_contact;
}

TEST(the_basketball_drop_test_lands_in_the_official_band)
{
    const double underside = rebound_height(&hall, 1.8);
    print_message("underside returns to %.3f m\n", underside);
    assert_between(underside, 1.035, 1.085);
    assert_between(underside + 2 * BASKETBALL_RADIUS, 1.2, 1.4);
}

TEST(the_match_squash_ball_rebounds_25_to_30_percent_and_the_dots_more)
{
    double share[SQUASH_BALL_COUNT];
    for (SquashBall ball = 0; ball < SQUASH_BALL_COUNT; ball++) {
        World court;
        squash_world(&court, ball);
        share[ball] = rebound_height(&court, 2.54) / 2.54;
    }
    print_message("double yellow returns %.1f%%\n", 100 * share[SQUASH_BALL_DOUBLE_YELLOW]);
    assert_between(share[SQUASH_BALL_DOUBLE_YELLOW], 0.25, 0.30);
    assert_near(share[SQUASH_BALL_RED] / share[SQUASH_BALL_DOUBLE_YELLOW], 1.2, 0.01);
    assert_near(share[SQUASH_BALL_BLUE] / share[SQUASH_BALL_DOUBLE_YELLOW], 1.4, 0.01);
}

TEST(a_squash_ball_is_less_lively_at_speed)
{
    World court;
    squash_world(&court, SQUASH_BALL_DOUBLE_YELLOW);
    const Event slow = first_contact(&court, v3(0, 2, -4), v3(0, 0, -6), V3_ZERO);
    const Event fast = first_contact(&court, v3(0, 2, -4), v3(0, 0, -50), V3_ZERO);
    assert_between(fast.velocity.z / -fast.velocity_in.z, 0.35, slow.velocity.z / -slow.velocity_in.z - 0.05);
}

TEST(a_steep_landing_keeps_three_fifths_of_the_forward_speed_and_leaves_rolling)
{
    const Event contact = first_contact(&hall, v3(0, 1, 0), v3(1, -6, 0), V3_ZERO);
    assert_near(contact.velocity.x / contact.velocity_in.x, 0.6, 1e-9);
    assert_near(-contact.spin.z * BASKETBALL_RADIUS, contact.velocity.x, 1e-9);
}

TEST(a_shallow_landing_slides_against_friction)
{
    const Event contact = first_contact(&hall, v3(0, 0.15, 0), v3(15, -1, 0), V3_ZERO);
    assert_near(contact.velocity_in.x - contact.velocity.x, 0.6 * (contact.velocity.y - contact.velocity_in.y), 1e-9);
}

TEST(heavy_backspin_brings_the_ball_back)
{
    assert_true(first_contact(&hall, v3(0, 1, 0), v3(1, -5, 0), v3(0, 0, 30)).velocity.x < 0);
}

TEST(a_rolling_ball_turns_true_and_stops_in_a_believable_time)
{
    flight_launch(&flight, v3(-10, BASKETBALL_RADIUS, 0), v3(2, 0, 0), v3(0, 0, -2 / BASKETBALL_RADIUS));
    flight_run(&flight, &hall, 3);
    assert_true(flight.ball.body.velocity.x > 0.3);
    flight_run(&flight, &hall, 4);
    assert_near(v3_length(flight.ball.body.velocity), 0, 1e-9);
    assert_int_equal(flight_contacts(&flight), 0);

    const double angle = (flight.ball.body.position.x + 10) / BASKETBALL_RADIUS;
    assert_near(v3_distance(quat_rotate(flight.ball.body.orientation, V3_UP), v3(sin(angle), cos(angle), 0)), 0, 0.01);
}

TEST(a_dropped_ball_stops_bouncing)
{
    flight_launch(&flight, v3(0, 2, 0), V3_ZERO, V3_ZERO);
    flight_run(&flight, &hall, 6);
    assert_true(flight.ball.body.on_floor);
    assert_between(flight.contacts[SURFACE_FLOOR], 10, 20);
    assert_near(flight.ball.body.position.y, BASKETBALL_RADIUS, 2e-4);
}

TEST(a_ball_can_roll_round_the_rim_and_drop)
{
    /* Set on the inside of the ring, already rolling along it. */
    const Vec3 normal = v3(sin(0.5), cos(0.5), 0), velocity = v3(0, 0, 0.72);
    const Vec3 start = v3_add_scaled(v3(RIM_X - RIM_RADIUS, RIM_Y, 0), normal, BASKETBALL_RADIUS + RIM_TUBE);
    flight_launch(&flight, start, velocity, v3_scale(v3_cross(normal, velocity), 1 / BASKETBALL_RADIUS));
    flight_run(&flight, &hall, 0.4);
    assert_int_equal(flight_contacts(&flight), 0);
    assert_true(flight.ball.body.position.z > 0.1 && flight.ball.body.position.y > RIM_Y);
    flight_run(&flight, &hall, 3);
    assert_int_equal(flight.baskets, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_basketball_drop_test_lands_in_the_official_band),
        cmocka_unit_test(the_match_squash_ball_rebounds_25_to_30_percent_and_the_dots_more),
        cmocka_unit_test(a_squash_ball_is_less_lively_at_speed),
        cmocka_unit_test(a_steep_landing_keeps_three_fifths_of_the_forward_speed_and_leaves_rolling),
        cmocka_unit_test(a_shallow_landing_slides_against_friction),
        cmocka_unit_test(heavy_backspin_brings_the_ball_back),
        cmocka_unit_test(a_rolling_ball_turns_true_and_stops_in_a_believable_time),
        cmocka_unit_test(a_dropped_ball_stops_bouncing),
        cmocka_unit_test(a_ball_can_roll_round_the_rim_and_drop),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
