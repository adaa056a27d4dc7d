#include "sports/squash/rules/open.h"
#include "support/expect.h"

#include <string.h>

static TestMatch sim;
static OpenCourt *const court = (void *)sim.game.state;
static Body *const ball = &((OpenCourt *)sim.game.state)->balls[0].body;

static Setup default_settings(void)
{
    return setup_default(GAME_OPEN, MAX_SEATS, 1);
}

static void start(Setup settings, TestLineUp line_up)
{
    line_up.game = GAME_OPEN;
    Setup setup = test_match_setup(line_up, 1);
    memcpy(setup.options, settings.options, sizeof setup.options);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        setup.seats[seat].options[OPEN_RACKET_WIDTH] = settings.seats[seat].options[OPEN_RACKET_WIDTH];
    test_match_start_from(&sim, &setup, line_up.levels);
}

/* One human, whose racket is square to the front wall at this place, and a ball in play. */
static void rally(Setup settings, Vec3 racket, Vec3 position, Vec3 velocity)
{
    start(settings, (TestLineUp){.seat_count = 1});
    expect_event(&sim, EVENT_LAUNCH, 2);
    court->rackets[0].position = racket;
    court->rackets[0].angles[0] = 0;
    ball_place(&court->balls[0], position, velocity);
}

TEST(the_launchers_shot_passes_a_metre_above_the_centre_from_anywhere_in_any_gravity)
{
    for (int variant = 0; variant < 3; variant++) {
        Setup settings = default_settings();
        if (variant > 0) {
            settings.options[OPEN_GRAVITY] = variant == 1 ? 1.6 : 25;
            settings.options[OPEN_LAUNCHER_X] = 2;
            settings.options[OPEN_LAUNCHER_Y] = 3;
            settings.options[OPEN_LAUNCHER_FROM_FRONT] = SQUASH_HALF_Z - 4;
        }
        start(settings, (TestLineUp){.seat_count = 2});
        assert_at(expect_event(&sim, EVENT_LAUNCH, 2).position, variant ? v3(2, 3, -4) : v3(0, 1, -4.855), 1e-9);
        while (ball->position.z < 0)
            test_match_tick(&sim);
        assert_at(
            v3_lerp(court->balls[0].came_from, ball->position, ramp(0, court->balls[0].came_from.z, ball->position.z)),
            V3_UP, 1e-3);
    }
}

TEST(balls_leave_five_seconds_apart_in_the_order_that_they_joined_the_queue)
{
    start(default_settings(), (TestLineUp){.seat_count = 2, .levels = {LEVEL_NORMAL, LEVEL_HARD}, .ball_count = 6});
    int queue[200] = {0, 1, 2, 3, 4, 5}, joined = 6, left = 0;
    double last_launch = 0;
    while (left < 40) {
        test_match_tick(&sim);
        for (const Event *event = sim.events.items; event < sim.events.items + sim.events.count; event++) {
            if (event->kind == EVENT_QUEUED) queue[joined++] = event->ball;
            if (event->kind != EVENT_LAUNCH) continue;
            assert_int_equal(event->ball, queue[left]);
            if (left++ > 0) assert_near(event->time - last_launch, 5, 1e-9);
            last_launch = event->time;
        }
    }
}

TEST(a_ball_is_queued_when_it_leaves_the_floors_area_or_has_no_energy_left)
{
    Setup settings = default_settings();
    rally(settings, v3(2, 1, 0), v3(0, 1, 4), v3(0, 0, 5));
    expect_event(&sim, EVENT_QUEUED, 0.2);
    assert_between(ball->position.z, SQUASH_HALF_Z, SQUASH_HALF_Z + 0.05);

    rally(settings, v3(2, 1, 0), v3(0, 2, 0), V3_ZERO);
    expect_event(&sim, EVENT_QUEUED, 20);
    assert_between(v3_dot(ball->velocity, ball->velocity) / 2 + GRAVITY * (ball->position.y - SQUASH_BALL_RADIUS),
                   -1e-3, 0.02);
}

