#include "support/test.h"

#include "engine/base/random.h"
#include "engine/physics/aim.h"
#include "sports/squash/rules/court.h"
#include "support/flights.h"

static const Vec3 RING = {RIM_X, RIM_Y, 0};

TEST(solved_shots_from_anywhere_within_14_m_go_in)
{
    static Flight flight;
    World hall;
    basketball_hall_world(&hall);
    for (int seed = 0; seed < property_cases(1000); seed++) {
        Random random = random_seeded((uint64_t)seed, 3);
        const Vec3 heading = v3_heading(random_between(&random, PI / 2, 3 * PI / 2));
        const double distance = random_between(&random, 0.6, 14);
        Vec3 start = v3_at_height(v3_add_scaled(RING, heading, distance), random_between(&random, 1.8, 2.6));
        start.z = clamp(start.z, -11, 11);

        /* Close in, the arc must be steeper to come down into the ring at all. */
        const double elevation = atan(tan(48 * DEGREES) + 2 * (RING.y + 1 - start.y) / v3_floor_distance(start, RING));
        const Aim aim = {start, RING, aim_backspin(start, RING, random_between(&random, 0, 20)), GRAVITY};
        Vec3 velocity;
        assert_true(aim_by_arc(&hall.ball, aim, elevation, &velocity));
        assert_near(atan2(velocity.y, v3_length(v3_flat(velocity))), elevation, 1e-9);

        flight_launch(&flight, start, velocity, aim.spin);
        flight_run(&flight, &hall, 3);
        assert_int_equal(flight.baskets, 1);
    }
}

TEST(a_timed_launch_arrives_on_time_despite_sidespin)
{
    static Flight flight;
    World air;
    squash_world(&air, SQUASH_BALL_DOUBLE_YELLOW);
    air.shape_count = 0;
    const Aim aim = {{0, 1, 0}, {12, 2, -20}, {0, 300, 0}, GRAVITY};
    Vec3 velocity;
    assert_true(aim_by_time(&air.ball, aim, 1.25, &velocity));
    flight_launch(&flight, aim.start, velocity, aim.spin);
    flight_run(&flight, &air, 1.25);
    assert_near(v3_distance(flight.ball.body.position, aim.target), 0, 1e-3);
}

TEST(what_cannot_be_reached_is_refused)
{
    World hall;
    basketball_hall_world(&hall);
    const Aim near = {{10, 2, 0}, RING, V3_ZERO, GRAVITY}, far = {{-300, 2, 0}, RING, V3_ZERO, GRAVITY};
    Vec3 velocity;
    assert_false(aim_by_arc(&hall.ball, near, 20 * DEGREES, &velocity)); /* the ring is above that line */
    assert_false(aim_by_arc(&hall.ball, near, 90 * DEGREES, &velocity));
    assert_false(aim_by_arc(&hall.ball, near, NAN, &velocity));
    assert_false(aim_by_arc(&hall.ball, far, 45 * DEGREES, &velocity));
    assert_false(aim_by_time(&hall.ball, near, 0.01, &velocity));
    assert_false(aim_by_time(&hall.ball, near, 1e9, &velocity));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solved_shots_from_anywhere_within_14_m_go_in),
        cmocka_unit_test(a_timed_launch_arrives_on_time_despite_sidespin),
        cmocka_unit_test(what_cannot_be_reached_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
