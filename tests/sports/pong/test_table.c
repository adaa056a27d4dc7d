#include "support/expect.h"

#include "sports/pong/rules/obstacles.h"
#include "sports/pong/rules/table.h"

static TestMatch sim;
static Table *const table = (void *)sim.game.state;
static Body *const ball = &((Table *)sim.game.state)->balls[0].body;
static Paddle *const paddle = &((Table *)sim.game.state)->defenders[0].paddle;

static void start(int seats)
{
    Setup setup = test_match_setup((TestLineUp){.game = GAME_VERSUS, .seat_count = seats}, 1);
    setup.pure = true;
    test_match_start_from(&sim, &setup, (const Level[MAX_SEATS]){LEVEL_HUMAN});
}

/* Sends the ball straight at a seat's side, this far to that seat's right of the middle. */
static void send_at(int seat, double offset, double speed)
{
    if (!table->rallies[0].in_play) expect_event(&sim, EVENT_LAUNCH, 4);
    const Vec3 from = v3_add_scaled(v3_scale(table_side(seat), 2), table_slide(seat), offset);
    ball_place(&table->balls[0], v3_at_height(from, PONG_BALL_RADIUS), v3_scale(table_side(seat), speed));
}

static Event return_from(int seat, double offset)
{
    send_at(seat, offset, 8);
    const Event contact = expect_event(&sim, EVENT_CONTACT, 1);
    assert_int_equal(contact.surface, SURFACE_PADDLE);
    assert_int_equal(contact.seat, seat);
    return contact;
}

static Event score_against(int seat)
{
    send_at(seat, 2.5, 8);
    const Event point = expect_event(&sim, EVENT_POINT, 1);
    assert_int_equal(point.against, seat);
    return point;
}

TEST(a_goal_scores_for_the_other_side_and_the_next_serve_goes_to_whoever_missed)
{
    start(2);
    for (int seat = 0; seat < 2; seat++) {
        const Event point = score_against(seat);
        assert_int_equal(point.call, CALL_GOAL);
        assert_int_equal(point.score[1 - seat], 1);
        assert_int_equal(point.score[seat], seat);
        const Event launch = expect_event(&sim, EVENT_LAUNCH, 2);
        assert_near(launch.time - point.time, 1.7, 2 * TICK_SECONDS);
        assert_true(v3_dot(launch.velocity, table_side(seat)) > 0);
    }
}

TEST(the_first_serve_waits_longer_than_the_rest)
{
    test_match_start(&sim, (TestLineUp){GAME_VERSUS, .seat_count = 2}, 1);
    assert_near(expect_event(&sim, EVENT_LAUNCH, 4).time, 3.5, 0.02);
    start(2);
    score_against(1);
    expect_event(&sim, EVENT_LAUNCH, 1.8);
}

TEST(whoever_receives_may_call_for_the_serve_early)
{
    start(2);
    score_against(1);
    test_match_ticks(&sim, TICKS(0.5));
    sim.inputs[0].buttons = BUTTON_A;
    assert_null(test_match_until(&sim, EVENT_LAUNCH, 0.2));
    sim.inputs[1].buttons = BUTTON_A;
    expect_event(&sim, EVENT_LAUNCH, TICK_SECONDS);
}

TEST(a_goal_is_credited_to_the_last_other_player_to_touch_the_ball)
{
    start(4);
    assert_int_equal(score_against(0).seat, NO_SEAT);
    return_from(2, 0);
    return_from(3, 0);
    assert_int_equal(score_against(0).seat, 3);
    return_from(2, 0);
    return_from(0, 0);
    assert_int_equal(score_against(0).seat, 2);
}

TEST(two_play_to_eleven)
{
    start(2);
    for (int goal = 0; goal < 20; goal++)
        score_against(goal % 2);
    assert_int_not_equal(sim.game.match.phase, PHASE_OVER);
    assert_int_equal(score_against(0).score[1], 11);
    assert_int_equal(sim.game.match.phase, PHASE_OVER);
    assert_int_equal(sim.game.match.winner, 1);
}

TEST(three_have_five_lives_each_and_the_last_one_left_wins)
{
    start(3);
    for (int seat = 0; seat < 2; seat++)
        for (int lives = 4; lives >= 0; lives--) {
            assert_int_not_equal(sim.game.match.phase, PHASE_OVER);
            const Event point = score_against(seat);
            assert_int_equal(point.score[seat], lives);
            assert_int_equal(point.score[2], 5);
        }
    assert_int_equal(sim.game.match.phase, PHASE_OVER);
    assert_int_equal(sim.game.match.winner, 2);
}

