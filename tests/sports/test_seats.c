/* Equal players win about equally, whichever seats they have. */
#include "support/expect.h"

static TestMatch sim;

/* Each seat must win between a third of its share and twice its share of the matches. Those who draw split one. */
static void check_shares(Setup setup, Level level, int matches)
{
    double wins[MAX_SEATS] = {0};
    for (setup.seed = 0; setup.seed < (uint64_t)matches; setup.seed++) {
        test_match_start_from(&sim, &setup, (const Level[]){level, level, level, level});
        expect_event(&sim, EVENT_FINISH, 1800);
        Frame frame;
        game_draw(&sim.game, &frame);
        int seats[MAX_SEATS];
        const int count = frame_list_winners(&frame, seats);
        for (int i = 0; i < count; i++)
            wins[seats[i]] += 1.0 / count;
    }
    print_message("%.1f, %.1f, %.1f and %.1f of %d\n", wins[0], wins[1], wins[2], wins[3], matches);
    for (int seat = 0; seat < setup.seat_count; seat++)
        assert_between(wins[seat] * setup.seat_count / matches, 1.0 / 3, 2);
}

static Setup setup_for(GameId kind, int seats)
{
    return test_match_setup((TestLineUp){kind, seats, .levels = {LEVEL_HARD, LEVEL_HARD, LEVEL_HARD, LEVEL_HARD}}, 0);
}

TEST(each_of_three_or_four_seats_of_the_open_court_wins_a_third_to_twice_its_share)
{
    for (int seats = 3; seats <= MAX_SEATS; seats++) {
        Setup setup = setup_for(GAME_OPEN, seats);
        setup.options[OPEN_SECONDS] = 12;
        check_shares(setup, LEVEL_HARD, property_cases(24));
    }
}

TEST(each_of_three_or_four_seats_of_a_squash_match_wins_a_third_to_twice_its_share)
{
    for (int seats = 3; seats <= MAX_SEATS; seats++) {
        Setup setup = setup_for(GAME_SQUASH_MATCH, seats);
        setup.goal = 1;
        check_shares(setup, LEVEL_EASY, property_cases(30));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_three_or_four_seats_of_the_open_court_wins_a_third_to_twice_its_share),
        cmocka_unit_test(each_of_three_or_four_seats_of_a_squash_match_wins_a_third_to_twice_its_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
