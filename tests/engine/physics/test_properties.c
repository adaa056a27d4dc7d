/* Seeded launches into the hardest places. Every tick of every one must keep the physics' promises. */
#include "support/test.h"

#include "engine/base/random.h"
#include "engine/physics/bounce.h"
#include "sports/squash/rules/court.h"
#include "support/flights.h"

static const double TOP_SPEED = 80;       /* m/s */
static const double MAX_OVERLAP = 1e-3;   /* m */
static const double MAX_TICK_GAIN = 1e-3; /* J/kg: lifting a ball by a tenth of a millimetre */
static const double RESTS_WITHIN = 60;    /* seconds */

typedef struct {
    double overlap, gain, seconds_to_rest;
    int shaken;
} Worst;

static bool at_rest(const Body *body)
{
    return body->on_floor && v3_length(body->velocity) < 1e-3 && v3_length(body->spin) < 1e-2;
}

static void follow_to_rest(const World *world, Flight *flight, Worst *worst)
{
    const Body *body = &flight->ball.body;
    bool shaken = false;
    while (!at_rest(body)) {
        const double before = flight_energy(world, body);
        flight_tick(flight, world);

        const Shape *shape;
        const double overlap = world_overlap(world, body->position, &shape);
        const double gain = flight_energy(world, body) - before;
        const bool shaken_now = body->lodged_ticks > 0 && body->lodged_ticks % TICKS(0.4) == 0;
        assert_between(overlap, 0, MAX_OVERLAP); /* behind a wall is inside it, so this also catches an escape */
        assert_between(gain, -INFINITY, shaken_now ? 2 : MAX_TICK_GAIN); /* and a NaN is between nothing */
        assert_between(flight->tick * TICK_SECONDS, 0, RESTS_WITHIN);

        shaken |= shaken_now;
        worst->overlap = max(worst->overlap, overlap);
        if (!shaken_now) worst->gain = max(worst->gain, gain);
    }
    worst->shaken += shaken;
    worst->seconds_to_rest = max(worst->seconds_to_rest, flight->tick * TICK_SECONDS);
}

static void bombard(const World *world, Vec3 (*pick_target)(Random *), const char *name)
{
    static Flight flight;
    const int cases = property_cases(400);
    Worst worst = {0};
    for (int seed = 0; seed < cases; seed++) {
        Random random = random_seeded((uint64_t)seed, 0);
        const Shape *shape;
        Vec3 target, start;
        do {
            target = pick_target(&random);
            const Vec3 away = random_direction(&random);
            start = v3_add_scaled(target, away, random_between(&random, 0.1, 2));
        } while (world_overlap(world, start, &shape) > 0);

        /* Half are slow, because it is slow balls that lodge. */
        const double speed = random_between(&random, 0, seed % 2 ? TOP_SPEED : 4);
        const Vec3 axis = random_direction(&random);
        const Vec3 spin = v3_scale(axis, random_between(&random, 0, 4 / world->ball.radius));
        flight_launch(&flight, start, v3_scale(v3_unit_or(v3_sub(target, start), V3_UP), speed), spin);
        follow_to_rest(world, &flight, &worst);
    }
    print_message("%s: %d launches, deepest overlap %.3f mm, largest gain in a tick %.2g J/kg, %d shaken loose, all at "
                  "rest by %.1f s\n",
                  name, cases, worst.overlap * 1000, worst.gain, worst.shaken, worst.seconds_to_rest);
}

/* A corner of a box, or a point on one of its edges. */
static Vec3 on_edge_of(Vec3 centre, Vec3 half, Random *random)
{
    double shares[3];
    for (int axis = 0; axis < 3; axis++)
        shares[axis] = random_chance(random, 0.5) ? -1 : 1;
    const int free_axis = random_below(random, 6);
    if (free_axis < 3) shares[free_axis] = random_between(random, -1, 1);
    return v3_add(centre, v3(half.x * shares[0], half.y * shares[1], half.z * shares[2]));
}

static Vec3 squash_corner(Random *random)
{
    const double r = SQUASH_BALL_RADIUS;
    return on_edge_of(v3(0, SQUASH_HEIGHT / 2, 0), v3(SQUASH_HALF_X - r, SQUASH_HEIGHT / 2 - r, SQUASH_HALF_Z - r),
                      random);
}

