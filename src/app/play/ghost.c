#include "app/play/ghost.h"

#include "app/storage/downloads.h"
#include "engine/platform/clock.h"

#include <stdlib.h>

Replay *ghost_load(const char *path, const TourEvent *event, Error *error)
{
    Replay *replay = replay_load(path, error);
    if (!replay || replay->last.objective.tag == event->objective.tag) return replay;
    replay_close(replay);
    error_set(error, "%s is not a replay of %s", path, event->id);
    return NULL;
}

static Path path_of(const SaveData *saves, int number)
{
    return number > 0 ? path_format("%s/ghosts/%d.hwr", saves->folder, number) : (Path){""};
}

Path ghost_path(const SaveData *saves, const char *name, const TourEvent *event)
{
    return path_of(saves, progress_get(&saves->progress, name, GROUP_GHOSTS, event->id));
}

static bool copy_file(const char *from, const char *to, Error *error)
{
    size_t size;
    void *bytes = file_read(from, LARGEST_IMPORT, &size, error);
    FILE *copy = bytes ? file_create(to, error) : NULL;
    const bool copied = copy && file_fill(copy, bytes, size, to, error);
    free(bytes);
    return copied;
}

int ghost_result(const char *path, const TourEvent *event)
{
    Replay *replay = ghost_load(path, event, &(Error){0});
    const int progress = replay ? replay->last.progress : -1;
    replay_close(replay);
    return progress;
}

/* The profile's best is no guide, since that may have been made with a partner. */
void ghost_keep(SaveData *saves, const char *name, const TourEvent *event, const char *replay)
{
    const int number = 1 + (int)(clock_random_bits() >> 34);
    const Path old = ghost_path(saves, name, event), path = path_of(saves, number);
    const int to_beat = max_int(ghost_result(old.text, event), 0);
    if (ghost_result(replay, event) <= to_beat) return;
    Error error;
    if (!folder_make(path_folder(path.text).text, &error) || !copy_file(replay, path.text, &error)) {
        remove(path.text);
        return;
    }
    progress_note(&saves->progress, name, GROUP_GHOSTS, event->id, number);
    if (progress_save(&saves->progress, &error) && to_beat > 0) remove(old.text);
}

void ghosts_delete(const SaveData *saves, const char *name)
{
    const cJSON *item, *items = progress_group(&saves->progress, name, GROUP_GHOSTS);
    cJSON_ArrayForEach (item, items) {
        int number;
        if (json_read_count(item, &number)) remove(path_of(saves, number).text);
    }
}
