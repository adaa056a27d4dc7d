/* A made-up language that shows which text was not translated, and which has no room to grow. Every ASCII letter
 * becomes an accented one, and words are added until the text is 40% longer. printf placeholders are kept. */
#pragma once

#include <stdbool.h>

/* Off is English. Translations last until the program ends. */
void pseudo_language_set(bool on);

/* Whether drawn text has a word of two or more ASCII letters, other than HARDWOOD. A test must give its players
 * non-ASCII names. Single letters and digits pass, as keys are labelled with them. */
bool pseudo_language_was_bypassed(const char *drawn);
