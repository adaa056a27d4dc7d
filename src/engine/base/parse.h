/* Reads numbers and names from what a player typed. Each error says what was asked for and what is accepted. */
#pragma once

#include "engine/base/error.h"

#include <stdint.h>

/* "a, b or c", from names that end in NULL. */
Phrase phrase_of_names(const char *const names[]);

bool parse_name(const char *text, const char *what, const char *const names[], int *index, Error *error);

/* Digits alone. Sets no error. */
bool parse_digits(const char *text, uint64_t *number);

bool parse_count(const char *text, const char *what, int low, int high, int *count, Error *error);

/* A finite number in decimal or scientific form. Sets no error. */
bool parse_real(const char *text, double *number);

/* Copies the text up to the first `separator`, and returns what follows that, or NULL if there is none. */
const char *parse_split(const char *text, char separator, Phrase *head);
