/* Writes events as JSON Lines, for scripts. A log with no file writes nothing. */
#pragma once

#include "app/play/line_up.h"
#include "engine/base/error.h"
#include "engine/match/sport.h"
#include "engine/replay/match_info.h"

#include <stdio.h>

typedef struct {
    FILE *file;
    const char *path;
    double sample_seconds; /* between `ball` and `player` events, or 0 for none */
    bool live;
} EventLog;

/* `path` is "-" for standard output, or NULL for no log. A `live` log flushes each line. */
bool event_log_open(EventLog *log, const char *path, double sample_seconds, bool live, Error *error);

/* Fails if any line could not be written. */
bool event_log_close(EventLog *log, Error *error);

void event_log_start(const EventLog *log, const MatchInfo *match_info);

/* One tick's events, and the samples that are due after `ticks` of them. */
void event_log_tick(const EventLog *log, const Events *events, const Frame *frame, int ticks);

/* `hash` is NULL if it is not known. */
void event_log_end(const EventLog *log, const Frame *frame, int ticks, const uint64_t *hash);

/* Samples are taken on the tick nearest to each multiple of the interval. */
bool event_log_sample_is_due(const EventLog *log, int ticks);

/* The lines that the shot lab shares with a match. */
void event_log_event(const EventLog *log, const EventType *type, const Event *event, const Sport *sport, int sides);
void event_log_ball(const EventLog *log, double time, int number, const BallView *ball);

/* Tells a script that the game waits for its next line. */
void event_log_ask(const EventLog *log, double time);

/* The lines before and after a round of the Party Cup, whose `number` counts from 1. The last standings are followed by
 * the champion. `log` may be NULL. */
void event_log_round(const EventLog *log, int number, const LineUp *line_up);
void event_log_standings(const EventLog *log, double time, const Cup *cup);
