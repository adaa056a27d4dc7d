#include "app/storage/replay_ledger.h"

#include "app/storage/data_folder.h"
#include "app/storage/json_file.h"
#include "engine/base/random.h"
#include "engine/replay/stamp.h"

#include <inttypes.h>
#include <string.h>

enum { LEDGER_FORMAT = 1 };

/* Each is counted apart, so that none pushes out another. A file with no end is from a crash, or is still being written
 * by another copy of the game. */
typedef enum { KIND_NO_END, KIND_STUB, KIND_UNFINISHED, KIND_FINISHED, KIND_COUNT } ReplayKind;

static const char *const KIND_NAMES[KIND_COUNT + 1] = {"no_end", "stub", "unfinished", "finished", NULL};

typedef struct {
    const char *name;
    uint64_t stamp;
} Addition;

static void edit_ledger(const char *data_folder, void (*edit)(cJSON *root, const void *context), const void *context,
                        Warnings *warnings)
{
    Error error;
    const JsonFile file = {data_folder, DATA_FILES[DATA_REPLAY_LEDGER], LEDGER_FORMAT};
    if (!json_file_edit(file, edit, context, warnings, &error))
        warn_player_of(warnings, &error, "old replays may pile up");
}

static Phrase stamp_text(uint64_t stamp)
{
    return phrase_format("%016" PRIx64, stamp);
}

static void add(cJSON *root, const void *context)
{
    const Addition *addition = context;
    cJSON *replays = json_branch(root, "replays");
    cJSON_DeleteItemFromObjectCaseSensitive(replays, addition->name);
    cJSON_AddStringToObject(cJSON_AddObjectToObject(replays, addition->name), "stamp",
                            stamp_text(addition->stamp).text);
}

void ledger_add(const char *data_folder, const ReplayLocation *location, uint64_t stamp, Warnings *warnings)
{
    edit_ledger(data_folder, add, &(Addition){location->name, stamp}, warnings);
}

/* The entry's file in one of the two folders, or an empty path if what is there is not the game's. */
static Path find(const char *data_folder, const cJSON *entry, bool kept)
{
    ReplayLocation location = {.kept = kept};
    snprintf(location.name, sizeof location.name, "%s", path_name(entry->string));
    const Path path = replay_library_path(data_folder, &location);
    uint64_t stamp;
    const bool ours = stamp_read(path.text, &stamp) && strcmp(stamp_text(stamp).text, json_text(entry, "stamp")) == 0;
    return ours ? path : (Path){""};
}

/* Once a file has ended, its kind is noted, so that it is read through only once. */
static ReplayKind kind_of(cJSON *entry, const char *path)
{
    Error error;
    int noted;
    if (parse_name(json_text(entry, "kind"), "", KIND_NAMES, &noted, &error)) return (ReplayKind)noted;
    Replay *replay = replay_load(path, &error);
    const ReplayKind kind = !replay || !replay->whole              ? KIND_NO_END
                            : replay->last.phase == PHASE_OVER     ? KIND_FINISHED
                            : replay->length < TICKS(STUB_SECONDS) ? KIND_STUB
                                                                   : KIND_UNFINISHED;
    replay_close(replay);
    if (kind != KIND_NO_END) cJSON_AddStringToObject(entry, "kind", KIND_NAMES[kind]);
    return kind;
}

static void prune(cJSON *root, const void *data_folder)
{
    cJSON *replays = json_branch(root, "replays");
    int counts[KIND_COUNT] = {0};
    for (int i = cJSON_GetArraySize(replays) - 1; i >= 0; i--) {
        cJSON *entry = cJSON_GetArrayItem(replays, i);
        const Path path = find(data_folder, entry, false);
        bool gone = !*path.text && !*find(data_folder, entry, true).text;
        if (*path.text && file_may_change(path.text, &(Error){0})) {
            const ReplayKind kind = kind_of(entry, path.text);
            gone = ++counts[kind] > (kind == KIND_STUB ? RECENT_STUBS : RECENT_REPLAYS) && remove(path.text) == 0;
        }
        if (gone) cJSON_DeleteItemFromArray(replays, i);
    }
}

void ledger_prune(const char *data_folder, Warnings *warnings)
{
    edit_ledger(data_folder, prune, data_folder, warnings);
}
