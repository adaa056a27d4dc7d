/* Reads a line-up from the command line: PLAYERS, BALLS, --game and --seats. */
#pragma once

#include "app/cli/arguments.h"
#include "app/play/line_up.h"
#include "sports/interim.h"

/* `counts` points at PLAYERS and BALLS among the words; either may be NULL. A host's line-up may have remote seats. */
bool line_up_read(LineUp *line_up, Mode mode, const char *const counts[2], const Arguments *given, bool hosting,
                  Error *error);
