/* UTF-8. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* To MinGW's gcc, plain `printf` means Microsoft's, which is not the one that is linked. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_STYLE gnu_printf
#else
#define PRINTF_STYLE printf
#endif
#define PRINTF_LIKE(format_index) __attribute__((format(PRINTF_STYLE, format_index, (format_index) + 1)))

/* Returns the next character and moves `text` past it. A malformed byte reads as U+FFFD, and the end as 0. */
uint32_t text_next_character(const char **text);

/* Whether it is well formed, with no control characters. */
bool text_is_printable(const char *text);

/* In characters. */
int text_length(const char *text);

/* Returns false, and changes nothing, if `more` is not printable or the whole would not fit in `size` bytes. */
bool text_append(char *text, size_t size, const char *more);

void text_delete_last(char *text);

/* As snprintf and vsnprintf, but text that does not fit is cut between two characters. Placeholders may all be
 * numbered, as in "%2$s %1$d". */
PRINTF_LIKE(3) void text_format(char *text, size_t size, const char *format, ...);
__attribute__((format(PRINTF_STYLE, 3, 0))) void text_vformat(char *text, size_t size, const char *format,
                                                              va_list arguments);

/* A line of text as a value, so that a function can return it. */
typedef struct {
    char text[512];
} Phrase;

PRINTF_LIKE(1) Phrase phrase_format(const char *format, ...);

/* The same for a format from a table, which the compiler cannot check. */
Phrase phrase_fill(const char *format, ...);
