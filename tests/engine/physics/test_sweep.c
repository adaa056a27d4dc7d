#include "support/test.h"

#include "engine/base/random.h"
#include "engine/physics/sweep.h"
#include "sports/squash/rules/court.h"
#include "support/flights.h"

static const Finish ELASTIC = {.material = {.restitution = 1, .friction = 0}, .tag = SURFACE_RACKET, .owner = 0};

static World vacuum(double radius)
{
    World world;
    world_init(&world, (BallSpec){.radius = radius, .inertia = 2.0 / 3, .liveliness = 1}, ELASTIC.material, 0);
    return world;
}

static Shape any_shape(Random *random)
{
    const Vec3 axis = random_direction(random);
    const int kind = random_below(random, 4);
    if (kind == 0) return shape_torus(V3_ZERO, axis, RIM_RADIUS, RIM_TUBE, ELASTIC);

    const Shape shape = kind == 1   ? shape_box(V3_ZERO, v3(0.4, 0.02, 0.2), 0, ELASTIC)
                        : kind == 2 ? shape_disc(V3_ZERO, axis, 0.4, 0.01, ELASTIC)
                                    : shape_capsule(V3_ZERO, v3_scale(axis, 0.3), 0.05, ELASTIC);
    if (random_chance(random, 0.3)) return shape;
    const Quat orientation = quat_turn(QUAT_IDENTITY, random_direction(random));
    const Vec3 velocity = v3_scale(random_direction(random), 15);
    return shape_moving(shape, orientation, velocity, v3_scale(random_direction(random), 30));
}

static double clearance(Arc arc, double radius, const Shape *shape, double time)
{
    return shape_gap(shape, arc_after(arc, time).position, time).distance - radius;
}

TEST(the_sweep_finds_the_first_touch_that_fine_sampling_finds)
{
    enum { SAMPLES = 200 };
    int hits = 0;
    const int cases = property_cases(6000);
    for (int seed = 0; seed < cases; seed++) {
        Random random = random_seeded((uint64_t)seed, 1);
        const Shape shape = any_shape(&random);
        const double radius = seed % 2 ? SQUASH_BALL_RADIUS : BASKETBALL_RADIUS;
        const Vec3 start = v3_scale(random_direction(&random), 0.45);
        const Vec3 through = v3_scale(random_direction(&random), 0.2);
        const Arc arc = {
            start, v3_scale(v3_unit_or(v3_sub(through, start), V3_X), random_between(&random, 0, 80)), {0, -60, 0}};
        if (clearance(arc, radius, &shape, 0) <= 0) continue;

        const double time = sweep_sphere(arc, radius, &shape, 0, TICK_SECONDS);
        for (int i = 0; i < SAMPLES; i++)
            assert_between(clearance(arc, radius, &shape, min(time, TICK_SECONDS) * i / SAMPLES), -1e-6, INFINITY);
        if (time == NEVER) continue;
        assert_near(clearance(arc, radius, &shape, time), 0, 1e-6);
        hits++;
    }
    assert_true(hits > cases / 5);
}

TEST(a_fall_meets_the_floor_at_the_exact_instant)
{
    static Flight flight;
    World world = vacuum(0.1);
    world.gravity = GRAVITY;
    world_add(&world, shape_wall(V3_ZERO, V3_UP, ELASTIC));
    flight_launch(&flight, v3(0, 2.1, 0), V3_ZERO, V3_ZERO);
    flight_run(&flight, &world, 1);
    assert_near(flight.first_contact.time, sqrt(2 * 2 / GRAVITY), 1e-9);
    assert_near(flight.first_contact.position.y, 0.1, 1e-9);
}

TEST(one_tick_holds_as_many_contacts_as_happen)
{
    /* At 60 m/s the ball goes 0.5 m in a tick, and has 2 cm of play. */
    World world = vacuum(0.02);
    world_add(&world, shape_wall(v3(-0.03, 0, 0), V3_X, ELASTIC));
    world_add(&world, shape_wall(v3(0.03, 0, 0), v3(-1, 0, 0), ELASTIC));
    Body body = body_at(V3_ZERO, v3(60, 0, 0), V3_ZERO);
    Impacts impacts = {.count = 0};
    world_step_ball(&world, &body, &impacts);
    assert_int_equal(impacts.count, 25);
    assert_near(body.position.x, 0, 1e-6);
    assert_near(body.velocity.x, -60, 1e-9);
}

