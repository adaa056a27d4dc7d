#include "engine/base/scalar.h"
#include "engine/base/wire.h"
#include "support/test.h"

TEST(values_have_the_documented_bytes_and_read_back)
{
    static const uint8_t EXPECTED[] = {0x34, 0x12, 0xac, 0x02, 0x03, 0x04, 0xc3, 0xa9, 0, 0, 0, 0, 0, 0, 0xf8, 0x3f};
    uint8_t bytes[sizeof EXPECTED];
    Wire wires[] = {wire_writing(bytes, sizeof bytes), wire_reading(EXPECTED, sizeof EXPECTED)};
    for (int reading = 0; reading < 2; reading++) {
        char texts[2][4] = {"é", ""};
        Wire *wire = &wires[reading];
        assert_int_equal(wire_fixed(wire, reading ? 0 : 0x1234, 2), 0x1234);
        assert_int_equal(wire_unsigned(wire, reading ? 0 : 300), 300);
        assert_int_equal(wire_int(wire, reading ? 0 : -2, -2, 5), -2);
        wire_text(wire, texts[reading], sizeof texts[reading]);
        assert_string_equal(texts[reading], "é");
        assert_near(wire_real(wire, reading ? 0 : 1.5, 0, 2), 1.5, 0);
        assert_false(wire->failed || wire_has_more(wire));
    }
    assert_memory_equal(bytes, EXPECTED, sizeof bytes);
}

TEST(after_a_failure_every_value_is_still_in_range)
{
    Wire wire = wire_reading((const uint8_t[]){20, 2, 2}, 3);
    assert_int_equal(wire_int(&wire, 0, 3, 9), 3);
    assert_int_equal(wire_int(&wire, 0, -4, 9), -4);
    assert_near(wire_real(&wire, 0, 2, 3), 2, 0);
    assert_true(wire.failed);
}

TEST(text_that_is_too_long_cut_short_or_not_printable_fails)
{
    static const uint8_t CASES[][5] = {
        {8, 'a', 'b', 'c', 'd'}, {4, 'a', 0x1b}, {4, 0, 'a'}, {2, 0xc3}, {4, 0xc0, 0x80}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[4];
        Wire wire = wire_reading(CASES[i], sizeof CASES[i]);
        wire_text(&wire, text, sizeof text);
        assert_true(wire.failed && !*text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_have_the_documented_bytes_and_read_back),
        cmocka_unit_test(after_a_failure_every_value_is_still_in_range),
        cmocka_unit_test(text_that_is_too_long_cut_short_or_not_printable_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
