/* cmocka, with the headers that it needs first, assertions for real numbers, and the length of property tests. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdbool.h>
#include <stdlib.h>

/* Declares a test that needs no fixture. */
#define TEST(name) static void name(__attribute__((unused)) void **state)

#define assert_between(actual, low, high) check_between(actual, low, high, #actual, __FILE__, __LINE__)
#define assert_near(actual, expected, tolerance) \
    assert_between(actual, (expected) - (tolerance), (expected) + (tolerance))

static inline void check_between(double actual, double low, double high, const char *text, const char *file, int line)
{
    if (actual >= low && actual <= high) return;
    print_error("%s is %.9g, not between %.9g and %.9g\n", text, actual, low, high);
    _fail(file, line);
}

/* `fallback`, unless the environment variable holds a number. Anything else there fails the test. */
static inline int test_number(const char *variable, int fallback)
{
    const char *asked = getenv(variable);
    if (!asked) return fallback;
    char *end;
    const long long number = strtoll(asked, &end, 10);
    if (*end || number < 1 || number > INT32_MAX)
        fail_msg("%s must be a whole number from 1, not '%s'", variable, asked);
    return (int)number;
}

/* How many seeded cases, such as throws or matches, a test tries of each thing that it checks. */
static inline int property_cases(int fallback)
{
    return test_number("HARDWOOD_CASES", fallback);
}
