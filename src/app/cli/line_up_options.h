/* Reads a line-up from the command line: PLAYERS, BALLS, --game and --seats. */
#pragma once

#include "app/cli/arguments.h"
#include "app/play/line_up.h"

/* `counts` points at PLAYERS and BALLS among the words; either may be NULL. A host's line-up may have remote seats. */
bool line_up_read(LineUp *line_up, const Sport *sport, const char *const counts[2], const Arguments *given,
                  bool hosting, Error *error);

/* The game that `hardwood PLAYERS [BALLS]` plays, which its sport also plays when asked for several balls; or NULL. */
const Rules *line_up_short_form(void);

/* For a cup or the Tour, so only its seats count. If `seats` is NULL, `fallback` is read. */
bool line_up_read_players(LineUp *line_up, const char *seats, const char *fallback, int least, int most, bool hosting,
                          Error *error);
