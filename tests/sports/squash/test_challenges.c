/* Time limits, start scores, twists, venues, and the Tour's challenges. */
#include "sports/squash/rules/challenges.h"
#include "support/expect.h"

#include <string.h>

static TestMatch sim;
static Squash *const squash = (void *)sim.game.state;
static Frame frame;

static const Level HARD[MAX_SEATS] = {LEVEL_HARD, LEVEL_HARD, LEVEL_HARD, LEVEL_HARD};
static const GameId GAMES[] = {GAME_SQUASH_MATCH, GAME_DOUBLES};

static Setup setup_of(GameId game)
{
    return test_match_setup((TestLineUp){.game = game,
                                         .seat_count = game_rules(game)->min_seats,
                                         .levels = {LEVEL_HARD, LEVEL_HARD, LEVEL_HARD, LEVEL_HARD}},
                            1);
}

static void start_challenge(GameId game, int challenge, EventKind counted, Level level)
{
    Setup setup = setup_of(game);
    memset(sim.inputs, 0, sizeof sim.inputs);
    for (int seat = 0; seat < (game == GAME_DOUBLES ? 2 : 1); seat++)
        setup.seats[seat].human = level == LEVEL_HUMAN;
    setup.challenge = challenge;
    setup.time_limit = 60;
    setup.objective = (Objective){
        MEASURE_COUNT, {1, 2, 3}, .players = game == GAME_DOUBLES ? 2 : 1, .counted = counted, .value = ANY_VALUE};
    test_match_start_from(&sim, &setup,
                          (const Level[]){level, game == GAME_DOUBLES ? level : LEVEL_HARD, LEVEL_HARD, LEVEL_HARD});
}

static int count_of(GameId game, int challenge, EventKind counted, Level level)
{
    start_challenge(game, challenge, counted, level);
    expect_event(&sim, EVENT_FINISH, 61);
    assert_int_equal(sim.game.match.tick, TICKS(60));
    return match_progress(&sim.game.match);
}

TEST(whoever_leads_when_time_is_up_has_won_the_one_game)
{
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        Setup setup = setup_of(GAMES[i]);
        setup.options[SQUASH_BEST_OF] = 2;
        setup.goal = MAX_GOAL;
        setup.time_limit = 10;
        setup.start_scores[1] = 15;
        test_match_start_from(&sim, &setup, HARD);
        const int winner = expect_event(&sim, EVENT_FINISH, 11).seat;
        game_draw(&sim.game, &frame);
        assert_int_equal(winner, GAMES[i] == GAME_DOUBLES ? 2 : 1);
        assert_true(frame_result(&frame, winner) > frame_result(&frame, 0));
        assert_int_equal(frame.target, 1);
        assert_int_equal(squash_frame(&frame)->call, CALL_NONE);
    }
}

TEST(a_start_score_at_the_goal_leaves_a_point_to_play)
{
    Setup setup = setup_of(GAME_SQUASH_MATCH);
    setup.goal = setup.start_scores[0] = setup.start_scores[1] = 5;
    test_match_start_from(&sim, &setup, HARD);
    expect_event(&sim, EVENT_POINT, 120);
    assert_int_equal(sim.game.match.phase, PHASE_OVER);
}

static uint64_t play_for(int seconds, Twist twist, SquashVenue venue)
{
    Setup setup = setup_of(GAME_SQUASH_MATCH);
    setup.twist = twist;
    setup.options[SQUASH_VENUE] = venue;
    test_match_start_from(&sim, &setup, HARD);
    test_match_ticks(&sim, seconds * TICKS_PER_SECOND);
    Hash hash = hash_start();
    hash_vec3(&hash, squash->ball.body.position);
    return hash.value;
}

TEST(each_twist_changes_play_and_still_has_rallies_but_a_venue_changes_nothing)
{
    const uint64_t plain = play_for(60, TWIST_NONE, SQUASH_VENUE_CLUB);
    assert_true(play_for(60, TWIST_NONE, SQUASH_VENUE_GLASS) == plain);
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        if (!(SQUASH_TWISTS & TWIST_BIT(twist))) continue;
        assert_true(play_for(60, twist, SQUASH_VENUE_CLUB) != plain);
        assert_in_range(squash->best_rally, 5, 60);
    }
}

TEST(a_challenge_counts_for_those_who_play_and_not_for_those_who_stand_still)
{
    static const struct {
        SquashChallenge challenge;
        EventKind counted;
    } CASES[] = {{SQUASH_DIVES, EVENT_SQUASH_DIVE},
                 {SQUASH_THE_T, NO_EVENT},
                 {SQUASH_LONG_RALLY, NO_EVENT},
                 {SQUASH_PANELS, EVENT_PANEL},
                 {SQUASH_COINS, EVENT_COIN}};
    for (int game = 0; game < COUNT_OF(GAMES); game++)
        for (int i = 0; i < COUNT_OF(CASES); i++) {
            assert_int_equal(count_of(GAMES[game], CASES[i].challenge, CASES[i].counted, LEVEL_HUMAN), 0);
            assert_true(count_of(GAMES[game], CASES[i].challenge, CASES[i].counted, LEVEL_HARD) >= 6);
        }
}

TEST(a_long_rally_is_counted_afresh_from_each_serve)
{
    start_challenge(GAME_SQUASH_MATCH, SQUASH_LONG_RALLY, NO_EVENT, LEVEL_NOVICE);
    expect_event(&sim, EVENT_PROGRESS, 30);
    expect_event(&sim, EVENT_SERVE, 50);
    assert_int_equal(sim.game.match.count, 0);
    assert_true(match_progress(&sim.game.match) > 0);
}

TEST(a_panel_counts_only_while_it_is_lit)
{
    static Events events;
    const StepContext step = {.events = &events};
    Panels panels = {.columns = 2, .lit = 1 << 3};
    assert_false(panels_hit(&panels, SQUASH_HALF_X, 0, v3(-1, 2, 0), step));
    assert_false(panels_hit(&panels, SQUASH_HALF_X, 0, v3(1, 0.7, 0), step));
    assert_true(panels_hit(&panels, SQUASH_HALF_X, 0, v3(1, 2, 0), step));
    assert_false(panels_hit(&panels, SQUASH_HALF_X, 0, v3(1, 2, 0), step));
    assert_int_equal(events.count, 1);
}

TEST(the_wall_of_bricks_is_built_again_once_it_is_cleared)
{
    assert_true(count_of(GAME_OPEN, OPEN_BRICKS, EVENT_PANEL, LEVEL_INVINCIBLE) > MAX_PANEL_COLUMNS * PANEL_ROWS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whoever_leads_when_time_is_up_has_won_the_one_game),
        cmocka_unit_test(a_start_score_at_the_goal_leaves_a_point_to_play),
        cmocka_unit_test(each_twist_changes_play_and_still_has_rallies_but_a_venue_changes_nothing),
        cmocka_unit_test(a_challenge_counts_for_those_who_play_and_not_for_those_who_stand_still),
        cmocka_unit_test(a_long_rally_is_counted_afresh_from_each_serve),
        cmocka_unit_test(a_panel_counts_only_while_it_is_lit),
        cmocka_unit_test(the_wall_of_bricks_is_built_again_once_it_is_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
