/* Why something failed, as one line. A function that can fail takes an Error and returns false. */
#pragma once

#include "engine/base/text.h"

typedef struct {
    char text[512];      /* in the player's language, for the window */
    char english[512];   /* for the terminal */
    bool is_wrong_usage; /* for the exit status; error_set clears it */
} Error;

/* Always returns false, for `return error_set(...)`. Control characters become '?', so quoted input stays one line.
 * This and the warnings below translate the format. */
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);

/* An error as a page shows it: with a capital, which a translation has already, and a full stop. */
Phrase phrase_as_sentence(const char *text);

/* Prints the line on standard error, after the program's name. */
void error_print(const Error *error);

enum { MAX_WARNINGS = 8 };

/* Faults that the game carries on after. The first few are kept, to be shown in the window. Starts as all zeros. */
typedef struct {
    Error items[MAX_WARNINGS];
    int count;
} Warnings;

/* Each prints the line, unless it has been kept before. With no list they do nothing. */
void warnings_add(Warnings *warnings, const Error *error);
PRINTF_LIKE(2) void warn_player(Warnings *warnings, const char *format, ...);

/* The line is the cause, and then what the game does about it. */
PRINTF_LIKE(3) void warn_player_of(Warnings *warnings, const Error *cause, const char *format, ...);
