#include "app/shell.h"

#include "engine/base/scalar.h"

#include <string.h>

static Run trace(const char *ball, const char *printf_format)
{
    return shell("printf -- '%s' | hardwood trace %s --seconds 1", printf_format, ball);
}

TEST(each_launch_has_its_number_its_own_clock_and_one_last_ball_event)
{
    const Run run = trace("basketball", "0 1.9194 0 0 0 0 0 0 0\\n12.425 4 0 0 0 0 0 0 0\\n");
    assert_int_equal(run.status, 0);
    assert_int_equal(cJSON_GetArraySize(events_named(run.out, "ball")), 2);

    const cJSON *contact = events_named(run.out, "contact")->child;
    assert_near(number_in(contact, "t"), 0.615, 0.005);
    assert_near(vector_in(contact, "pos").y, 0.1194, 1e-5);

    const cJSON *basket = events_named(run.out, "basket")->child;
    assert_int_equal(cJSON_GetArraySize(basket), 3);
    assert_int_equal(number_in(basket, "ball"), 1);
    assert_near(number_in(basket, "t"), 0.473, 0.005);
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one)
{
    static const char *const SAVED[] = {
        "1 2 3 4 5 -6 0 0 9",
        "1;2;3;4;5;-6;0;0;9",
        "\\357\\273\\2771 2 3 4 5 -6 0 0 9\\r\\n",
        "\\357\\273\\277# a shot\\r\\r1,2,3,4,5,-6,0,0,9\\r",
        "\\n  1\\t2\\t3, 4.0, +5, -6e0, \"0\" 0 9 # a shot\\n\\n,,,,,,,,\\n",
    };
    char *clean = strdup(trace("squash", "1 2 3 4 5 -6 0 0 9\\n").out);
    assert_non_null(strstr(clean, "contact"));
    for (int i = 0; i < COUNT_OF(SAVED); i++)
        assert_string_equal(trace("squash", SAVED[i]).out, clean);
    free(clean);
}

TEST(a_bad_line_is_refused_with_its_number)
{
    static const char *const CASES[][2] = {
        {"\\n# note\\n0 1 0 0 0 0 0 0", "line 3: a launch is 9 numbers"},
        {"0 1 0 0 0 0 0 0 0 0", "line 1: there are more than 9"},
        {"0 1 0 0 0 0 0 0 0\\r\\n0 1 0 nan 0 0 0 0 0", "line 2: 'nan'"},
        {"0 1 0 1e999 0 0 0 0 0", "line 1: '1e999'"},
        {"0,1,,0,0,0,0,0,0,0", "line 1: there is an empty field"},
        {"0,5;1;0;0;0;0;0;0", "line 1: it mixes commas and semicolons"},
        {"0 0.05 0 0 0 0 0 0 0", "line 1: the ball, of radius 0.1194 m, starts outside"},
        {"1e300 1 0 0 0 0 0 0 0", "starts outside"},
        {"12.8 3.5 0 0 0 0 0 0 0", "inside the board"},
        {"0 1 0 200.1 0 0 0 0 0", "over 200 m/s"},
        {"0 1 0 0 0 0 0 1e9 0", "spin is over"},
        {"\\377\\3760\\000 \\0001\\000", "not UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(trace("basketball", CASES[i][0]), 1, CASES[i][1]);
}

TEST(an_endless_number_is_refused_without_reading_on)
{
    assert_refused(shell("yes 1 2>&- | tr -d '\\n' 2>&- | hardwood trace squash --seconds 1"), 1,
                   "over 100 characters");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_launch_has_its_number_its_own_clock_and_one_last_ball_event),
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(a_bad_line_is_refused_with_its_number),
        cmocka_unit_test(an_endless_number_is_refused_without_reading_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
