/* What the tests of every game need to know of a sport. tests/sports/NAME/fixture.c defines NAME_FIXTURE. */
#pragma once

#include "support/test_match.h"

#include <string.h>

typedef struct {
    const TestLineUp *line_ups; /* of mixed levels, one for each of its games in order */

    /* Sets the bytes of the game's state that hold fields, with MARK_FIELDS. */
    void (*mark_state)(Game *marks, GameId game);

    /* Optional. The first suits a setup to the tests, and the second then changes every one of the sport's settings. */
    void (*prepare)(Setup *setup);
    void (*vary)(Setup *setup);
} SportFixture;

const SportFixture *sport_fixture(GameId game);

/* Only gcc can say which bytes of a struct are padding. */
#if __has_builtin(__builtin_clear_padding)
#define CAN_MARK_FIELDS true
#define CLEAR_PADDING(object) __builtin_clear_padding(object)
#else
#define CAN_MARK_FIELDS false
#define CLEAR_PADDING(object) ((void)(object))
#endif

/* By way of a union, outside which gcc 12 clears the wrong bytes of a long array. */
#define MARK_FIELDS(object)                 \
    do {                                    \
        union {                             \
            __typeof__(*(object)) only;     \
        } copy;                             \
        memset(&copy, 0xff, sizeof copy);   \
        CLEAR_PADDING(&copy);               \
        memcpy(object, &copy, sizeof copy); \
    } while (0)
