#include "app/rig.h"

#include "app/screens/screens.h"

/* In each fixture the player with the higher strength wins. */
static int play_out(Cup *cup, const double strengths[MAX_SEATS], int rounds)
{
    int matches = 0;
    for (const int last = cup->round + rounds; cup->round < last; matches++) {
        const Fixture fixture = cup_fixture(cup);
        assert_in_range(fixture.count, game_rules(fixture.game)->min_seats, game_rules(fixture.game)->max_seats);
        double standings[MAX_SEATS];
        for (int seat = 0; seat < fixture.count; seat++)
            standings[seat] = strengths[fixture.players[seat]];
        cup_enter_result(cup, standings);
    }
    return matches;
}

TEST(the_strongest_wins_with_two_three_or_four)
{
    for (int count = 2; count <= MAX_SEATS; count++) {
        Cup cup = cup_start(count);
        assert_int_equal(play_out(&cup, (const double[]){1, 9, 3, 2}, CUP_ROUNDS), 2 + 2 * (count - 1));
        assert_true(cup_is_over(&cup));
        assert_int_equal(cup_points(&cup, 1), 20);
        assert_int_equal(cup_place(&cup, 0), count - 1);
    }
}

TEST(the_player_who_is_last_gets_the_bye)
{
    Cup cup = cup_start(3);
    play_out(&cup, (const double[MAX_SEATS]){1, 9, 3}, 1);
    assert_int_equal(cup_fixture(&cup).stage, STAGE_SEMI_FINAL);
    assert_int_equal(cup_fixture(&cup).players[0] + cup_fixture(&cup).players[1], 1 + 2);
}

TEST(a_tied_round_shares_the_points_and_level_totals_go_to_the_latest_winner)
{
    Cup cup = cup_start(2);
    play_out(&cup, (const double[MAX_SEATS]){4, 4}, 1);
    assert_true(cup_points(&cup, 0) == 5 && cup_points(&cup, 1) == 5 && cup_place(&cup, 1) == 0);
    play_out(&cup, (const double[MAX_SEATS]){2, 1}, 1);
    play_out(&cup, (const double[MAX_SEATS]){1, 2}, 1);
    assert_int_equal(cup_points(&cup, 0), cup_points(&cup, 1));
    assert_int_equal(cup_place(&cup, 0), 1);
}

TEST(a_cup_is_played_from_the_menu_to_the_podium_and_waits_if_it_is_left)
{
    App *app = rig_open("--set menu.players=3");
    SDL_Joystick *pad = rig_plug_pad();
    rig_choose(pad, "Party Cup");
    for (int matches = 0; !cup_is_over(&app->flow.cup); matches++) {
        assert_in_range(matches, 0, 5);
        rig_choose(pad, "Play");
        assert_int_equal(line_up_count(&app->flow.live.play.line_up, LEVEL_HUMAN), 1);
        rig_finish_match();
        if (matches == 0) {
            rig_choose(pad, "Main menu");
            rig_choose(pad, "Back to the cup");
        } else {
            rig_script(pad, "A");
        }
    }
    assert_ptr_equal(ui_top(&app->ui)->screen, &PODIUM_SCREEN);
    for (int round = 0; round < CUP_ROUNDS; round++)
        assert_in_range(app->flow.cup.gains[round][0] + app->flow.cup.gains[round][1] + app->flow.cup.gains[round][2],
                        10, 13);
    assert_int_equal(rig_close(NULL), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_strongest_wins_with_two_three_or_four),
        cmocka_unit_test(the_player_who_is_last_gets_the_bye),
        cmocka_unit_test(a_tied_round_shares_the_points_and_level_totals_go_to_the_latest_winner),
        cmocka_unit_test(a_cup_is_played_from_the_menu_to_the_podium_and_waits_if_it_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
