#include "app/play/recording.h"

#include "app/storage/replay_ledger.h"
#include "engine/platform/clock.h"
#include "engine/replay/replay.h"
#include "engine/replay/stamp.h"

static void discard(MatchRecording *recording, const char *folder)
{
    remove(replay_library_path(folder, &recording->location).text);
    recording->location = (ReplayLocation){.name = ""};
}

/* Marks the new file as the game's own, or takes it back if there is no room even for that. */
static bool begin_in_library(MatchRecording *recording, Play *play, SaveData *saves, Error *error)
{
    ReplayLocation location;
    FILE *file = replay_library_add(saves->folder, play->line_up.game, &location, error);
    if (!file) return false;
    *recording = (MatchRecording){.location = location, .stamp = clock_random_bits()};
    play_record(play, file, replay_library_path(saves->folder, &location).text);
    if (recorder_stamp(play->recorder, recording->stamp)) {
        ledger_add(saves->folder, &location, recording->stamp, &saves->warnings);
        return true;
    }
    play_stop_recording(play);
    play->was_recorded = false;
    *error = play->fault;
    discard(recording, saves->folder);
    return false;
}

bool recording_begin(MatchRecording *recording, Play *play, const char *path, SaveData *saves, Error *error)
{
    *recording = (MatchRecording){.path = path};
    if (!path) {
        if (!begin_in_library(recording, play, saves, error)) save_data_report_failure(saves, error);
        return true;
    }
    FILE *file = file_create(path, error);
    if (file) play_record(play, file, path);
    return file;
}

/* Whether the file is still the one that was recorded, and no more than a stub of it could be written. */
static bool is_a_broken_stub(const MatchRecording *recording, const char *folder)
{
    const Path path = replay_library_path(folder, &recording->location);
    uint64_t stamp;
    if (!stamp_read(path.text, &stamp) || stamp != recording->stamp) return false;
    Replay *replay = replay_load(path.text, &(Error){0});
    const bool is_stub = !replay || replay->length < TICKS(STUB_SECONDS);
    replay_close(replay);
    return is_stub;
}

bool recording_end(MatchRecording *recording, Play *play, SaveData *saves, Error *error)
{
    if (!play->was_recorded) return true;
    play->was_recorded = false;
    *error = play->fault;
    if (recording->path) return !*error->text;
    if (!*error->text) {
        ledger_prune(saves->folder, &saves->warnings);
        return true;
    }
    save_data_report_failure(saves, error);
    if (!recording->location.kept && is_a_broken_stub(recording, saves->folder)) discard(recording, saves->folder);
    return true;
}

Path recording_path(const MatchRecording *recording, const SaveData *saves)
{
    if (*recording->location.name) return replay_library_path(saves->folder, &recording->location);
    return path_format("%s", recording->path ? recording->path : "");
}

Path recording_keep(MatchRecording *recording, SaveData *saves)
{
    ReplayLocation *location = &recording->location;
    Error error;
    if (*location->name && !location->kept && !replay_library_keep(saves->folder, location, true, &error))
        warnings_add(&saves->warnings, &error);
    return recording_path(recording, saves);
}
