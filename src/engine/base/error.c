#include "engine/base/error.h"
#include "engine/base/translate.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(error->text, sizeof error->text, tr(format), arguments);
    va_end(arguments);

    error->is_wrong_usage = false;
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
    text_vformat(line, sizeof line, tr(format), arguments);
    va_end(arguments);
    error_set(&error, "%s", line);

    for (int i = 0; i < warnings->count; i++)
        if (strcmp(warnings->items[i].text, error.text) == 0) return;
    if (warnings->count < MAX_WARNINGS) warnings->items[warnings->count++] = error;
    error_print(&error);
}