TEST(with_three_the_serve_after_a_miss_goes_to_the_next_player)
{
    start(3);
    for (int seat = 0; seat < 3; seat++) {
        score_against(seat);
        assert_int_equal(expect_event(&sim, EVENT_SERVE, 2).seat, (seat + 1) % 3);
    }
}

TEST(a_side_with_nobody_left_is_a_wall_with_a_bumper)
{
    start(3);
    send_at(3, 0, 8);
    assert_int_equal(expect_event(&sim, EVENT_CONTACT, 1).surface, SURFACE_RIGHT);

    for (int life = 0; life < VERSUS_LIVES; life++)
        score_against(0);
    assert_int_not_equal(expect_event(&sim, EVENT_SERVE, 2).seat, 0);
    send_at(0, 2.5, 8);
    assert_int_equal(expect_event(&sim, EVENT_CONTACT, 1).surface, SURFACE_BACK);
    sim.inputs[0] = input_moving(table_slide(0), 0);
    test_match_ticks(&sim, TICKS(0.15));
    sim.inputs[0] = (Input){0};
    test_match_ticks(&sim, TICKS(0.1));
    assert_true(paddle->offset > 0.8);
    return_from(0, paddle->offset);
}

static double angle_off(int seat, Vec3 velocity)
{
    return atan2(v3_dot(velocity, table_slide(seat)), -v3_dot(velocity, table_side(seat))) / DEGREES;
}

TEST(the_return_angle_comes_from_where_the_paddle_is_struck)
{
    for (int seat = 0; seat < 4; seat++)
        for (int step = -4; step <= 4; step++) {
            start(4);
            const double reach = paddle->half_width + PONG_BALL_RADIUS;
            assert_near(angle_off(seat, return_from(seat, reach * step / 5).velocity), 10 * step, 0.01);
        }
}

TEST(the_return_angle_does_not_depend_on_the_way_in)
{
    start(2);
    send_at(0, 0, 8);
    const double to_face = paddle->line - PADDLE_HALF_DEPTH - PONG_BALL_RADIUS - ball->position.z;
    ball->position.x = -to_face;
    ball->velocity.x = ball->velocity.z;
    assert_near(angle_off(0, expect_event(&sim, EVENT_CONTACT, 1).velocity), 0, 0.01);
}

TEST(the_ball_speeds_up_on_the_fourth_and_twelfth_hit_then_creeps_and_resets_on_a_miss)
{
    start(2);
    const double serve = v3_length(expect_event(&sim, EVENT_LAUNCH, 4).velocity);
    double last = serve;
    for (int hit = 1; hit <= 80; hit++) {
        const double speed = v3_length(return_from(hit % 2, 0).velocity);
        if (hit <= 12)
            assert_near(speed / serve, hit < 4 ? 1 : hit < 12 ? 1.5 : 2, 1e-9);
        else
            assert_between(speed, min(last + 0.1, PONG_TOP_SPEED) - 1e-9, min(last + 0.5, PONG_TOP_SPEED));
        last = speed;
    }
    assert_near(last, PONG_TOP_SPEED, 1e-9);
    score_against(0);
    assert_near(v3_length(return_from(1, 0).velocity), serve, 1e-9);
}

static double pace_after_pressing(double seconds_early)
{
    start(2);
    send_at(0, 0, 4);
    const double to_face = paddle->line - PADDLE_HALF_DEPTH - PONG_BALL_RADIUS - ball->position.z;
    test_match_ticks(&sim, TICKS(to_face / 4 - seconds_early));
    sim.inputs[0].buttons = BUTTON_A;
    return v3_length(expect_event(&sim, EVENT_CONTACT, 1).velocity) / table_pace(TWIST_NONE, 1);
}

TEST(only_a_well_timed_press_smashes)
{
    assert_between(pace_after_pressing(0.1), 1.8, 2.1);
    assert_near(pace_after_pressing(0.3), 1, 1e-9);
}

