#include "sports/shootout/rules/arcade.h"
#include "sports/squash/rules/singles.h"
#include "support/expect.h"

static TestMatch sim;

static int winner_of(TestLineUp line_up, int seed)
{
    line_up.unattended = true;
    test_match_start(&sim, line_up, (uint64_t)seed);
    return expect_event(&sim, EVENT_FINISH, 1800).seat;
}

TEST(computer_matches_finish_at_every_level_that_errs)
{
    FOR_EACH_GAME (kind)
        for (Level level = LEVEL_NOVICE; level <= LEVEL_HARD; level++)
            for (int seats = game_rules(kind)->min_seats; seats <= game_rules(kind)->max_seats; seats++)
                for (int seed = 0; seed < property_cases(1) && game_rules(kind)->ending != ENDS_NEVER; seed++) {
                    winner_of((TestLineUp){kind, seats, .levels = {level, level, level, level}}, seed);
                    assert_int_equal(sim.game.match.phase, PHASE_OVER);
                }
}

TEST(a_match_of_idle_humans_finishes)
{
    FOR_EACH_GAME (kind)
        for (int seats = game_rules(kind)->min_seats; seats <= game_rules(kind)->max_seats; seats++)
            for (int seed = 0; seed < property_cases(1) && game_rules(kind)->ending != ENDS_NEVER; seed++) {
                const int winner = winner_of((TestLineUp){.game = kind, .seat_count = seats}, seed);
                if (game_sport(kind) != &CAVEMAN_SPORT)
                    assert_int_equal(winner == NO_SEAT, game_sport(kind) == &SHOOTOUT_SPORT && seats > 1);
            }
}

TEST(easy_beats_an_idle_human_from_either_seat)
{
    FOR_EACH_GAME (kind)
        for (int seat = 0;
             seat < 2 && game_rules(kind)->max_seats > 1 && game_rules(kind)->min_seats <= 2 && kind != GAME_OPEN;
             seat++) {
            TestLineUp line_up = {.game = kind, .seat_count = 2};
            line_up.levels[seat] = LEVEL_EASY;
            assert_int_equal(winner_of(line_up, 1), seat);
        }
}

TEST(invincible_beats_hard)
{
    FOR_EACH_GAME (kind)
        if (game_rules(kind)->ending <= ENDS_WITH_ONE_LEFT && game_rules(kind)->min_seats <= 2)
            assert_int_equal(winner_of((TestLineUp){kind, 2, .levels = {LEVEL_HARD, LEVEL_INVINCIBLE}}, 1), 1);
}

/* The two change seats from one seed to the next. */
static void check_ladder(GameId kind)
{
    const int games = property_cases(4);
    for (Level level = LEVEL_NORMAL; level <= LEVEL_HARD; level++) {
        int wins = 0;
        for (int seed = 0; seed < games; seed++) {
            TestLineUp line_up = {kind, 2, .levels = {level - 1, level - 1}};
            line_up.levels[seed % 2] = level;
            wins += winner_of(line_up, seed) == seed % 2;
        }
        print_message("%s: %s beats %s in %d of %d games\n", game_rules(kind)->name, LEVEL_NAMES[level],
                      LEVEL_NAMES[level - 1], wins, games);
        assert_between((double)wins / games, 0.7, 1);
    }
}

TEST(each_shootout_level_beats_the_one_below)
{
    check_ladder(GAME_ARCADE);
    check_ladder(GAME_CONTEST);
    check_ladder(GAME_HORSE);
}

TEST(each_squash_level_beats_the_one_below)
{
    check_ladder(GAME_SQUASH_MATCH);
}

TEST(each_pong_level_beats_the_one_below)
{
    check_ladder(GAME_VERSUS);
    check_ladder(GAME_TUNNEL);
}

TEST(a_novice_makes_30_to_60_percent_of_its_shots)
{
    int tried = 0, made = 0;
    for (int seed = 0; seed < property_cases(100); seed++) {
        winner_of((TestLineUp){GAME_ARCADE, 1, .levels = {LEVEL_NOVICE}}, seed);
        tried += arcade_state(&sim.game)->court.tallies[0].tried;
        made += arcade_state(&sim.game)->court.tallies[0].made;
    }
    print_message("%d of %d\n", made, tried);
    assert_between((double)made / tried, 0.3, 0.6);
}

