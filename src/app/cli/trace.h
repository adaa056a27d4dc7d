/* The shot lab: flies each launch alone through the game's own physics, and logs what it does. */
#pragma once

#include "app/cli/options.h"
#include "app/play/event_log.h"

/* Stops at the first line that is refused. What came before it has been logged. */
bool trace_run(const Options *options, FILE *input, const EventLog *log, Error *error);