TEST(a_moving_paddle_curves_the_ball_and_a_still_one_does_not)
{
    for (int way = -1; way <= 1; way++) {
        start(2);
        send_at(0, way * 1.2, 13);
        sim.inputs[0] = input_moving(v3(way, 0, 0), 0);
        const Event contact = expect_event(&sim, EVENT_CONTACT, 1);
        test_match_ticks(&sim, TICKS(0.8));
        const double turned = angle_off(0, ball->velocity) - angle_off(0, contact.velocity);
        assert_between(fabs(turned), way ? 6 : 0, way ? 25 : 1e-9);
    }
}

TEST(a_press_moves_the_paddle_on_that_tick_and_it_stops_at_the_wall)
{
    start(2);
    sim.inputs[0] = input_moving(V3_X, 0);
    test_match_tick(&sim);
    assert_true(paddle->offset > 0);
    test_match_ticks(&sim, TICKS(1));
    assert_near(paddle->offset + paddle->half_width, TABLE_HALF, 1e-9);
}

TEST(a_ball_going_straight_across_is_turned_down_the_table)
{
    start(2);
    send_at(2, 0, 8);
    expect_event(&sim, EVENT_POINT, 10);
}

TEST(balls_leave_the_launcher_in_order)
{
    test_match_start(&sim, (TestLineUp){GAME_VERSUS, 2, {LEVEL_HARD, LEVEL_HARD}, .ball_count = MAX_BALLS}, 1);
    for (int number = 0; number < 10; number++)
        assert_int_equal(expect_event(&sim, EVENT_LAUNCH, 4).ball, number);
}

static void check_table(void)
{
    World world;
    table_world(&sim.game, &world);
    for (int seat = 0; seat < sim.game.match.setup.seat_count; seat++)
        world_add(&world, paddle_shape(&table->defenders[seat].paddle));
    obstacles_add(&world, table_layout(&sim.game.match.setup), sim.game.match.tick * TICK_SECONDS);
    for (int number = 0; number < MAX_BALLS; number++) {
        if (!table_ball_is_flying(table, number)) continue;
        const Body *body = &table->balls[number].body;
        const Shape *shape;
        assert_between(world_overlap(&world, body->position, &shape), 0, 1e-3);
        assert_near(body->position.y, PONG_BALL_RADIUS, 1e-6);
        assert_between(v3_length(body->velocity), 1, PONG_TOP_SPEED * 1.05);
    }
}

TEST(at_top_speed_a_ball_never_passes_through_a_paddle)
{
    for (int seed = 0; seed < property_cases(300); seed++) {
        Random random = random_seeded((uint64_t)seed, 0);
        start(2);
        send_at(0, random_between(&random, -0.96, 0.96), PONG_TOP_SPEED);
        ball->position.z += random_between(&random, 0, PONG_TOP_SPEED * TICK_SECONDS);
        assert_int_equal(expect_event(&sim, EVENT_CONTACT, 0.1).surface, SURFACE_PADDLE);
        check_table();
    }
}

TEST(a_paddle_that_chases_a_ball_into_a_corner_never_crushes_it)
{
    for (int seed = 0; seed < property_cases(300); seed++) {
        Random random = random_seeded((uint64_t)seed, 0);
        start(seed % 2 ? 2 : 4);
        send_at(0, 3.3, 8);
        paddle->offset = 2;
        ball->position.z = paddle->line + random_between(&random, -0.5, 0.1);
        ball->velocity = v3_scale(v3_heading(random_between(&random, -0.3, 0.3)), 10);
        sim.inputs[0] = input_moving(V3_X, 0);
        for (int tick = 0; tick < TICKS(1); tick++) {
            test_match_tick(&sim);
            check_table();
        }
    }
}

TEST(sixteen_balls_among_wild_paddles_overlap_nothing_and_keep_moving)
{
    for (int seed = 0; seed < property_cases(9); seed++) {
        Random random = random_seeded((uint64_t)seed, 0);
        const int seats = 2 + seed % 3;
        test_match_start(&sim, (TestLineUp){GAME_VERSUS, seats, .ball_count = seed % 2 ? 10 : MAX_BALLS},
                         (uint64_t)seed);
        sim.game.match.setup.options[PONG_POWER_UPS] = seed % 2;
        sim.game.match.setup.options[PONG_TABLE] = (int)(seed / 3 % TABLE_LAYOUT_COUNT);
        while (sim.game.match.phase != PHASE_OVER) {
            table->ticks_until_launch = 0; /* crowd the table */
            for (int seat = 0; seat < seats; seat++)
                if (random_chance(&random, 0.03)) {
                    sim.inputs[seat] = input_moving(v3_scale(table_slide(seat), random_below(&random, 3) - 1), 0);
                    sim.inputs[seat].buttons = (uint8_t)random_below(&random, 16);
                }
            test_match_tick(&sim);
            check_table();
            assert_between(sim.game.match.tick, 0, TICKS(300));
        }
    }
}