TEST(standing_still_scores_under_a_third_of_what_moving_does)
{
    for (Level level = LEVEL_NOVICE; level <= LEVEL_HARD; level++) {
        int scores[2] = {0};
        for (int game = 0; game < 2 * property_cases(3); game++) {
            const bool still = game % 2;
            test_match_start(&sim, (TestLineUp){GAME_ARCADE, 1, .levels = {level}}, (uint64_t)game / 2);
            while (sim.game.match.phase != PHASE_OVER) {
                const Input input = bot_think(&sim.bots[0], &sim.game);
                game_step(&sim.game, still ? &(Input){.buttons = input.buttons} : &input, &sim.events);
            }
            scores[still] += sim.game.match.score[0];
        }
        print_message("%s scores %d moving and %d still\n", LEVEL_NAMES[level], scores[0], scores[1]);
        assert_in_range(scores[1], 1, scores[0] / 3);
    }
}

static double novices_share_of_points_against_easy(GameId kind)
{
    int won = 0, played = 0;
    for (int seed = 0; seed < property_cases(6); seed++) {
        winner_of((TestLineUp){kind, 2, .levels = {LEVEL_NOVICE, LEVEL_EASY}}, seed);
        const int *points = kind == GAME_SQUASH_MATCH ? singles_state(&sim.game)->card.points : sim.game.match.score;
        won += points[0];
        played += points[0] + points[1];
    }
    print_message("%s: %d of %d\n", game_rules(kind)->name, won, played);
    return (double)won / played;
}

TEST(a_novice_holds_its_own_against_easy)
{
    assert_between(novices_share_of_points_against_easy(GAME_SQUASH_MATCH), 0.35, 0.7);
    assert_between(novices_share_of_points_against_easy(GAME_VERSUS), 0.4, 0.75);
    assert_between(novices_share_of_points_against_easy(GAME_TUNNEL), 0.4, 0.75);
}

TEST(hard_against_hard_at_pong_ends_within_15_minutes)
{
    double longest = 0;
    for (int seed = 0; seed < property_cases(4); seed++) {
        winner_of((TestLineUp){GAME_VERSUS, 2, .levels = {LEVEL_HARD, LEVEL_HARD}}, seed);
        longest = max(longest, sim.game.match.tick * TICK_SECONDS);
    }
    print_message("the longest took %.0f s\n", longest);
    assert_between(longest, 60, 900);
}

TEST(each_pong_seat_wins_within_three_standard_deviations_of_an_even_share)
{
    const int games = property_cases(60);
    for (int seats = 2; seats <= MAX_SEATS; seats++) {
        int wins[MAX_SEATS] = {0};
        for (int seed = 0; seed < games; seed++)
            wins[winner_of((TestLineUp){GAME_VERSUS, seats, .levels = {LEVEL_EASY, LEVEL_EASY, LEVEL_EASY, LEVEL_EASY}},
                           seed)]++;
        print_message("wins by seat: %d %d %d %d\n", wins[0], wins[1], wins[2], wins[3]);
        for (int seat = 0; seat < seats; seat++)
            assert_near(wins[seat], (double)games / seats, 3 * sqrt(games * (seats - 1.0)) / seats);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(computer_matches_finish_at_every_level_that_errs),
        cmocka_unit_test(a_match_of_idle_humans_finishes),
        cmocka_unit_test(easy_beats_an_idle_human_from_either_seat),
        cmocka_unit_test(invincible_beats_hard),
        cmocka_unit_test(each_shootout_level_beats_the_one_below),
        cmocka_unit_test(each_squash_level_beats_the_one_below),
        cmocka_unit_test(each_pong_level_beats_the_one_below),
        cmocka_unit_test(a_novice_makes_30_to_60_percent_of_its_shots),
        cmocka_unit_test(standing_still_scores_under_a_third_of_what_moving_does),
        cmocka_unit_test(a_novice_holds_its_own_against_easy),
        cmocka_unit_test(hard_against_hard_at_pong_ends_within_15_minutes),
        cmocka_unit_test(each_pong_seat_wins_within_three_standard_deviations_of_an_even_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
