/* What the end of a match says and shows. */
#include "engine/hud/hud.h"
#include "sports/shootout/rules/sport.h"
#include "sports/squash/rules/match.h"
#include "support/expect.h"

#include <string.h>

static const char *const NAMES[MAX_SEATS] = {"Ann", "Bo", "Cy", "Di"};

static TestMatch test_match;
static Frame frame;
static DrawList list;

static void draw_summary(const char *const names[MAX_SEATS])
{
    SeatLabels labels[MAX_SEATS] = {0};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        text_format(labels[seat].name, sizeof labels[seat].name, "%s", names[seat]);
    game_draw(&test_match.game, &frame);
    draw_list_begin(&list, 640, 360);
    hud_draw_summary(&list, &frame, &(Highlights){.seconds = 60}, labels, 60, 420, 460);
}

static bool says(const char *text)
{
    for (int i = 0; i < list.count; i++)
        if (list.draws[i].kind == DRAW_TEXT && strstr(list.draws[i].text, text)) return true;
    return false;
}

static void finish_arcade(const int scores[MAX_SEATS])
{
    test_match_start(&test_match, (TestLineUp){.game = GAME_ARCADE, .seat_count = MAX_SEATS}, 1);
    memcpy(test_match.game.match.score, scores, sizeof test_match.game.match.score);
    expect_event(&test_match, EVENT_FINISH, 100);
}

TEST(only_those_in_first_place_celebrate_and_are_named)
{
    static const struct {
        int scores[MAX_SEATS];
        const char *headline;
    } CASES[] = {{{13, 13, 9, 2}, "Ann and Bo draw"},
                 {{9, 9, 13, 13}, "Cy and Di draw"},
                 {{13, 2, 13, 13}, "Ann, Cy and Di draw"},
                 {{13, 13, 13, 13}, "Ann, Bo, Cy and Di draw"},
                 {{9, 9, 13, 2}, "Cy wins"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        finish_arcade(CASES[i].scores);
        draw_summary(NAMES);
        assert_true(says(CASES[i].headline));
        for (int seat = 0; seat < MAX_SEATS; seat++)
            assert_int_equal(frame.seats[seat].player.action,
                             CASES[i].scores[seat] == 13 ? ACTION_CELEBRATE : ACTION_SULK);
    }
}

TEST(four_long_names_that_draw_are_shown_whole)
{
    static const char *const WIDE[] = {"WWWWWWWWWWWWWA", "WWWWWWWWWWWWWB", "WWWWWWWWWWWWWC", "WWWWWWWWWWWWWD"};
    finish_arcade((const int[]){5, 5, 5, 5});
    draw_summary(WIDE);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        assert_true(says(WIDE[seat]));
}

TEST(a_squash_result_gives_the_points_of_the_last_game)
{
    for (int games = 1; games <= 3; games += 2) {
        const TestLineUp line_up = {GAME_SQUASH_MATCH, 2, .levels = {LEVEL_HUMAN, LEVEL_HARD}};
        Setup setup = test_match_setup(line_up, 1);
        setup.goal = 5;
        setup.options[SQUASH_BEST_OF] = games == 1 ? 0 : 1;
        test_match_start_from(&test_match, &setup, line_up.levels);
        Scorecard *card = &squash_state(&test_match.game)->card;
        card->points[0] = card->points[1] = 6;
        card->games[1] = squash_state(&test_match.game)->games[1] = games / 2;
        expect_event(&test_match, EVENT_FINISH, 100);
        draw_summary(NAMES);
        assert_true(says(games == 1 ? "Bo wins 8–6" : "Bo wins, 8–6 in the last game"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_those_in_first_place_celebrate_and_are_named),
        cmocka_unit_test(four_long_names_that_draw_are_shown_whole),
        cmocka_unit_test(a_squash_result_gives_the_points_of_the_last_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