TEST(the_ball_turns_sharply_only_at_a_contact)
{
    test_match_start(&sim, (TestLineUp){GAME_VERSUS, 4, .levels = {LEVEL_HARD, LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD}},
                     2);
    sim.game.match.setup.options[PONG_POWER_UPS] = true;
    while (sim.game.match.phase != PHASE_OVER) {
        const Body before = *ball;
        test_match_tick(&sim);
        if (table_ball_is_flying(table, 0) && !test_match_event(&sim, EVENT_CONTACT) &&
            !test_match_event(&sim, EVENT_PADDLE_THROW) && !test_match_event(&sim, EVENT_LAUNCH))
            assert_at(ball->velocity, before.velocity,
                      v3_length(before.spin) > 0 ? 0.02 * v3_length(before.velocity) : 0);
    }
}

/* Seat 0 returns the ball over a pickup. */
static void win(PowerUp kind)
{
    start(2);
    sim.game.match.setup.options[PONG_POWER_UPS] = true;
    return_from(0, 0);
    table->pickup = (Pickup){.on_table = true, .kind = kind, .position = {0, 0, 2}, .ticks = 0};
    assert_int_equal(expect_event(&sim, EVENT_POWER_UP, 1).seat, 0);
}

TEST(pickups_appear_only_if_they_are_asked_for)
{
    for (int asked = 0; asked < 2; asked++) {
        test_match_start(&sim, (TestLineUp){GAME_VERSUS, 2, .levels = {LEVEL_HARD, LEVEL_HARD}}, 1);
        sim.game.match.setup.options[PONG_POWER_UPS] = asked;
        assert_int_equal(test_match_until(&sim, EVENT_POWER_UP, 120) != NULL, asked);
    }
}

TEST(a_wide_paddle_grows_away_from_the_wall_and_shrinks_again)
{
    win(POWER_WIDE);
    paddle->offset = TABLE_HALF - paddle->half_width;
    test_match_ticks(&sim, TICKS(0.5));
    assert_near(paddle->half_width, 1.35, 1e-9);
    assert_near(paddle->offset + paddle->half_width, TABLE_HALF, 1e-9);
    sim.game.match.setup.options[PONG_POWER_UPS] = false;
    test_match_ticks(&sim, TICKS(13));
    assert_near(paddle->half_width, 0.8, 1e-9);
}

TEST(a_shield_saves_one_goal)
{
    win(POWER_SHIELD);
    send_at(0, 2.5, 8);
    assert_int_equal(expect_event(&sim, EVENT_CONTACT, 1).surface, SURFACE_BACK);
    score_against(0);
}

TEST(multi_ball_serves_two_more_at_the_opponent_and_they_do_not_come_back)
{
    win(POWER_MULTI_BALL);
    sim.game.match.setup.options[PONG_POWER_UPS] = false;
    for (int extra = 1; extra <= 2; extra++) {
        const Event launch = expect_event(&sim, EVENT_LAUNCH, 1);
        assert_int_equal(launch.ball, extra);
        assert_true(launch.velocity.z < 0);
    }
    while (sim.game.match.phase != PHASE_OVER) {
        test_match_tick(&sim);
        assert_false(launcher_holds(&table->launcher, 1) || launcher_holds(&table->launcher, 2));
    }
}

TEST(curve_hooks_the_next_three_returns)
{
    win(POWER_CURVE);
    for (int hit = 0; hit < 4; hit++) {
        return_from(1, 0);
        const double angle = angle_off(0, return_from(0, 0.3).velocity);
        test_match_ticks(&sim, TICKS(0.7));
        assert_between(angle - angle_off(0, ball->velocity), hit < 3 ? 10 : -1e-9, hit < 3 ? 40 : 1e-9);
    }
}

TEST(wall_scores_each_return_and_ends_at_the_first_miss)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_WALL, .seat_count = 1}, 1);
    for (int side = 1; side < MAX_SEATS; side++) {
        return_from(0, 0);
        send_at(side, 0, 8);
        assert_int_equal(expect_event(&sim, EVENT_CONTACT, 1).surface, table_side_surface(side));
    }
    assert_int_equal(score_against(0).score[0], 3);
    assert_int_equal(sim.game.match.phase, PHASE_OVER);
}