static Vec3 hall_corner_or_pole(Random *random)
{
    if (random_chance(random, 0.5))
        return on_edge_of(v3(POLE_X - 1, POLE_ARM_Y / 2, 0), v3(1, POLE_ARM_Y / 2, 0.1), random);
    const double r = BASKETBALL_RADIUS;
    return on_edge_of(v3(0, HALL_HEIGHT / 2, 0), v3(HALL_HALF_X - r, HALL_HEIGHT / 2 - r, HALL_HALF_Z - r), random);
}

static Vec3 rim_or_bridge(Random *random)
{
    if (random_chance(random, 0.3))
        return on_edge_of(v3(-BOARD_X + 0.07, RIM_TOP + 0.1, 0), v3(0.07, 0.1, 0.2), random);
    return v3_add_scaled(v3(RIM_X, RIM_Y, 0), v3_heading(random_between(random, 0, 2 * PI)), RIM_RADIUS);
}

static Vec3 board_edge(Random *random)
{
    return on_edge_of(v3(BOARD_X + BOARD_THICKNESS / 2, (BOARD_BOTTOM + BOARD_TOP) / 2, 0),
                      v3(BOARD_THICKNESS / 2, (BOARD_TOP - BOARD_BOTTOM) / 2, BOARD_HALF_WIDTH), random);
}

static World hall(void)
{
    World world;
    basketball_hall_world(&world);
    return world;
}

TEST(squash_balls_survive_the_corners)
{
    World world;
    squash_world(&world, SQUASH_BALL_DOUBLE_YELLOW);
    bombard(&world, squash_corner, "squash corners");
}

TEST(basketballs_survive_the_corners_and_the_pole)
{
    const World world = hall();
    bombard(&world, hall_corner_or_pole, "hall corners and pole");
}

TEST(basketballs_survive_the_rim_and_its_bridge)
{
    const World world = hall();
    bombard(&world, rim_or_bridge, "rim and bridge");
}

TEST(basketballs_survive_the_edges_of_the_board)
{
    const World world = hall();
    bombard(&world, board_edge, "board edges");
}

TEST(no_bounce_off_a_fixed_surface_adds_energy)
{
    const World world = hall();
    for (int seed = 0; seed < property_cases(20000); seed++) {
        Random random = random_seeded((uint64_t)seed, 4);
        Contact contact = {.normal = random_direction(&random)};
        contact.material.restitution = random_between(&random, 0, 1);
        contact.material.friction = random_between(&random, 0, 1);
        Body body = body_at(V3_ZERO, random_direction(&random), V3_ZERO);
        body.velocity = v3_scale(body.velocity, sign_of(contact_closing_speed(&contact, &body)) * TOP_SPEED);
        body.spin = random_direction(&random);
        body.spin = v3_scale(body.spin, random_between(&random, 0, TOP_SPEED / world.ball.radius));

        const double before = flight_energy(&world, &body);
        bounce_off_surface(&world.ball, &body, &contact);
        assert_between(flight_energy(&world, &body), 0, before * (1 + 1e-12));
        assert_between(contact_closing_speed(&contact, &body), -TOP_SPEED, 1e-9);
    }
}

TEST(a_ball_set_down_anywhere_on_the_hoop_reaches_the_floor)
{
    static Flight flight;
    const World world = hall();
    const Vec3 perches[] = {
        {BOARD_X - 0.12, RIM_TOP + BASKETBALL_RADIUS + 0.001, 0},                 /* the bridge */
        {BOARD_X - 0.12, RIM_TOP + 0.13, 0.2},                                    /* between rim and board */
        {RIM_X - RIM_RADIUS, RIM_TOP + BASKETBALL_RADIUS + 0.001, 0},             /* balanced on the ring */
        {BOARD_X + BOARD_THICKNESS / 2, BOARD_TOP + BASKETBALL_RADIUS + 0.01, 0}, /* on top of the board */
        {BOARD_X + 0.2, POLE_ARM_Y + 0.3, 0},                                     /* behind it, on the arm */
        {POLE_X, POLE_ARM_Y + 1, 0},
    };
    for (int i = 0; i < COUNT_OF(perches); i++) {
        flight_launch(&flight, perches[i], V3_ZERO, V3_ZERO);
        flight_run(&flight, &world, 8);
        assert_true(flight.contacts[SURFACE_FLOOR] > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(squash_balls_survive_the_corners),
        cmocka_unit_test(basketballs_survive_the_corners_and_the_pole),
        cmocka_unit_test(basketballs_survive_the_rim_and_its_bridge),
        cmocka_unit_test(basketballs_survive_the_edges_of_the_board),
        cmocka_unit_test(no_bounce_off_a_fixed_surface_adds_energy),
        cmocka_unit_test(a_ball_set_down_anywhere_on_the_hoop_reaches_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
