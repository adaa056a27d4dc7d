#include "app/storage/replay_library.h"

#include "app/storage/downloads.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { DIGITS = 6, HIGHEST_NUMBER = 999999999 };

static const char EXTENSION[] = ".hwr";

typedef struct {
    ReplayLocation location;
    time_t saved;
    long number; /* or 0 for a name that the game did not give */
} Entry;

typedef struct {
    Entry *entries;
    int count;
    bool kept; /* of the folder being read */
} Catalogue;

static Path folder_of(const char *data_folder, bool kept)
{
    return path_format("%s/replays%s", data_folder, kept ? "/kept" : "");
}

Path replay_library_path(const char *data_folder, const ReplayLocation *location)
{
    return path_format("%s/%s", folder_of(data_folder, location->kept).text, location->name);
}

static ReplayLocation location_for(long number, GameId game)
{
    ReplayLocation location = {.kept = false};
    snprintf(location.name, sizeof location.name, "%0*ld-%s-%s%s", DIGITS, number, game_sport(game)->name,
             game_rules(game)->name, EXTENSION);
    return location;
}

static long number_of(const char *name)
{
    const long number = strtol(name, NULL, 10);
    for (int index = 0; index < game_count() && number > 0 && number < HIGHEST_NUMBER; index++)
        if (strcmp(name, location_for(number, game_at(index)->id).name) == 0) return number;
    return 0;
}

static void enter(void *context, const char *name, time_t saved)
{
    Catalogue *catalogue = context;
    if (strcmp(path_extension(name), EXTENSION) != 0) return;
    Entry *entries = realloc(catalogue->entries, (size_t)(catalogue->count + 1) * sizeof *entries);
    if (!entries) abort();
    catalogue->entries = entries;
    Entry *entry = &entries[catalogue->count++];
    *entry = (Entry){{.kept = catalogue->kept}, saved, number_of(name)};
    snprintf(entry->location.name, sizeof entry->location.name, "%s", name);
}

static int highest_first(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    return (a->number < b->number) - (a->number > b->number);
}

static int newest_first(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    return a->saved != b->saved ? (a->saved < b->saved) - (a->saved > b->saved) : highest_first(a, b);
}

/* The caller frees its entries. */
static Catalogue catalogue_of(const char *data_folder, int (*order)(const void *, const void *))
{
    Catalogue catalogue = {.kept = false};
    folder_list(folder_of(data_folder, false).text, enter, &catalogue);
    catalogue.kept = true;
    folder_list(folder_of(data_folder, true).text, enter, &catalogue);
    if (catalogue.count > 0) qsort(catalogue.entries, (size_t)catalogue.count, sizeof(Entry), order);
    return catalogue;
}

bool replay_library_holds(const char *data_folder, FileIdentity file)
{
    const Catalogue catalogue = catalogue_of(data_folder, highest_first);
    bool held = false;
    for (int i = 0; i < catalogue.count && catalogue.entries[i].number > 0 && !held; i++)
        held = file_is_same(file, file_identity(replay_library_path(data_folder, &catalogue.entries[i].location).text));
    free(catalogue.entries);
    return held;
}

FILE *replay_library_add(const char *data_folder, GameId game, ReplayLocation *location, Error *error)
{
    if (!*data_folder) error_set(error, "there is no home folder to save replays in");
    if (!*data_folder || !folder_make(folder_of(data_folder, false).text, error)) return NULL;

    const FolderLock lock = folder_lock(data_folder);
    const Catalogue catalogue = catalogue_of(data_folder, highest_first);
    long number = catalogue.count > 0 ? catalogue.entries[0].number : 0;
    free(catalogue.entries);
    FILE *file = NULL;
    for (bool taken = true; taken;) {
        *location = location_for(++number, game);
        if (file_exists(path_format("%s/%s", folder_of(data_folder, true).text, location->name).text)) continue;
        file = system_create_new(replay_library_path(data_folder, location).text);
        taken = !file && errno == EEXIST;
    }
    if (!file)
        error_set(error, "cannot write %s: %s", replay_library_path(data_folder, location).text, strerror(errno));
    folder_unlock(lock);
    return file;
}

bool replay_library_keep(const char *data_folder, ReplayLocation *location, bool kept, Error *error)
{
    ReplayLocation moved = *location;
    moved.kept = kept;
    const Path from = replay_library_path(data_folder, location), to = replay_library_path(data_folder, &moved);
    if (file_exists(to.text)) return error_set(error, "there is already a replay at %s", to.text);
    if (!folder_make(folder_of(data_folder, kept).text, error)) return false;
    if (!system_rename(from.text, to.text)) return error_set(error, "cannot move %s: %s", from.text, strerror(errno));
    *location = moved;
    return true;
}

static bool find_copy(const char *data_folder, const void *bytes, size_t size, ReplayLocation *location)
{
    const Catalogue catalogue = catalogue_of(data_folder, newest_first);
    bool found = false;
    for (int i = 0; i < catalogue.count && !found; i++) {
        size_t other_size;
        *location = catalogue.entries[i].location;
        void *other = file_read(replay_library_path(data_folder, location).text, size, &other_size, &(Error){0});
        found = other && other_size == size && memcmp(other, bytes, size) == 0;
        free(other);
    }
    free(catalogue.entries);
    return found;
}

bool replay_library_import(const char *data_folder, const char *path, ReplayLocation *location, bool *is_new,
                           Error *error)
{
    size_t size;
    void *bytes = file_read(path, LARGEST_IMPORT, &size, error);
    Replay *replay = bytes ? replay_load(path, error) : NULL;
    bool held = replay && find_copy(data_folder, bytes, size, location);
    *is_new = replay && !held;
    if (*is_new) {
        FILE *file = replay_library_add(data_folder, replay->match_info.game, location, error);
        held = file && file_fill(file, bytes, size, replay_library_path(data_folder, location).text, error) &&
               replay_library_keep(data_folder, location, true, error);
    }
    replay_close(replay);
    free(bytes);
    return held;
}

static ReplayEntry describe(const char *data_folder, const Entry *entry)
{
    ReplayEntry described = {entry->location, .saved = entry->saved};
    Replay *replay = replay_load(replay_library_path(data_folder, &entry->location).text, &described.fault);
    if (!replay) return described;
    described.match_info = replay->match_info;
    described.tag = replay->last.objective.tag;
    described.length = replay->length;
    described.finished = replay->last.phase == PHASE_OVER;
    for (int seat = 0; seat < replay->match_info.seat_count; seat++)
        described.scores[seat] = frame_result(&replay->last, seat);
    replay_close(replay);
    return described;
}

void replay_library_read(ReplayLibrary *library, const char *data_folder, int page)
{
    const Catalogue catalogue = catalogue_of(data_folder, newest_first);
    library->pages = (catalogue.count + REPLAY_LIBRARY_PAGE - 1) / REPLAY_LIBRARY_PAGE;
    library->page = page < library->pages ? page : 0;
    library->count = 0;
    for (int i = library->page * REPLAY_LIBRARY_PAGE; i < catalogue.count && library->count < REPLAY_LIBRARY_PAGE; i++)
        library->entries[library->count++] = describe(data_folder, &catalogue.entries[i]);
    free(catalogue.entries);
}
