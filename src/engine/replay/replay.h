/* Plays a replay's view track: a frame and its events for each tick, just as a game gives them. It never runs the
 * rules. It owns its file, and keeps one block in memory however long that is. */
#pragma once

#include "engine/replay/chunk.h"
#include "engine/replay/match_info.h"
#include "engine/replay/view_track.h"

typedef struct {
    MatchInfo match_info;
    CourtPlan plan;
    int length;    /* in ticks */
    bool whole;    /* false if a crash cut it short, and then it has no hash */
    uint64_t hash; /* of the game's last state */
    Frame last;

    int tick;
    Frame frame;   /* as it stands after that many ticks */
    Events events; /* of the last of them */

    /* The rest is private. */
    Phrase path; /* for errors */
    ChunkReader reader;
    FrameCoder coder;
    Frame from, to;
    int from_tick, to_tick;
    Events due[TICKS_A_FRAME];
} Replay;

/* Checks every chunk, and starts at tick 0. It takes over the file, and closes it if it returns NULL. */
Replay *replay_open(FILE *file, const char *path, Error *error);

/* The same, by name. */
Replay *replay_load(const char *path, Error *error);

/* Takes NULL too. */
void replay_close(Replay *replay);

/* Plays one tick; `tick` must be below `length`. This and replay_rewind fail only for a damaged file, which must then
 * be played no further. */
bool replay_step(Replay *replay, Error *error);

/* Seeks to the keyframe at or before a tick, which is no more than a second earlier. */
bool replay_rewind(Replay *replay, int tick, Error *error);
