/* Equal players win about equally, whichever seats they have. */
#include "support/expect.h"

static Bout bout;

/* Each seat must win between a third of its share and twice its share of the matches that are not drawn. */
static void check_shares(Setup setup, Level level, int matches)
{
    int wins[MAX_SEATS] = {0}, decided = 0;
    for (setup.seed = 0; setup.seed < (uint64_t)matches; setup.seed++) {
        bout_start_from(&bout, &setup, (const Level[]){level, level, level, level});
        const int winner = expect_event(&bout, EVENT_FINISH, 1800).seat;
        if (winner == NO_SEAT) continue;
        wins[winner]++;
        decided++;
    }
    print_message("%d seats: %d, %d, %d and %d of %d\n", setup.seat_count, wins[0], wins[1], wins[2], wins[3], matches);
    for (int seat = 0; seat < setup.seat_count; seat++)
        assert_between((double)wins[seat] * setup.seat_count / decided, 1.0 / 3, 2);
}

static Setup setup_for(GameKind kind, int seats)
{
    return bout_setup((Cast){kind, seats, .levels = {LEVEL_HARD, LEVEL_HARD, LEVEL_HARD, LEVEL_HARD}}, 0);
}

TEST(every_seat_of_the_open_court_wins_a_third_to_twice_its_share)
{
    for (int seats = 2; seats <= MAX_SEATS; seats++) {
        Setup setup = setup_for(GAME_OPEN, seats);
        setup.open.seconds = 8;
        check_shares(setup, LEVEL_HARD, property_cases(50));
    }
}

TEST(every_seat_of_a_squash_match_wins_a_third_to_twice_its_share)
{
    for (int seats = 2; seats <= MAX_SEATS; seats++) {
        Setup setup = setup_for(GAME_SQUASH_MATCH, seats);
        setup.goal = 1;
        check_shares(setup, LEVEL_EASY, property_cases(40));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seat_of_the_open_court_wins_a_third_to_twice_its_share),
        cmocka_unit_test(every_seat_of_a_squash_match_wins_a_third_to_twice_its_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
