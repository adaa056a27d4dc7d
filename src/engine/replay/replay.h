/* Plays a replay's view track: a frame and its events for each tick, just as a game gives them. It never runs the
 * rules. It keeps one block in memory, however long the file is. */
#pragma once

#include "engine/replay/chunk.h"
#include "engine/replay/match_info.h"
#include "engine/replay/view_track.h"

typedef struct {
    MatchInfo match_info;
    CourtPlan plan;
    int length;    /* in ticks */
    bool whole;    /* or else it was cut short by a crash, and has no hash */
    uint64_t hash; /* of the game's last state */
    Frame last;

    int tick;
    Frame frame;   /* as it stands after that many ticks */
    Events events; /* of the last of them */

    /* The rest is the player's own. */
    char path[sizeof(Error)];
    ChunkReader reader;
    FrameCoder coder;
    Frame from, to;
    int from_tick, to_tick;
    Events due[TICKS_A_FRAME];
} Replay;

/* Checks every chunk, and stands at tick 0. It takes over the file, and closes it if it returns NULL. */
Replay *replay_open(FILE *file, const char *path, Error *error);

/* The same, by name. */
Replay *replay_load(const char *path, Error *error);

/* Takes NULL too. */
void replay_close(Replay *replay);

/* Plays one tick, short of the length. Each fails only for a damaged file. */
bool replay_step(Replay *replay, Error *error);

/* Goes to the start of the block that holds a tick, which is no more than a second before it. */
bool replay_rewind(Replay *replay, int tick, Error *error);
