#include "engine/base/error.h"
#include "engine/base/translate.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void hide_controls(char *line)
{
    for (; *line; line++)
        if ((unsigned char)*line < ' ' || *line == 0x7f) *line = '?';
}

__attribute__((format(PRINTF_STYLE, 1, 0))) static Error error_of(const char *format, va_list arguments)
{
    Error error = {.is_wrong_usage = false};
    va_list again;
    va_copy(again, arguments);
    text_vformat(error.text, sizeof error.text, tr(format), arguments);
    text_vformat(error.english, sizeof error.english, format, again);
    va_end(again);
    hide_controls(error.text);
    hide_controls(error.english);
    return error;
}

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *error = error_of(format, arguments);
    va_end(arguments);
    return false;
}

Phrase phrase_as_sentence(const char *text)
{
    Phrase capitalised = phrase_format("%s", text);
    *capitalised.text = (char)toupper((unsigned char)*text);
    return phrase_format(tr_in("an error, made a sentence", "%s."), capitalised.text);
}

void error_print(const Error *error)
{
    fprintf(stderr, "hardwood: %s\n", error->english);
}

void warnings_add(Warnings *warnings, const Error *error)
{
    if (!warnings) return;
    for (int i = 0; i < warnings->count; i++)
        if (strcmp(warnings->items[i].english, error->english) == 0) return;
    if (warnings->count < MAX_WARNINGS) warnings->items[warnings->count++] = *error;
    error_print(error);
}

void warn_player(Warnings *warnings, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Error error = error_of(format, arguments);
    va_end(arguments);
    warnings_add(warnings, &error);
}

void warn_player_of(Warnings *warnings, const Error *cause, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Error result = error_of(format, arguments);
    va_end(arguments);

    Error both = {.is_wrong_usage = false};
    text_format(both.text, sizeof both.text, tr_in("a fault, and what is done about it", "%s; %s"), cause->text,
                result.text);
    text_format(both.english, sizeof both.english, "%s; %s", cause->english, result.english);
    warnings_add(warnings, &both);
}
