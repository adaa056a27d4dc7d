/* The command line refuses a match that `invincible` players would never end, so they must really never lose. */
#include "sports/pong/rules/tunnel.h"
#include "support/expect.h"

static TestMatch sim;

static void start(TestLineUp line_up, int seed)
{
    Setup setup = test_match_setup(line_up, (uint64_t)seed);
    test_match_set(&setup, &PONG_SPORT, PONG_POWER_UPS, seed % 2);
    test_match_set(&setup, &SQUASH_SPORT, SQUASH_LETS, seed % 2);
    test_match_start_from(&sim, &setup, line_up.levels);
}

/* Plays for so long, or to the end. An invincible seat may not miss a basket, or lose a point or a life. */
static void check_no_error(const Level levels[], double seconds)
{
    const Match *match = &sim.game.match;
    const Sport *sport = game_sport(match->setup.game);
    while (match->tick < TICKS(seconds) && match->phase != PHASE_OVER) {
        test_match_tick(&sim);
        const Event *miss = test_match_event(&sim, EVENT_SHOT_MISSED), *point = test_match_event(&sim, EVENT_POINT);
        if (miss) assert_int_not_equal(levels[miss->seat], LEVEL_INVINCIBLE);
        if (point && sport == &PONG_SPORT) assert_int_not_equal(levels[point->against], LEVEL_INVINCIBLE);
        if (point && sport == &SQUASH_SPORT) assert_int_equal(levels[point->seat], LEVEL_INVINCIBLE);
    }
}

TEST(enough_invincible_players_keep_any_game_that_needs_an_error_going_for_five_minutes)
{
    for (int seed = 0; seed < property_cases(2); seed++)
        FOR_EACH_GAME (kind) {
            const Rules *rules = game_rules(kind);
            if (rules->ending != ENDS_WITH_ONE_LEFT && rules->ending != ENDS_WITH_NONE_LEFT) continue;
            TestLineUp line_up = {kind,
                                  seed % 2 ? rules->max_seats : rules->min_seats,
                                  {LEVEL_EASY, LEVEL_EASY, LEVEL_EASY, LEVEL_EASY},
                                  seed % 2 && rules->max_balls > 1 ? 3 : 1,
                                  .unattended = true};
            line_up.levels[line_up.seat_count - 1] = LEVEL_INVINCIBLE;
            if (rules->ending == ENDS_WITH_ONE_LEFT) line_up.levels[0] = LEVEL_INVINCIBLE;
            start(line_up, seed);
            check_no_error(line_up.levels, 300);
            assert_int_not_equal(sim.game.match.phase, PHASE_OVER);
            if (rules->id == GAME_SQUASH_MATCH) assert_int_equal(sim.game.match.score[0], 0);
        }
}

TEST(invincible_loses_no_life_to_sixteen_balls_and_wins)
{
    for (int seed = 0; seed < property_cases(6); seed++) {
        const TestLineUp line_up = {
            GAME_VERSUS, 2 + seed % 3, {LEVEL_HARD, LEVEL_INVINCIBLE, LEVEL_HARD, LEVEL_HARD}, .ball_count = MAX_BALLS};
        start(line_up, seed);
        check_no_error(line_up.levels, 600);
        assert_int_equal(sim.game.match.winner, 1);
    }
}

TEST(invincible_returns_the_fastest_ball_from_the_far_corner_of_the_tunnel)
{
    const TestLineUp line_up = {GAME_TUNNEL, 2, .levels = {LEVEL_INVINCIBLE, LEVEL_INVINCIBLE}};
    Tunnel *tunnel = tunnel_state(&sim.game);
    for (int seed = 0; seed < property_cases(100); seed++) {
        start(line_up, seed);
        expect_event(&sim, EVENT_SERVE, 5);
        const int seat = 1 - tunnel->serve_to;
        Random random = random_seeded((uint64_t)seed, 9);
        tunnel->rally = 100;
        while (tunnel->last_seat == NO_SEAT) {
            /* The first hit is off centre, so that the ball may go anywhere. */
            Vec3 *place = &tunnel->bats[1 - seat].position;
            place->x = tunnel->arrival.position.x + random_between(&random, -0.7, 0.7);
            place->y = tunnel->arrival.position.y + random_between(&random, -0.5, 0.5);
            tunnel->bats[seat].position.x = (seed % 2 ? 1 : -1) * (TUNNEL_HALF_X - BAT_HALF_SIZE.x);
            tunnel->bats[seat].position.y = seed / 2 % 2 ? BAT_HALF_SIZE.y : TUNNEL_HEIGHT - BAT_HALF_SIZE.y;
            test_match_tick(&sim);
        }
        assert_null(test_match_until(&sim, EVENT_POINT, 3));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enough_invincible_players_keep_any_game_that_needs_an_error_going_for_five_minutes),
        cmocka_unit_test(invincible_loses_no_life_to_sixteen_balls_and_wins),
        cmocka_unit_test(invincible_returns_the_fastest_ball_from_the_far_corner_of_the_tunnel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
