/* Assertions about vectors and about what a game does next. */
#pragma once

#include "support/test.h"
#include "support/test_match.h"

#define assert_at(actual, expected, tolerance) assert_between(v3_distance(actual, expected), 0, tolerance)

/* Plays up to the next event of a kind, and gives it. The test fails if none comes within `seconds`. */
#define expect_event(match, kind, seconds) \
    check_event(test_match_until(match, kind, seconds), #kind, __FILE__, __LINE__)

static inline Event check_event(const Event *event, const char *name, const char *file, int line)
{
    if (event) return *event;
    print_error("no %s came in time\n", name);
    _fail(file, line);
    abort(); /* not reached, but cmocka does not declare that */
}
