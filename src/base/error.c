#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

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
