/* The cup's rules, with results that are given and not played. */
#include "app/cup/cup.h"
#include "app/play/cup_match.h"
#include "support/test.h"

static const Level EQUALS[MAX_SEATS] = {LEVEL_EASY, LEVEL_EASY, LEVEL_EASY, LEVEL_EASY};

static bool has_teams(const Cup *cup, int round)
{
    return game_rules(cup_game(cup, cup->rounds[round].kind))->has_teams;
}

static void enter_random_places(Cup *cup, Random *random)
{
    int players[MAX_SEATS], places[MAX_SEATS] = {0};
    const int count = cup_list_seats(cup, players), winners = random_below(random, TEAMS);
    for (int seat = 0; seat < count; seat++) {
        const int other = random_below(random, seat + 1);
        places[seat] = places[other];
        places[other] = seat;
    }
    for (int seat = 0; seat < count && has_teams(cup, cup->played); seat++)
        places[seat] = team_of(seat) == winners ? 0 : 2;
    cup_enter_places(cup, places);
}

TEST(every_kind_of_round_seats_everyone_and_has_twists_to_offer)
{
    assert_true(PARTY_ROUND_COUNT >= MAX_CUP_ROUNDS);
    const Settings settings = settings_defaults();
    for (const PartyRound *kind = PARTY_ROUNDS; kind < PARTY_ROUNDS + PARTY_ROUND_COUNT; kind++)
        for (int count = 2; count <= MAX_SEATS; count++) {
            Cup cup = cup_start(1, EQUALS, count, 3, true);
            cup_pick_round(&cup, kind);
            const LineUp line_up = cup_match_line_up(&cup);
            unsigned seated = 0;
            for (int seat = 0; seat < line_up.seat_count; seat++)
                if (!(line_up.partners >> seat & 1)) seated |= 1U << line_up.players[seat];
            assert_int_equal(seated, (1U << count) - 1);
            assert_in_range(line_up.seat_count, game_rules(line_up.game)->min_seats,
                            game_rules(line_up.game)->max_seats);
            assert_in_range(line_up_setup(&line_up, &settings, 1).time_limit, 45, 150 - SUDDEN_DEATH);
            assert_int_equal(cup_offer_twists(&cup, (Twist[TWIST_OFFERS]){0}), TWIST_OFFERS);
        }
}

TEST(five_rounds_cover_every_sport_with_no_kind_twice_and_end_with_everyone_alone)
{
    for (int seed = 0; seed < property_cases(200); seed++) {
        const Cup cup = cup_start((uint64_t)seed, EQUALS, 2 + seed % 3, seed % 2 ? 5 : 8, false);
        unsigned sports = 0;
        for (int round = 0; round < cup.round_count; round++) {
            sports |= 1U << sport_index(game_sport(cup_game(&cup, cup.rounds[round].kind)));
            for (int earlier = 0; earlier < round; earlier++)
                assert_ptr_not_equal(cup.rounds[earlier].kind, cup.rounds[round].kind);
        }
        assert_int_equal(sports, (1U << sport_count()) - 1);
        assert_false(has_teams(&cup, cup.round_count - 1));
    }
}

TEST(partners_change_from_one_team_round_to_the_next)
{
    Random random = random_seeded(1, 0);
    for (int count = 3; count <= MAX_SEATS; count++) {
        Cup cup = cup_start(7, EQUALS, count, 8, false);
        int last_partner = MAX_SEATS, team_rounds = 0, players[MAX_SEATS];
        for (; !cup_is_over(&cup); enter_random_places(&cup, &random)) {
            if (!has_teams(&cup, cup.played)) continue;
            cup_list_seats(&cup, players);
            assert_int_not_equal(players[1], last_partner);
            last_partner = players[1];
            team_rounds++;
        }
        assert_true(team_rounds >= 2);
    }
}

TEST(with_even_results_each_seat_wins_alike_and_the_final_mostly_matters)
{
    const int cups = property_cases(2000);
    for (int count = 2; count <= MAX_SEATS; count++) {
        int wins[MAX_SEATS] = {0}, open = 0;
        for (int seed = 0; seed < cups; seed++) {
            Random random = random_seeded((uint64_t)seed, 99);
            Cup cup = cup_start((uint64_t)seed, EQUALS, count, 5, false);
            while (cup.played < 4)
                enter_random_places(&cup, &random);
            unsigned champions = 0;
            for (int trial = 0; trial < 12; trial++) {
                Cup ended = cup;
                enter_random_places(&ended, &random);
                champions |= 1U << cup_champion(&ended);
                wins[cup_champion(&ended)] += trial == 0;
            }
            open += (champions & (champions - 1)) != 0;
        }
        for (int player = 0; player < count; player++)
            assert_near((double)wins[player] / cups, 1.0 / count, 0.04);
        assert_between((double)open / cups, 0.5, 1);
    }
}

TEST(the_final_counts_double_and_level_totals_go_to_whoever_did_better_last)
{
    Cup cup = cup_start(1, EQUALS, 2, 3, true);
    for (int round = 0; round < 3; round++) {
        cup_pick_round(&cup, &PARTY_ROUNDS[0]);
        assert_int_equal(round == 0 || cup_picker(&cup) == 1, true);
        cup_enter_places(&cup, (const int[MAX_SEATS]){round == 2, round < 2});
    }
    assert_true(cup_points(&cup, 0) == 10 && cup_points(&cup, 1) == 10);
    assert_int_equal(cup_champion(&cup), 1);
}

TEST(one_who_has_left_keeps_their_points_and_has_no_seat)
{
    Cup cup = cup_start(1, EQUALS, 4, 3, true);
    cup_pick_round(&cup, &PARTY_ROUNDS[0]);
    cup_enter_places(&cup, (const int[]){0, 3, 1, 2});
    cup.players[1].has_left = true;
    cup_pick_round(&cup, &PARTY_ROUNDS[0]);
    assert_int_equal(cup_match_line_up(&cup).seat_count, 3);
    assert_int_equal(cup_picker(&cup), 3);
    cup_enter_places(&cup, (const int[MAX_SEATS]){2, 1, 0});
    assert_true(cup_points(&cup, 1) == 1 && cup_points(&cup, 3) == 2 + 5);
}

TEST(each_player_has_an_award_of_their_own)
{
    Cup cup = cup_start(1, EQUALS, 3, 3, false);
    cup.players[0].feats[FEAT_RETURNS] = 40, cup.players[0].feats[FEAT_METRES] = 500;
    cup.players[1].feats[FEAT_RETURNS] = 9, cup.players[1].feats[FEAT_METRES] = 450;
    Feat awards[MAX_SEATS];
    cup_list_awards(&cup, awards);
    assert_true(awards[0] == FEAT_RETURNS && awards[1] == FEAT_METRES && awards[2] == FEAT_COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_round_seats_everyone_and_has_twists_to_offer),
        cmocka_unit_test(five_rounds_cover_every_sport_with_no_kind_twice_and_end_with_everyone_alone),
        cmocka_unit_test(partners_change_from_one_team_round_to_the_next),
        cmocka_unit_test(with_even_results_each_seat_wins_alike_and_the_final_mostly_matters),
        cmocka_unit_test(the_final_counts_double_and_level_totals_go_to_whoever_did_better_last),
        cmocka_unit_test(one_who_has_left_keeps_their_points_and_has_no_seat),
        cmocka_unit_test(each_player_has_an_award_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
