/* Seats that another program plays. After each batch of samples the log asks, and each such seat's input is read as a
 * line of standard input: `X Z BUTTONS`. docs/scripts.md is the manual. */
#pragma once

#include "app/play/event_log.h"
#include "app/play/line_up.h"

/* Starts as all zeros. */
typedef struct {
    Input inputs[MAX_SEATS]; /* each holds until its next line */
    int lines_read;
} ScriptSeats;

/* Does nothing if the line-up has no such seat. At the end of the input the seats stand still. A bad line is wrong
 * usage. */
bool script_seats_ask(ScriptSeats *seats, const LineUp *line_up, const EventLog *log, double time, Error *error);
