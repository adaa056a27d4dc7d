/* A player's name, held by value. It is only ever shown and saved: never part of a path or a format. */
#pragma once

#include "engine/base/text.h"

#include <stdbool.h>
#include <string.h>

enum { LONGEST_NAME = 14 }; /* characters */

/* Well-formed UTF-8 with no control characters. It may be empty. */
typedef struct {
    char text[4 * LONGEST_NAME + 1];
} Name;

static inline bool name_is_blank(const Name *name)
{
    return !name->text[strspn(name->text, " ")];
}

/* Returns false, and changes nothing, if the result would not be a name. */
static inline bool name_append(Name *name, const char *text)
{
    return text_length(name->text) + text_length(text) <= LONGEST_NAME &&
           text_append(name->text, sizeof name->text, text);
}
