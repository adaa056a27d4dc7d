/* A replay as it is watched: at a chosen speed, with pause and seeking. */
#pragma once

#include "app/play/event_log.h"
#include "app/play/viewer.h"
#include "engine/replay/replay.h"

/* Starts as all zeros. */
typedef struct {
    Replay *replay; /* NULL unless one is open */
    Viewer viewer;
    int gear; /* it plays at two to this power times real speed */
    bool paused;
    EventLog log; /* borrowed; it is given each tick that is played for the first time */
    int logged;
} Cinema;

/* Takes over the replay. `log` may be NULL. */
void cinema_open(Cinema *cinema, Replay *replay, const EventLog *log);
void cinema_close(Cinema *cinema);

/* Plays on, but not past `last_tick`. This and seeking fail only if the file turns out to be damaged. */
bool cinema_advance(Cinema *cinema, double seconds, int last_tick, Audio *audio, Error *error);
bool cinema_seek(Cinema *cinema, int tick, Error *error);

void cinema_change_gear(Cinema *cinema, int step);
void cinema_list_labels(const Cinema *cinema, SeatLabels labels[MAX_SEATS]);

/* Writes the `end` event of a replay that has been played this far. */
void cinema_log_end(const EventLog *log, const Replay *replay);
