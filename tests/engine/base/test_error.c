#include "support/test.h"

#include "engine/base/error.h"

#include <string.h>

TEST(setting_an_error_formats_it_and_returns_false)
{
    Error error;
    assert_false(error_set(&error, "line %d: %s", 7, "100% wrong"));
    assert_string_equal(error.text, "line 7: 100% wrong");
}

TEST(quoted_input_stays_on_one_line_and_keeps_its_accents)
{
    Error error;
    error_set(&error, "'%s'", "Zoë\r\n\t\x1b[2J\x7f球");
    assert_string_equal(error.text, "'Zoë????[2J?球'");
}

TEST(a_long_message_is_cut_to_fit)
{
    Error error;
    error_set(&error, "%2000d", 1);
    assert_int_equal(strlen(error.text), sizeof error.text - 1);
}

TEST(a_long_message_is_never_cut_inside_a_character)
{
    enum { REPEATS = 400, WIDTH = sizeof "球" - 1 };
    char name[REPEATS * WIDTH + 1] = "";
    for (size_t i = 0; i < REPEATS; i++)
        memcpy(&name[i * WIDTH], "球", WIDTH);

    for (int indent = 0; indent < WIDTH; indent++) {
        Error error;
        error_set(&error, "%*s%s", indent, "", name);
        assert_int_equal((strlen(error.text) - (size_t)indent) % WIDTH, 0);
        assert_in_range(strlen(error.text), sizeof error.text - 1 - WIDTH, sizeof error.text - 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(setting_an_error_formats_it_and_returns_false),
        cmocka_unit_test(quoted_input_stays_on_one_line_and_keeps_its_accents),
        cmocka_unit_test(a_long_message_is_cut_to_fit),
        cmocka_unit_test(a_long_message_is_never_cut_inside_a_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
