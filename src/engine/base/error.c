#include "engine/base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* If `text` ends in a UTF-8 character of several bytes, which may have been cut in two, drops it. */
static void mend_cut(char *text, size_t length)
{
    size_t last = length - 1;
    while (last > 0 && ((unsigned char)text[last] & 0xc0) == 0x80)
        last--;
    if ((unsigned char)text[last] >= 0xc0) text[last] = '\0';
}

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof error->text) mend_cut(error->text, sizeof error->text - 1);

    for (char *c = error->text; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7f) *c = '?';
    return false;
}

void error_print(const Error *error)
{
    fprintf(stderr, "hardwood: %s\n", error->text);
}

void warn_player(Warnings *warnings, const char *format, ...)
{
    if (!warnings) return;
    Error error;
    char line[2 * sizeof error.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    error_set(&error, "%s", line);

    for (int i = 0; i < warnings->count; i++)
        if (strcmp(warnings->items[i].text, error.text) == 0) return;
    if (warnings->count < MAX_WARNINGS) warnings->items[warnings->count++] = error;
    error_print(&error);
}
