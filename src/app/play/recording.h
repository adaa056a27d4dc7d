/* Records a match into the replay library, or into the file that the command line names. */
#pragma once

#include "app/play/play.h"
#include "app/storage/replay_library.h"
#include "app/storage/save_data.h"

/* Starts as all zeros. */
typedef struct {
    const char *path;        /* the file that was asked for, or NULL */
    ReplayLocation location; /* in the library; its name is empty if it is not there */
    uint64_t stamp;          /* by which the library knows the file for its own */
} MatchRecording;

/* Call as a match starts, and once it has been stopped. Old replays go only after a new one has been written whole.
 * Each fails only if `path` cannot be written; trouble with the library is a warning. */
bool recording_begin(MatchRecording *recording, Play *play, const char *path, SaveData *saves, Error *error);
bool recording_end(MatchRecording *recording, Play *play, SaveData *saves, Error *error);

/* Empty if it is nowhere. */
Path recording_path(const MatchRecording *recording, const SaveData *saves);

/* Keeps it for good, and returns where it is. */
Path recording_keep(MatchRecording *recording, SaveData *saves);
