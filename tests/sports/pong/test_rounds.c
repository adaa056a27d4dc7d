/* Time limits, goals, start scores and twists. */
#include "sports/pong/rules/table.h"
#include "sports/pong/rules/tunnel.h"
#include "support/expect.h"

static TestMatch sim;
static const Level IDLE[MAX_SEATS] = {LEVEL_HUMAN}, HARD[MAX_SEATS] = {LEVEL_HARD, LEVEL_HARD, LEVEL_HARD, LEVEL_HARD};
static const TestLineUp GAMES[] = {{.game = GAME_VERSUS, .seat_count = 2},
                                   {.game = GAME_TUNNEL, .seat_count = 2},
                                   {.game = GAME_TEAMS, .seat_count = 4},
                                   {.game = GAME_WALL, .seat_count = 1}};

static void start(Setup setup, const Level levels[])
{
    for (int seat = 0; seat < setup.seat_count; seat++) {
        setup.seats[seat].human = levels[seat] == LEVEL_HUMAN;
        setup.seats[seat].flawless = levels[seat] == LEVEL_INVINCIBLE;
    }
    test_match_start_from(&sim, &setup, levels);
}

static Frame draw(void)
{
    Frame frame;
    game_draw(&sim.game, &frame);
    return frame;
}

TEST(the_side_that_leads_at_the_time_limit_wins_and_celebrates)
{
    for (const TestLineUp *game = GAMES; game->seat_count > 1; game++)
        for (int leader = 0; leader < 2; leader++) {
            Setup setup = test_match_setup(*game, 1);
            setup.time_limit = 10;
            setup.goal = MAX_GOAL;
            setup.start_scores[leader] = 12;
            start(setup, IDLE);
            const int side_size = game->seat_count / 2;
            assert_int_equal(expect_event(&sim, EVENT_FINISH, 10.1).seat, leader * side_size);
            const Frame frame = draw();
            assert_int_equal(frame.target, MAX_GOAL);
            for (int seat = 0; seat < game->seat_count; seat++) {
                assert_int_equal(frame.seats[seat].score >= 12, seat / side_size == leader);
                assert_int_equal(frame.seats[seat].player.action == ACTION_CELEBRATE, seat / side_size == leader);
            }
        }
}

TEST(with_a_time_limit_a_player_with_no_lives_plays_on)
{
    Setup setup = test_match_setup((TestLineUp){.game = GAME_VERSUS, .seat_count = 4}, 1);
    setup.time_limit = 60;
    setup.goal = MAX_GOAL;
    setup.start_scores[0] = 1;
    start(setup, (const Level[]){LEVEL_HUMAN, LEVEL_HARD, LEVEL_HARD, LEVEL_HARD});
    assert_int_equal(sim.game.match.score[1], MAX_GOAL);
    for (int conceded = 0; conceded < 2;)
        conceded += expect_event(&sim, EVENT_POINT, 60).against == 0;
    assert_int_equal(sim.game.match.score[0], 0);
    const Frame frame = draw();
    assert_false(pong_frame(&frame)->paddles[0].bumper);
}

TEST(the_wall_counts_from_its_start_score_to_its_goal)
{
    Setup setup = test_match_setup(GAMES[3], 1);
    setup.goal = 8;
    setup.start_scores[0] = 5;
    start(setup, HARD);
    expect_event(&sim, EVENT_FINISH, 30);
    assert_true(sim.game.match.score[0] == 8 && draw().seats[0].hits == 3 && !draw().ranked);
}

TEST(a_goal_is_followed_by_a_break_that_ends_before_the_serve)
{
    test_match_start(&sim, GAMES[0], 1);
    expect_event(&sim, EVENT_POINT, 60);
    assert_int_equal(draw().phase, PHASE_BREAK);
    test_match_ticks(&sim, TICKS(1.2));
    assert_int_equal(draw().phase, PHASE_SERVE);
}

static void start_twisted(TestLineUp game, Twist twist, const Level levels[])
{
    Setup setup = test_match_setup(game, 1);
    setup.twist = twist;
    start(setup, levels);
}

static Vec3 ball_after(TestLineUp game, Twist twist, double seconds)
{
    start_twisted(game, twist, HARD);
    test_match_ticks(&sim, TICKS(seconds));
    return draw().balls[0].position;
}