TEST(walls_appear_in_the_order_front_right_left_ceiling_back)
{
    static const Vec3 WAYS[] = {{0, 0, -1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    static const Surface WALLS[] = {SURFACE_FRONT, SURFACE_RIGHT, SURFACE_LEFT, SURFACE_CEILING, SURFACE_BACK};
    Setup settings = default_settings();
    for (int walls = 1; walls <= ALL_WALLS; walls++)
        for (int wall = 0; wall < ALL_WALLS; wall++) {
            settings.options[OPEN_WALLS] = walls;
            rally(settings, v3(2, 1, 2), v3(0, 3, 0), v3_scale(WAYS[wall], OPEN_TOP_SPEED));
            const Event *contact = test_match_until(&sim, EVENT_CONTACT, 0.1);
            assert_int_equal(contact && contact->surface == WALLS[wall], wall < walls);
        }
}

TEST(width_times_speed_is_constant_and_gain_follows_speed)
{
    OpenRules rules = {.gain = 3, .widths = {0.3, 1.2}};
    assert_near(racket_top_speed(0.3), 4 * racket_top_speed(1.2), 1e-12);
    assert_near(open_rules_gain(&rules, 0), 4 * open_rules_gain(&rules, 1), 1e-12);
    rules.gain = 10;
    assert_near(open_rules_gain(&rules, 0), 10, 0);
}

static Setup any_settings(Random *random)
{
    Setup settings = default_settings();
    settings.options[OPEN_WALLS] = ALL_WALLS;
    settings.options[OPEN_BALL_ENERGY] = random_between(random, 0.7, 1);
    settings.options[OPEN_WALL_ENERGY] = random_between(random, 0.7, 1);
    settings.options[OPEN_GROUND_ENERGY] = random_between(random, 0.7, 1);
    settings.options[OPEN_RACKET_GAIN] = random_between(random, 1, 10);
    settings.options[OPEN_SPIN] = random_chance(random, 0.5);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        settings.seats[seat].options[OPEN_RACKET_WIDTH] = random_between(random, 30, 120);
    return settings;
}

TEST(every_mixed_contact_obeys_the_energy_rule_and_no_ball_gets_past_a_wall)
{
    int racket_contacts = 0;
    for (int seed = 0; seed < property_cases(8); seed++) {
        Random random = random_seeded((uint64_t)seed, 0);
        const Setup settings = any_settings(&random);
        const OpenRules rules = open_rules_of(&settings);
        start(settings, (TestLineUp){.seat_count = 4,
                                     .levels = {LEVEL_HARD, LEVEL_HARD, LEVEL_NORMAL, LEVEL_EASY},
                                     .ball_count = 4});
        while (sim.game.match.tick < TICKS(40)) {
            test_match_tick(&sim);
            for (const Event *event = sim.events.items; event < sim.events.items + sim.events.count; event++) {
                if (event->kind != EVENT_CONTACT) continue;
                const double factor = event->surface == SURFACE_RACKET  ? open_rules_gain(&rules, event->seat)
                                      : event->surface == SURFACE_FLOOR ? rules.ground_energy
                                                                        : rules.wall_energy;
                assert_near(v3_length(event->velocity),
                            min(v3_length(event->velocity_in) * sqrt(rules.ball_energy * factor), 80), 1e-9);
                racket_contacts += event->surface == SURFACE_RACKET;
            }
            for (const Ball *one = court->balls; one < court->balls + 4; one++)
                assert_true(fabs(one->body.position.x) < SQUASH_HALF_X && fabs(one->body.position.z) < SQUASH_HALF_Z &&
                            one->body.position.y < SQUASH_HEIGHT);
        }
    }
    assert_in_range(racket_contacts, 100, 1000000);
}

TEST(mixed_mirrors_about_the_face_and_physical_adds_the_rackets_pace_and_spin)
{
    Event contacts[2];
    Setup settings = default_settings();
    for (Response response = RESPONSE_MIXED; response <= RESPONSE_PHYSICAL; response++) {
        settings.options[OPEN_RESPONSE] = response;
        rally(settings, v3(-0.3, 2, 1), v3(0, 2, -1), v3(0, 0.5, 12));
        sim.inputs[0] = input_moving(v3(0.6, 0, -0.8), 0);
        contacts[response] = expect_event(&sim, EVENT_CONTACT, 1);
    }
    const Event *mixed = &contacts[RESPONSE_MIXED], *physical = &contacts[RESPONSE_PHYSICAL];
    assert_at(v3_unit_or(mixed->velocity, V3_X),
              v3_unit_or(v3(mixed->velocity_in.x, mixed->velocity_in.y, -mixed->velocity_in.z), V3_X), 1e-9);
    assert_at(mixed->spin, V3_ZERO, 0);
    assert_true(physical->velocity.z < mixed->velocity.z - 5 && physical->velocity.x > 0.3 &&
                fabs(physical->spin.y) > 30);
}

TEST(with_spin_on_a_wall_changes_the_spin_and_the_spin_bends_the_rebound)
{
    for (int spin = 0; spin < 2; spin++) {
        Setup settings = default_settings();
        settings.options[OPEN_SPIN] = spin;
        rally(settings, v3(2, 1, 2), v3(0, 2, -4), v3(0, 0, -10));
        ball->spin = v3(0, 200, 0);
        const Event contact = expect_event(&sim, EVENT_CONTACT, 1);
        assert_between(fabs(contact.velocity.x), spin ? 0.5 : 0, spin ? 5 : 0);
        assert_between(contact.spin.y, spin ? 0 : 200, spin ? 150 : 200);
    }
}

TEST(a_racket_at_full_speed_never_passes_through_a_ball)
{
    for (int seed = 0; seed < property_cases(400); seed++) {
        Random random = random_seeded((uint64_t)seed, 0);
        Setup settings = any_settings(&random);
        settings.options[OPEN_RESPONSE] = seed % 2 ? RESPONSE_PHYSICAL : RESPONSE_MIXED;
        settings.options[OPEN_GRAVITY] = 0.5;
        if (seed % 4 < 2) settings.options[OPEN_RACKET_GAIN] = 1;
        const double speed = seed % 3 ? random_between(&random, -2, 2) : random_between(&random, 0, OPEN_TOP_SPEED);
        rally(settings, v3(0, 2, 3), v3(random_between(&random, -0.1, 0.1), 2, 1.5), v3(0, 0, speed));
        sim.inputs[0] = input_moving(v3(0, 0, -1), 0);
        for (int tick = 0; tick < TICKS(0.45); tick++) {
            test_match_tick(&sim);
            const Shape racket = racket_shape(&court->rackets[0], (Material){.restitution = 1, .friction = 0}, 0);
            assert_between(shape_gap(&racket, ball->position, 0).distance, SQUASH_BALL_RADIUS - 1e-3, 20);
            assert_true(ball->position.z < racket.centre.z || fabs(ball->position.y - 2) > racket.radius);
        }
    }
}

TEST(a_hit_scores_only_if_it_reaches_the_front_wall_before_the_floor)
{
    for (int hard = 0; hard < 2; hard++) {
        rally(default_settings(), v3(0, 1.5, 0), v3(0, 1.5, -0.5), v3(0, 0, hard ? 10 : 4));
        test_match_ticks(&sim, TICKS(1.2));
        assert_int_equal(court->hits[0], 1);
        assert_int_equal(sim.game.match.score[0], hard);
        assert_int_equal(court->best_rally, hard);
    }
}

TEST(a_time_limit_ends_it_and_the_computer_scores)
{
    Setup settings = default_settings();
    settings.options[OPEN_SECONDS] = 30;
    start(settings, (TestLineUp){.seat_count = 2, .levels = {LEVEL_HUMAN, LEVEL_NORMAL}});
    const Event finish = expect_event(&sim, EVENT_FINISH, 31);
    assert_near(finish.time, 30, 1e-9);
    assert_int_equal(finish.seat, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_launchers_shot_passes_a_metre_above_the_centre_from_anywhere_in_any_gravity),
        cmocka_unit_test(balls_leave_five_seconds_apart_in_the_order_that_they_joined_the_queue),
        cmocka_unit_test(a_ball_is_queued_when_it_leaves_the_floors_area_or_has_no_energy_left),
        cmocka_unit_test(walls_appear_in_the_order_front_right_left_ceiling_back),
        cmocka_unit_test(width_times_speed_is_constant_and_gain_follows_speed),
        cmocka_unit_test(every_mixed_contact_obeys_the_energy_rule_and_no_ball_gets_past_a_wall),
        cmocka_unit_test(mixed_mirrors_about_the_face_and_physical_adds_the_rackets_pace_and_spin),
        cmocka_unit_test(with_spin_on_a_wall_changes_the_spin_and_the_spin_bends_the_rebound),
        cmocka_unit_test(a_racket_at_full_speed_never_passes_through_a_ball),
        cmocka_unit_test(a_hit_scores_only_if_it_reaches_the_front_wall_before_the_floor),
        cmocka_unit_test(a_time_limit_ends_it_and_the_computer_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
