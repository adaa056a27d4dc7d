#include "support/test.h"

#include "sports/squash/rules/scorecard.h"

/* Awards a rally for each digit, to that seat. Returns what the last one won; the others must win nothing more. */
static RallyResult award(Scorecard *card, const char *winners)
{
    for (; winners[1]; winners++)
        assert_int_equal(scorecard_award(card, *winners - '0'), WON_RALLY);
    return scorecard_award(card, *winners - '0');
}

static Scorecard nine_all(void)
{
    Scorecard card = scorecard_start(3, 0);
    award(&card, "000000000111111111");
    return card;
}

TEST(a_server_who_wins_scores_and_changes_box)
{
    Scorecard card = scorecard_start(3, 0);
    assert_int_equal(card.box, BOX_RIGHT);
    award(&card, "0");
    assert_int_equal(card.points[0], 1);
    assert_int_equal(card.server, 0);
    assert_int_equal(card.box, BOX_LEFT);
    assert_false(card.may_choose_box);
    award(&card, "0");
    assert_int_equal(card.box, BOX_RIGHT);
}

TEST(a_receiver_who_wins_scores_serves_and_picks_a_box)
{
    Scorecard card = scorecard_start(3, 0);
    award(&card, "01");
    assert_int_equal(card.points[1], 1);
    assert_int_equal(card.server, 1);
    assert_true(card.may_choose_box);
}

TEST(eleven_nine_wins_the_game)
{
    Scorecard card = nine_all();
    assert_int_equal(scorecard_game_point(&card), NO_SEAT);
    assert_int_equal(award(&card, "1"), WON_RALLY);
    assert_int_equal(scorecard_game_point(&card), 1);
    assert_int_equal(award(&card, "1"), WON_GAME);
    assert_int_equal(card.games[1], 1);
}

TEST(from_ten_all_a_game_needs_two_clear_points_with_no_cap)
{
    Scorecard card = nine_all();
    for (int round = 0; round < 20; round++) {
        assert_int_equal(award(&card, round % 2 ? "01" : "10"), WON_RALLY);
        assert_int_equal(scorecard_game_point(&card), NO_SEAT);
    }
    assert_int_equal(award(&card, "00"), WON_GAME);
    assert_int_equal(card.points[0], 31);
    assert_int_equal(card.points[1], 29);
}

TEST(a_games_winner_serves_the_next_from_either_box)
{
    Scorecard card = nine_all();
    award(&card, "11");
    scorecard_next_game(&card);
    assert_int_equal(card.points[0] + card.points[1], 0);
    assert_int_equal(card.server, 1);
    assert_true(card.may_choose_box);
}

TEST(a_match_goes_to_whoever_wins_most_of_one_three_or_five_games)
{
    for (int best_of = 1; best_of <= 5; best_of += 2) {
        Scorecard card = scorecard_start(best_of, 0);
        for (int game = 1; game <= best_of; game++) {
            assert_int_equal(award(&card, game % 2 ? "00000000000" : "11111111111"),
                             game == best_of ? WON_MATCH : WON_GAME);
            scorecard_next_game(&card);
        }
    }
}

TEST(a_let_keeps_the_score_the_server_and_the_box)
{
    Scorecard card = scorecard_start(3, 0);
    award(&card, "1");
    card.box = BOX_LEFT;
    scorecard_let(&card);
    assert_true(card.points[1] == 1 && card.server == 1 && card.box == BOX_LEFT && !card.may_choose_box);
}

/* Side 1 has served its way to 8, and side 0 has got to 7 and is serving. */
static Scorecard traditional_seven_eight(void)
{
    Scorecard card = scorecard_start(3, 1);
    card.traditional = true;
    assert_int_equal(award(&card, "1111111100000000"), WON_RALLY);
    assert_true(card.points[0] == 7 && card.points[1] == 8);
    return card;
}

TEST(traditionally_a_receiver_on_eight_wins_only_the_serve_and_then_the_game)
{
    Scorecard card = traditional_seven_eight();
    assert_int_equal(scorecard_game_point(&card), NO_SEAT);
    assert_int_equal(award(&card, "1"), WON_RALLY);
    assert_true(card.points[1] == 8 && card.server == 1);
    assert_int_equal(award(&card, "1"), WON_GAME);
}

TEST(at_eight_all_the_receiver_sets_one_or_two)
{
    for (int set = 1; set <= 2; set++) {
        Scorecard card = traditional_seven_eight();
        award(&card, "0");
        assert_true(scorecard_awaits_setting(&card));
        scorecard_set(&card, set);
        assert_false(scorecard_awaits_setting(&card));
        assert_int_equal(award(&card, set == 1 ? "0" : "01100"), WON_GAME);
        assert_true(card.points[0] == 8 + set && card.points[1] == 7 + set);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_server_who_wins_scores_and_changes_box),
        cmocka_unit_test(a_receiver_who_wins_scores_serves_and_picks_a_box),
        cmocka_unit_test(eleven_nine_wins_the_game),
        cmocka_unit_test(from_ten_all_a_game_needs_two_clear_points_with_no_cap),
        cmocka_unit_test(a_games_winner_serves_the_next_from_either_box),
        cmocka_unit_test(a_match_goes_to_whoever_wins_most_of_one_three_or_five_games),
        cmocka_unit_test(a_let_keeps_the_score_the_server_and_the_box),
        cmocka_unit_test(traditionally_a_receiver_on_eight_wins_only_the_serve_and_then_the_game),
        cmocka_unit_test(at_eight_all_the_receiver_sets_one_or_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
