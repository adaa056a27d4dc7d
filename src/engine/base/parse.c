#include "engine/base/parse.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Phrase phrase_of_names(const char *const names[])
{
    Phrase phrase = phrase_format("%s", names[0] ? names[0] : "");
    for (int i = 1; names[i - 1] && names[i]; i++)
        phrase = phrase_format(names[i + 1] ? "%s, %s" : "%s or %s", phrase.text, names[i]);
    return phrase;
}

bool parse_name(const char *text, const char *what, const char *const names[], int *index, Error *error)
{
    for (*index = 0; names[*index]; (*index)++)
        if (strcmp(text, names[*index]) == 0) return true;
    return error_set(error, "%s must be %s, not '%s'", what, phrase_of_names(names).text, text);
}

static bool made_of(const char *text, const char *characters)
{
    return *text && text[strspn(text, characters)] == '\0';
}

bool parse_digits(const char *text, uint64_t *number)
{
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return made_of(text, "0123456789") && errno == 0;
}

bool parse_count(const char *text, const char *what, int low, int high, int *count, Error *error)
{
    uint64_t number;
    if (parse_digits(text, &number) && number >= (uint64_t)low && number <= (uint64_t)high) {
        *count = (int)number;
        return true;
    }
    if (low == high) return error_set(error, "%s must be %d, not '%s'", what, low, text);
    return error_set(error, "%s must be a whole number from %d to %d, not '%s'", what, low, high, text);
}

bool parse_real(const char *text, double *number)
{
    char *end;
    *number = strtod(text, &end);
    return made_of(text, "0123456789+-.eE") && *end == '\0' && fabs(*number) < HUGE_VAL;
}

const char *parse_split(const char *text, char separator, Phrase *head)
{
    const char *end = strchr(text, separator);
    *head = phrase_format("%.*s", end ? (int)(end - text) : INT_MAX, text);
    return end ? end + 1 : NULL;
}
