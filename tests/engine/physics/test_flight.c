#include "support/test.h"

#include "engine/physics/flight.h"
#include "sports/squash/rules/court.h"
#include "support/flights.h"

static World open_air(bool basketball)
{
    World world;
    if (basketball)
        basketball_hall_world(&world);
    else
        squash_world(&world, SQUASH_BALL_DOUBLE_YELLOW);
    world.shape_count = 0;
    return world;
}

static Body fly(const World *world, Vec3 velocity, Vec3 spin, double seconds)
{
    static Flight flight;
    flight_launch(&flight, V3_ZERO, velocity, spin);
    flight_run(&flight, world, seconds);
    return flight.ball.body;
}

/* The documented equations, written out again and integrated in 10 microsecond steps. */
static Vec3 reference_flight(double radius, double mass, double drag_coefficient, double buoyancy, Vec3 velocity,
                             Vec3 spin)
{
    const double step = 1e-5, air = 1.2 * PI * radius * radius / (2 * mass);
    Vec3 position = V3_ZERO;
    for (int i = 0; i < 200000; i++) {
        const double speed = v3_length(velocity), ratio = radius * v3_length(spin) / speed;
        const double lift_coefficient = 0.5 * ratio / (1 + 1.25 * ratio);
        Vec3 acceleration = v3_scale(velocity, -air * drag_coefficient * speed);
        acceleration =
            v3_add_scaled(acceleration, v3_cross(v3_unit_or(spin, V3_ZERO), velocity), air * lift_coefficient * speed);
        acceleration.y -= 9.81 * (1 - buoyancy);
        position = v3_add_scaled(position, v3_add_scaled(velocity, acceleration, step / 2), step);
        velocity = v3_add_scaled(velocity, acceleration, step);
        spin = v3_scale(spin, 1 - 0.005 * speed * step);
    }
    return position;
}

TEST(flight_agrees_with_a_fine_reference_within_5_mm_after_2_s)
{
    const World basketball = open_air(true), squash = open_air(false);
    const Vec3 velocities[] = {{4.5, 5.75, 0}, {-9, 11, 3}, {20, 8, -5}, {60, 35, 39}};
    const Vec3 spins[] = {{0, 0, 0}, {0, 0, 18.85}, {30, -45, 10}};
    double worst = 0;
    for (int v = 0; v < COUNT_OF(velocities); v++)
        for (int s = 0; s < COUNT_OF(spins); s++) {
            const Vec3 velocity = velocities[v], spin = spins[s], fast_spin = v3_scale(spin, 6);
            worst = max(worst, v3_distance(fly(&basketball, velocity, spin, 2).position,
                                           reference_flight(0.1194, 0.62, 0.35, 0.014, velocity, spin)));
            worst = max(worst, v3_distance(fly(&squash, velocity, fast_spin, 2).position,
                                           reference_flight(0.02, 0.024, 0.5, 0.0017, velocity, fast_spin)));
        }
    print_message("worst difference: %.2f mm\n", worst * 1000);
    assert_between(worst, 0, 0.005);
}

TEST(a_falling_basketball_reaches_its_terminal_speed)
{
    const World world = open_air(true);
    const double weight = 0.62 * 9.81 * (1 - 0.014), area = PI * square(0.1194);
    assert_near(-fly(&world, V3_ZERO, V3_ZERO, 20).velocity.y, sqrt(2 * weight / (1.2 * 0.35 * area)), 0.01);
}

TEST(a_jump_shots_backspin_gives_a_lift_coefficient_of_a_tenth)
{
    const World world = open_air(true);
    const Body body = body_at(V3_ZERO, v3(7, 0, 0), v3(0, 0, 2 * PI * 2.5));
    const Vec3 lift = flight_arc(&world.ball, 0, &body, 0).acceleration;
    assert_near(lift.y / (world.ball.lift * square(7)), 0.1, 0.005);
}

TEST(orientation_follows_the_spin)
{
    World world = open_air(true);
    world.gravity = 0;
    const Body body = fly(&world, V3_ZERO, v3(0, 0, 2 * PI * 3.25), 1);
    assert_near(v3_distance(quat_rotate(body.orientation, V3_X), V3_UP), 0, 1e-5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flight_agrees_with_a_fine_reference_within_5_mm_after_2_s),
        cmocka_unit_test(a_falling_basketball_reaches_its_terminal_speed),
        cmocka_unit_test(a_jump_shots_backspin_gives_a_lift_coefficient_of_a_tenth),
        cmocka_unit_test(orientation_follows_the_spin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
