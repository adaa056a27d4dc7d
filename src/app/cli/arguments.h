/* Splits a command line into words and flags, without asking what they mean. */
#pragma once

#include "engine/base/error.h"

typedef enum {
    FLAG_GAME,
    FLAG_SEATS,
    FLAG_ROUNDS,
    FLAG_LIST,
    FLAG_DATE,
    FLAG_GHOST,
    FLAG_PRINT_RECORDS,
    FLAG_SEED,
    FLAG_SECONDS,
    FLAG_HEADLESS,
    FLAG_EVENTS,
    FLAG_SAMPLE,
    FLAG_SCREENSHOT,
    FLAG_SIZE,
    FLAG_FULLSCREEN,
    FLAG_QUALITY,
    FLAG_UNCAPPED,
    FLAG_SET,
    FLAG_PRINT_SETTINGS,
    FLAG_DATA_DIR,
    FLAG_RECORD,
    FLAG_VERIFY,
    FLAG_PORT,
    FLAG_BIND,
    FLAG_PASSWORD,
    FLAG_STATS,
    FLAG_INTERNET,
    FLAG_INVITE,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

/* One bit for each flag. */
typedef unsigned FlagSet;

#define EVERY_FLAG ((FlagSet)(1 << FLAG_COUNT) - 1)

enum { MAX_WORDS = 5 }; /* one more than any command takes */

typedef struct {
    const char *words[MAX_WORDS];   /* NULL after the last */
    Phrase tail;                    /* all the words after the first, with spaces between */
    const char *values[FLAG_COUNT]; /* the last given; "" for a flag that takes none, and NULL if it is absent */
} Arguments;

/* Called for each flag in the order given. Returning false stops the reading. */
typedef bool FlagReader(void *context, Flag flag, const char *value, Error *error);

bool arguments_read(Arguments *given, int count, char *arguments[], FlagReader *read, void *context, Error *error);

/* Refuses more words, or other flags, than the command with this `usage` takes. */
bool arguments_check(const Arguments *given, int max_words, const char *usage, FlagSet allowed, Error *error);
