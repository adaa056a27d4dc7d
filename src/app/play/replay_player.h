/* A replay as it is watched: at a chosen speed, with pause and seeking. */
#pragma once

#include "app/play/event_log.h"
#include "app/play/viewer.h"
#include "engine/replay/replay.h"

/* Starts as all zeros. */
typedef struct {
    Replay *replay; /* NULL unless one is open */
    Viewer viewer;
    int speed; /* it plays at two to this power times real speed */

    EventLog log; /* borrowed; it is given each tick that is played for the first time */
    int logged;
} ReplayPlayer;

/* Takes over the replay. `log` may be NULL. */
void replay_player_open(ReplayPlayer *player, Replay *replay, const EventLog *log);
void replay_player_close(ReplayPlayer *player);

/* Plays on, but not past `last_tick`. This and seeking fail only if the file turns out to be damaged. */
bool replay_player_advance(ReplayPlayer *player, double seconds, int last_tick, Audio *audio, Error *error);
bool replay_player_seek(ReplayPlayer *player, int tick, Error *error);

void replay_player_change_speed(ReplayPlayer *player, int step);
void replay_player_list_labels(const ReplayPlayer *player, SeatLabels labels[MAX_SEATS]);

/* Writes the `end` event of a replay that has been played this far. */
void replay_player_log_end(const EventLog *log, const Replay *replay);