TEST(in_practice_a_missed_ball_comes_back_off_the_near_wall)
{
    Setup setup = test_match_setup((TestLineUp){.game = GAME_WALL, .seat_count = 1}, 1);
    setup.options[PONG_WALL_PRACTICE] = true;
    test_match_start_from(&sim, &setup, (const Level[]){LEVEL_HUMAN});
    return_from(0, 0);
    send_at(0, 2.5, 8);
    assert_int_equal(expect_event(&sim, EVENT_CONTACT, 1).surface, SURFACE_BACK);
    assert_int_equal(table->rallies[0].hits, 0);
    assert_null(test_match_until(&sim, EVENT_POINT, 120));
}

/* Of a wide return from seat 0 toward seat 2, on its left, who is a life ahead. */
static double angle_at_leader(int seats, int knocked_out)
{
    start(seats);
    sim.game.match.score[0]--;
    if (knocked_out != NO_SEAT) sim.game.match.score[knocked_out] = 0;
    paddle->offset = -2.5;
    return -angle_off(0, return_from(0, paddle->offset - 0.8 * (paddle->half_width + PONG_BALL_RADIUS)).velocity);
}

TEST(a_leaders_near_corner_is_spared_only_for_the_middle_player_of_three)
{
    assert_near(angle_at_leader(4, NO_SEAT), 40, 0.01);
    assert_near(angle_at_leader(3, 1), 40, 0.01);
    assert_between(angle_at_leader(3, NO_SEAT), 15, 25);
    assert_between(angle_at_leader(4, 3), 15, 25);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_goal_scores_for_the_other_side_and_the_next_serve_goes_to_whoever_missed),
        cmocka_unit_test(the_first_serve_waits_longer_than_the_rest),
        cmocka_unit_test(whoever_receives_may_call_for_the_serve_early),
        cmocka_unit_test(a_goal_is_credited_to_the_last_other_player_to_touch_the_ball),
        cmocka_unit_test(two_play_to_eleven),
        cmocka_unit_test(three_have_five_lives_each_and_the_last_one_left_wins),
        cmocka_unit_test(with_three_the_serve_after_a_miss_goes_to_the_next_player),
        cmocka_unit_test(a_side_with_nobody_left_is_a_wall_with_a_bumper),
        cmocka_unit_test(the_return_angle_comes_from_where_the_paddle_is_struck),
        cmocka_unit_test(the_return_angle_does_not_depend_on_the_way_in),
        cmocka_unit_test(the_ball_speeds_up_on_the_fourth_and_twelfth_hit_then_creeps_and_resets_on_a_miss),
        cmocka_unit_test(only_a_well_timed_press_smashes),
        cmocka_unit_test(a_moving_paddle_curves_the_ball_and_a_still_one_does_not),
        cmocka_unit_test(a_press_moves_the_paddle_on_that_tick_and_it_stops_at_the_wall),
        cmocka_unit_test(a_ball_going_straight_across_is_turned_down_the_table),
        cmocka_unit_test(balls_leave_the_launcher_in_order),
        cmocka_unit_test(at_top_speed_a_ball_never_passes_through_a_paddle),
        cmocka_unit_test(a_paddle_that_chases_a_ball_into_a_corner_never_crushes_it),
        cmocka_unit_test(sixteen_balls_among_wild_paddles_overlap_nothing_and_keep_moving),
        cmocka_unit_test(the_ball_turns_sharply_only_at_a_contact),
        cmocka_unit_test(pickups_appear_only_if_they_are_asked_for),
        cmocka_unit_test(a_wide_paddle_grows_away_from_the_wall_and_shrinks_again),
        cmocka_unit_test(a_shield_saves_one_goal),
        cmocka_unit_test(multi_ball_serves_two_more_at_the_opponent_and_they_do_not_come_back),
        cmocka_unit_test(curve_hooks_the_next_three_returns),
        cmocka_unit_test(wall_scores_each_return_and_ends_at_the_first_miss),
        cmocka_unit_test(in_practice_a_missed_ball_comes_back_off_the_near_wall),
        cmocka_unit_test(a_leaders_near_corner_is_spared_only_for_the_middle_player_of_three),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
