#include "sports/pong/rules/tunnel.h"
#include "support/expect.h"

static TestMatch sim;
static Tunnel *const tunnel = (void *)sim.game.state;

/* Sends the ball straight at seat 0, this far from the middle of its paddle. */
static void send(Vec3 offset, double speed)
{
    Setup setup = test_match_setup((TestLineUp){.game = GAME_TUNNEL, .seat_count = 2}, 1);
    setup.pure = true;
    test_match_start_from(&sim, &setup, (const Level[MAX_SEATS]){LEVEL_HUMAN});
    expect_event(&sim, EVENT_LAUNCH, 4);
    ball_place(&tunnel->ball, v3_add(v3(0, TUNNEL_HEIGHT / 2, 3), offset), v3(0, 0, speed));
}

TEST(the_return_leans_toward_the_side_that_was_struck)
{
    send(v3(0.5, -0.4, 0), 8);
    const Event contact = expect_event(&sim, EVENT_CONTACT, 1);
    assert_int_equal(contact.seat, 0);
    assert_true(contact.velocity.x > 1 && contact.velocity.y < -1 && contact.velocity.z < -6);
    assert_at(contact.spin, V3_ZERO, 0);
}

TEST(a_brush_bends_the_ball_the_other_way)
{
    for (int axis = 0; axis < 2; axis++) {
        const Vec3 way = axis ? V3_UP : V3_X;
        send(v3_scale(way, 1.1), 10);
        sim.inputs[0] = input_moving(way, 0);
        const Event contact = expect_event(&sim, EVENT_CONTACT, 1);
        test_match_ticks(&sim, TICKS(0.6));
        assert_between(v3_dot(v3_sub(tunnel->ball.body.velocity, contact.velocity), way), -4, -0.5);
    }
}

TEST(a_paddle_follows_a_pointer_and_stays_inside)
{
    send(V3_ZERO, 0.1);
    sim.inputs[1] = input_pointing((Input){0}, -2, 30);
    test_match_ticks(&sim, TICKS(1));
    assert_near(tunnel->bats[1].position.x, -2, 0.01);
    assert_near(tunnel->bats[1].position.y + BAT_HALF_SIZE.y, TUNNEL_HEIGHT, 1e-9);
}

TEST(a_miss_scores_for_the_other_end_and_seven_wins)
{
    send(v3(3, 0, 0), 8);
    sim.game.match.score[1] = 6;
    const Event point = expect_event(&sim, EVENT_POINT, 1);
    assert_int_equal(point.against, 0);
    assert_int_equal(point.score[1], 7);
    assert_int_equal(sim.game.match.winner, 1);
}

TEST(the_ring_marks_where_the_ball_really_arrives)
{
    test_match_start(&sim, (TestLineUp){GAME_TUNNEL, 2, .levels = {LEVEL_HARD, LEVEL_HARD}}, 1);
    for (int returns = 0; returns < 60;) {
        const Arrival arrival = tunnel->arrival;
        test_match_tick(&sim);
        const Event *contact = test_match_event(&sim, EVENT_CONTACT);
        if (!contact || contact->surface != SURFACE_PADDLE || fabs(contact->normal.z) < 1) continue;
        assert_near(contact->position.x, arrival.position.x, 0.12);
        assert_near(contact->position.y, arrival.position.y, 0.12);
        returns++;
    }
}

TEST(a_wild_paddle_never_crushes_the_ball_or_lets_it_through)
{
    for (int seed = 0; seed < property_cases(1500); seed++) {
        Random random = random_seeded((uint64_t)seed, 0);
        const double speed = random_between(&random, 6, 30), start = random_between(&random, 0.5, 3);
        send(v3(random_between(&random, 2, TUNNEL_HALF_X - TUNNEL_BALL_RADIUS), 0, 1), speed);
        tunnel->bats[0].position.x = start;
        sim.inputs[0] = input_moving(V3_X, 0);
        for (int tick = 0; tick < TICKS(0.3) && sim.game.match.phase == PHASE_PLAY; tick++) {
            const Shape bat = shape_box(tunnel->bats[0].position, BAT_HALF_SIZE, 0, (Finish){.tag = 0});
            assert_between(shape_gap(&bat, tunnel->ball.body.position, 0).distance, TUNNEL_BALL_RADIUS - 1e-3, 20);
            assert_near(tunnel->ball.body.position.x, 0, TUNNEL_HALF_X - TUNNEL_BALL_RADIUS + 1e-3);
            assert_between(v3_length(tunnel->ball.body.velocity), 5, 31);
            test_match_tick(&sim);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_return_leans_toward_the_side_that_was_struck),
        cmocka_unit_test(a_brush_bends_the_ball_the_other_way),
        cmocka_unit_test(a_paddle_follows_a_pointer_and_stays_inside),
        cmocka_unit_test(a_miss_scores_for_the_other_end_and_seven_wins),
        cmocka_unit_test(the_ring_marks_where_the_ball_really_arrives),
        cmocka_unit_test(a_wild_paddle_never_crushes_the_ball_or_lets_it_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
