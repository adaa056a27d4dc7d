/* The Tour's drills and challenges. */
#include "sports/pong/rules/challenges.h"
#include "support/expect.h"

static TestMatch sim;
static Table *const table = (void *)sim.game.state;
static const Match *const match = &sim.game.match;

static void start(PongChallenge challenge, int players, Level level)
{
    const bool spars = challenge == PONG_CATCHES || challenge == PONG_SIGNATURES;
    const int seats = players + spars;
    TestLineUp line_up = {.game = seats == 1 ? GAME_WALL : GAME_VERSUS, .seat_count = seats, .levels = {level, level}};
    line_up.levels[players] = LEVEL_NORMAL;
    Setup setup = test_match_setup(line_up, 1);
    setup.challenge = (int)challenge;
    setup.time_limit = 30;
    setup.objective = (Objective){MEASURE_COUNT, {1, 2, 3}, .players = players, .counted = NO_EVENT};
    test_match_start_from(&sim, &setup, line_up.levels);
}

/* As if the first seat had just returned it. */
static void send(Vec3 from, Vec3 velocity, PongShot shot)
{
    expect_event(&sim, EVENT_LAUNCH, 4);
    ball_place(&table->balls[0], v3_at_height(from, PONG_BALL_RADIUS), velocity);
    table->rallies[0].last_seat = 0;
    table->rallies[0].shot = shot;
}

TEST(each_runs_its_whole_time_and_counts_for_a_newcomer_but_not_for_standing_still)
{
    for (PongChallenge challenge = PONG_RETURNS; challenge < PONG_CHALLENGE_COUNT; challenge++)
        for (int players = 1; players <= 2; players++)
            for (int plays = 0; plays < 2; plays++) {
                start(challenge, players, plays ? LEVEL_NEWCOMER : LEVEL_HUMAN);
                assert_near(expect_event(&sim, EVENT_FINISH, 31).time, 30, 0.02);
                assert_int_equal(match_progress(match) > 0, plays);
            }
}

TEST(a_return_breaks_one_brick_and_comes_back_and_a_smash_goes_through_three)
{
    for (int smashes = 0; smashes < 2; smashes++) {
        start(PONG_BRICKS, 1, LEVEL_HUMAN);
        send(v3(0.6, 0, -1), v3(0, 0, -8), smashes ? PONG_SMASH : PONG_PLAIN);
        test_match_ticks(&sim, TICKS(0.4));
        assert_int_equal(match->count, smashes ? BRICK_ROWS : 1);
        assert_int_equal(__builtin_popcount((unsigned)table->props.bricks), BRICK_COUNT - match->count);
        assert_int_equal(table->balls[0].body.velocity.z < 0, smashes);
    }
}

TEST(a_target_that_is_hit_moves_to_the_other_side)
{
    start(PONG_TARGETS, 1, LEVEL_HUMAN);
    const Vec3 target = table->props.target;
    send(v3_add(target, v3(0, 0, 2)), v3(0, 0, -8), PONG_PLAIN);
    assert_at(expect_event(&sim, EVENT_PROP_BROKEN, 0.3).position, target, 0);
    assert_true(match->count == 1 && table->props.target.x * target.x < 0);
}

TEST(a_return_counts_in_the_dash_drill_only_after_a_dash)
{
    start(PONG_DASHES, 1, LEVEL_HARD);
    sim.bots[0].denied = BUTTON_B;
    expect_event(&sim, EVENT_FINISH, 31);
    assert_true(table->defenders[0].moves.hits > 0 && match->best_count == 0);
}

TEST(a_miss_ends_the_run_and_restores_a_paddle_that_has_shrunk)
{
    start(PONG_SHRINKING, 1, LEVEL_HARD);
    const Paddle *paddle = &table->defenders[0].paddle;
    const double whole = paddle->half_width;
    for (int returns = 0; returns < 4; returns++)
        expect_event(&sim, EVENT_PROGRESS, 10);
    assert_between(paddle->half_width, 0.7 * whole, 0.8 * whole);
    ball_place(&table->balls[0], v3(0, PONG_BALL_RADIUS, TABLE_HALF), v3(0, 0, 8));
    expect_event(&sim, EVENT_POINT, 0.1);
    assert_true(paddle->half_width == whole && match->count == 0 && match_progress(match) == 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_runs_its_whole_time_and_counts_for_a_newcomer_but_not_for_standing_still),
        cmocka_unit_test(a_return_breaks_one_brick_and_comes_back_and_a_smash_goes_through_three),
        cmocka_unit_test(a_target_that_is_hit_moves_to_the_other_side),
        cmocka_unit_test(a_return_counts_in_the_dash_drill_only_after_a_dash),
        cmocka_unit_test(a_miss_ends_the_run_and_restores_a_paddle_that_has_shrunk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
