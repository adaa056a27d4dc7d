/* Seats that another program plays. */
#include "app/shell.h"

#include <string.h>

#define SCRIPTED " --headless --events - --sample 0.25 --seed 1"

static Vec3 last_position(Run run, int seat)
{
    Vec3 position = {NAN, NAN, NAN};
    for (const cJSON *player = events_named(run.out, "player")->child; player; player = player->next)
        if (number_in(player, "seat") == seat) position = vector_in(player, "pos");
    return position;
}

TEST(the_manuals_example_plays_a_whole_match_and_scores)
{
    const Run run =
        shell("PATH=$(dirname '" HARDWOOD_BINARY "'):$PATH python3 '" HARDWOOD_SOURCE "/docs/pong_player.py' --seed 1");
    assert_int_equal(run.status, 0);
    const cJSON *end = events_named(run.out, "end")->child;
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(end, "finished")));
    assert_true(cJSON_GetObjectItem(end, "score")->child->valueint > 0);
}

TEST(each_seat_takes_its_own_line_along_the_courts_axes)
{
    const Run run =
        shell("yes '1 -1 -\n-1 1 -' | hardwood pong --game tunnel --seats script,script --seconds 4" SCRIPTED);
    assert_int_equal(run.status, 0);
    assert_int_equal(cJSON_GetArraySize(events_named(run.out, "ask")), 16);
    const Vec3 first = last_position(run, 0), second = last_position(run, 1);
    assert_true(first.x > 0.5 && second.x < -0.5 && first.y < second.y);
}

TEST(the_holder_of_a_ball_is_named)
{
    const Run run =
        shell("hardwood shootout --seats script --seconds 5" SCRIPTED " </dev/null | grep '\"ball\",' | tail -20");
    assert_non_null(strstr(run.out, "\"seat\":0}"));
}

TEST(at_the_end_of_its_input_a_seat_stands_still_and_the_match_ends)
{
    const Run run = shell("echo '0 1 a' | hardwood pong --seats script,easy" SCRIPTED " | tail -1");
    assert_non_null(strstr(run.out, "\"finished\":true,\"winner\":1"));
}

TEST(lines_as_people_save_them_read_like_clean_ones)
{
    static const char *const SAVED[] = {"0 1 a\\n0 -0.5 bd\\n", "\\357\\273\\2770 1 a\\r\\n0 -0.5 bd\\r\\n",
                                        " 0\\t+1  A \\n\\n0.0 -5e-1 db"};
    Phrase clean = {""};
    for (int i = 0; i < COUNT_OF(SAVED); i++) {
        const Run run =
            shell("printf '%s' | hardwood squash --seats script,easy --seconds 2" SCRIPTED " | md5sum", SAVED[i]);
        if (i == 0) clean = phrase_format("%s", run.out);
        assert_string_equal(run.out, clean.text);
    }
    assert_string_not_equal(
        shell("hardwood squash --seats script,easy --seconds 2" SCRIPTED " </dev/null | md5sum").out, clean.text);
}

TEST(a_bad_line_is_named_and_is_wrong_usage)
{
    static const struct {
        const char *line, *words;
    } CASES[] = {{"1 0", "X Z BUTTONS"},      {"1 0 a b", "X Z BUTTONS"}, {"1.5 0 -", "not '1.5'"},
                 {"0 nan -", "not 'nan'"},    {"0,5 0 -", "not '0,5'"},   {"0 0 e", "not 'e'"},
                 {"%0300d 0 -", "200 bytes"}, {"0\\0 0 -", "UTF-8"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Run run =
            shell("printf '0 0 -\\n%s\\n' | hardwood pong --seats easy,script" SCRIPTED " >log", CASES[i].line);
        assert_refused(run, 2, "line 2 of standard input, for seat 1");
        assert_refused(run, 2, CASES[i].words);
    }
    assert_refused(shell("hardwood pong --seats script,easy --headless"), 2, "--sample");
}

TEST(its_match_is_recorded_and_verifies)
{
    const Run run =
        shell("yes '1 1 a\n0 -1 -' | hardwood squash --seats script,easy --seconds 5 --record s.hwr" SCRIPTED
              " >log && hardwood replay s.hwr --verify");
    assert_non_null(strstr(run.out, "verified: 600 ticks"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manuals_example_plays_a_whole_match_and_scores),
        cmocka_unit_test(each_seat_takes_its_own_line_along_the_courts_axes),
        cmocka_unit_test(the_holder_of_a_ball_is_named),
        cmocka_unit_test(at_the_end_of_its_input_a_seat_stands_still_and_the_match_ends),
        cmocka_unit_test(lines_as_people_save_them_read_like_clean_ones),
        cmocka_unit_test(a_bad_line_is_named_and_is_wrong_usage),
        cmocka_unit_test(its_match_is_recorded_and_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