static Body strike_resting_ball(Shape racket, Vec3 position)
{
    World world = vacuum(0.02);
    world_add(&world, racket);
    Body body = body_at(position, V3_ZERO, V3_ZERO);
    Impacts impacts = {.count = 0};
    world_step_ball(&world, &body, &impacts);
    assert_int_equal(impacts.count, 1);
    return body;
}

TEST(a_thin_fast_racket_sends_a_resting_ball_off_at_twice_its_speed)
{
    const Shape disc = shape_disc(V3_ZERO, V3_Z, 0.3, 0.005, ELASTIC);
    const Body body = strike_resting_ball(shape_moving(disc, QUAT_IDENTITY, v3(0, 0, 40), V3_ZERO), v3(0.1, 0, 0.2));
    assert_near(body.velocity.z, 80, 1e-6);
}

TEST(a_turning_racket_strikes_with_the_speed_of_its_face_there)
{
    const Shape bat = shape_box(V3_ZERO, v3(0.5, 0.2, 0.01), 0, ELASTIC);
    const Body body = strike_resting_ball(shape_moving(bat, QUAT_IDENTITY, V3_ZERO, v3(0, -20, 0)), v3(0.4, 0, 0.04));
    assert_near(v3_length(body.velocity), 2 * 20 * 0.4, 0.1);
}

TEST(balls_that_meet_head_on_exchange_their_velocities)
{
    const World world = vacuum(0.02);
    Body left = body_at(v3(-0.3, 0, 0), v3(80, 0, 0), V3_ZERO), right = body_at(v3(0.3, 0, 0), v3(-30, 0, 0), V3_ZERO);
    Impacts impacts = {.count = 0};
    world_step_balls(&world, (Body *const[]){&left, &right}, 2, &impacts);
    assert_int_equal(impacts.count, 2);
    assert_near(impacts.items[0].seconds, 0.56 / 110, 1e-9);
    assert_near(left.velocity.x, -30, 1e-9);
    assert_near(right.velocity.x, 80, 1e-9);
}

TEST(sixteen_balls_poured_into_one_hoop_never_overlap_or_jam)
{
    World world;
    basketball_hall_world(&world);
    for (int seed = 0; seed < 3; seed++) {
        Random random = random_seeded((uint64_t)seed, 2);
        Body balls[MAX_BODIES], *bodies[MAX_BODIES];
        for (int i = 0; i < MAX_BODIES; i++) {
            const Vec3 off_centre = v3_scale(v3_flat(random_direction(&random)), 0.12);
            balls[i] = body_at(v3_add(v3(RIM_X, 3.4 + 0.26 * i, 0), off_centre), V3_ZERO, V3_ZERO);
            bodies[i] = &balls[i];
        }
        for (int tick = 0; tick < TICKS(12); tick++) {
            Impacts impacts = {.count = 0};
            world_step_balls(&world, bodies, MAX_BODIES, &impacts);
            for (int i = 0; i < MAX_BODIES; i++)
                for (int k = 0; k < i; k++)
                    assert_between(v3_distance(balls[i].position, balls[k].position), 2 * BASKETBALL_RADIUS - 1e-3,
                                   INFINITY);
        }
        for (int i = 0; i < MAX_BODIES; i++)
            assert_between(balls[i].position.y, BASKETBALL_RADIUS - 1e-3, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sweep_finds_the_first_touch_that_fine_sampling_finds),
        cmocka_unit_test(a_fall_meets_the_floor_at_the_exact_instant),
        cmocka_unit_test(one_tick_holds_as_many_contacts_as_happen),
        cmocka_unit_test(a_thin_fast_racket_sends_a_resting_ball_off_at_twice_its_speed),
        cmocka_unit_test(a_turning_racket_strikes_with_the_speed_of_its_face_there),
        cmocka_unit_test(balls_that_meet_head_on_exchange_their_velocities),
        cmocka_unit_test(sixteen_balls_poured_into_one_hoop_never_overlap_or_jam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
