#include "support/test.h"

#include "engine/base/text.h"

#include <string.h>

TEST(a_translation_may_reorder_its_placeholders)
{
    assert_string_equal(phrase_fill("%3$.1f m, %1$s: %2$02d%%", "Zoë", 7, 2.25 + 0.01).text, "2.3 m, Zoë: 07%");
    assert_string_equal(phrase_fill("%2$zu KiB ← %1$.3s", "abcdef", (size_t)64).text, "64 KiB ← abc");
    assert_string_equal(phrase_fill("%2$s/%1$s", "", "%1$s").text, "%1$s/");
}

TEST(reordered_text_is_cut_between_two_characters)
{
    const char *volatile format = "%2$s%1$s";
    char text[9];
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    text_format(text, sizeof text, format, "花子", "太郎");
    assert_string_equal(text, "太郎");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_translation_may_reorder_its_placeholders),
        cmocka_unit_test(reordered_text_is_cut_between_two_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
