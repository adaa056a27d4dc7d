/* The commands that need no window and no clock. */
#pragma once

#include "app/cli/options.h"
#include "app/play/event_log.h"

bool headless_play(const Options *options, const EventLog *log, Error *error);
bool headless_cup(const Options *options, const EventLog *log, Error *error);
bool headless_event(const Options *options, const EventLog *log, Error *error);
void headless_list_tour(void);

/* Logs a replay's events, and verifies it if asked to. */
bool headless_replay(const Options *options, const EventLog *log, Error *error);
