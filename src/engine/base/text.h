/* UTF-8. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Returns the next character and moves `text` past it. A malformed byte reads as U+FFFD, and the end as 0. */
uint32_t text_next_character(const char **text);

/* Whether it is well formed, with no control characters. */
bool text_is_printable(const char *text);

/* In characters. */
int text_length(const char *text);

/* Returns false, and changes nothing, if `more` is not printable or the whole would not fit in `size` bytes. */
bool text_append(char *text, size_t size, const char *more);

void text_delete_last(char *text);
