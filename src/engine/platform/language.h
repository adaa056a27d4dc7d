/* The languages that the game speaks. Each but English is a gettext catalogue, which the build makes from po/. */
#pragma once

#include "engine/match/setting.h"

enum { LANGUAGE_AUTO, LANGUAGE_ENGLISH, LANGUAGE_COUNT = 12 };

/* Each one's code, and its name in itself. */
extern const Choice LANGUAGE_NAMES[LANGUAGE_COUNT + 1];

/* From now on, tr() and the font follow it. LANGUAGE_AUTO is the first of the system's that is here, or else English.
 * Asking again for the same costs nothing. */
void language_set(int language);

/* Never LANGUAGE_AUTO. */
int language_in_use(void);