TEST(each_twist_changes_the_play_and_bots_still_rally)
{
    for (const TestLineUp *game = GAMES; game < GAMES + COUNT_OF(GAMES); game++) {
        const Vec3 plain = ball_after(*game, TWIST_NONE, 15);
        int twists = 0;
        for (Twist twist = TWIST_MOON; twist < TWIST_LIGHTS_OUT; twist++) {
            if (!game_has_twist(game->game, twist)) continue;
            twists++;
            assert_true(v3_distance(ball_after(*game, twist, 15), plain) > 0.001);
            test_match_ticks(&sim, TICKS(25));
            assert_in_range(draw().best_rally, 4, 1000);
        }
        assert_in_range(twists, 4, TWIST_COUNT);
    }
}

static double slide_after_letting_go(TestLineUp game, Twist twist)
{
    start_twisted(game, twist, IDLE);
    sim.inputs[0] = input_moving(V3_X, 0);
    while (draw().seats[0].bat.position.x < 1)
        test_match_tick(&sim);
    sim.inputs[0] = (Input){0};
    test_match_ticks(&sim, TICKS(1));
    return draw().seats[0].bat.position.x - 1;
}

TEST(a_paddle_slides_on_ice)
{
    for (int game = 0; game < 2; game++) {
        assert_between(slide_after_letting_go(GAMES[game], TWIST_NONE), 0, 0.3);
        assert_between(slide_after_letting_go(GAMES[game], TWIST_ICE), 0.6, 2);
    }
}

TEST(no_twist_gets_a_ball_past_the_invincible)
{
    for (Twist twist = TWIST_MOON; twist < TWIST_LIGHTS_OUT; twist++)
        for (int game = 0; game < 3; game++) {
            if (!game_has_twist(GAMES[game].game, twist)) continue;
            start_twisted(GAMES[game], twist, (const Level[]){LEVEL_INVINCIBLE, LEVEL_HARD, LEVEL_HARD, LEVEL_HARD});
            test_match_ticks(&sim, TICKS(10 * property_cases(6)));
            assert_int_equal(sim.game.match.score[1], 0);
        }
}

TEST(with_any_twist_mashing_keeps_each_ball_on_the_court_and_goals_keep_coming)
{
    for (Twist twist = TWIST_MOON; twist < TWIST_LIGHTS_OUT; twist++)
        for (int game = 0; game < 3; game++) {
            if (!game_has_twist(GAMES[game].game, twist)) continue;
            Setup setup = test_match_setup(GAMES[game], twist);
            Random random = random_seeded(twist, 1);
            setup.twist = twist;
            setup.goal = MAX_GOAL;
            setup.options[PONG_POWER_UPS] = 1;
            start(setup, IDLE);
            for (int since_goal = 0; sim.game.match.phase != PHASE_OVER; since_goal++) {
                const Vec3 heading = v3_heading(random_between(&random, 0, 2 * PI));
                if (random_chance(&random, 0.1))
                    sim.inputs[random_below(&random, MAX_SEATS)] =
                        input_moving(v3_at_height(heading, heading.z), (uint8_t)random_below(&random, 16));
                test_match_tick(&sim);
                if (test_match_event(&sim, EVENT_POINT)) since_goal = 0;
                assert_in_range(since_goal, 0, TICKS(45));
                if (sim.game.match.tick % 16 != 0) continue;
                const Frame frame = draw();
                for (const BallView *ball = frame.balls; ball < frame.balls + MAX_BALLS; ball++) {
                    assert_between(max(fabs(ball->position.x), fabs(ball->position.z)), 0, TABLE_HALF + ball->radius);
                    assert_between(ball->position.y, ball->radius - 1e-3, TUNNEL_HEIGHT);
                }
            }
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_side_that_leads_at_the_time_limit_wins_and_celebrates),
        cmocka_unit_test(with_a_time_limit_a_player_with_no_lives_plays_on),
        cmocka_unit_test(the_wall_counts_from_its_start_score_to_its_goal),
        cmocka_unit_test(a_goal_is_followed_by_a_break_that_ends_before_the_serve),
        cmocka_unit_test(each_twist_changes_the_play_and_bots_still_rally),
        cmocka_unit_test(a_paddle_slides_on_ice),
        cmocka_unit_test(no_twist_gets_a_ball_past_the_invincible),
        cmocka_unit_test(with_any_twist_mashing_keeps_each_ball_on_the_court_and_goals_keep_coming),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
