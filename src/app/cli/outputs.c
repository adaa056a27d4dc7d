#include "app/cli/outputs.h"

#include "app/storage/data_folder.h"
#include "app/storage/replay_library.h"
#include "engine/platform/file_identity.h"

#include <string.h>

typedef struct {
    const char *flag, *path; /* the path is NULL if it is not asked for */
} Output;

static bool is_standard_output(Output output)
{
    return strcmp(output.flag, "--events") == 0 && strcmp(output.path, "-") == 0;
}

static FileIdentity identity_of(Output output)
{
    return is_standard_output(output) ? file_identity_of_stream(stdout) : file_identity(output.path);
}

/* What else the file is, or NULL. */
static const char *other_use(const Options *options, FileIdentity file)
{
    const char *folder = options->data_folder.text;
    if (options->replay && file_is_same(file, file_identity(options->replay))) return "the replay to be read";
    if (options->ghost && file_is_same(file, file_identity(options->ghost))) return "the ghost";
    if (options->command == COMMAND_TRACE && file_is_same(file, file_identity_of_stream(stdin)))
        return "standard input";
    if (!*folder) return NULL;
    for (DataFile own = 0; own < DATA_FILE_COUNT; own++)
        if (file_is_same(file, file_identity(path_format("%s/%s", folder, DATA_FILES[own]).text)))
            return "one of the game's saved files";
    return replay_library_holds(folder, file) ? "one of the game's saved replays" : NULL;
}

bool outputs_check(const Options *options, Error *error)
{
    const Output outputs[] = {{"--events", options->events},
                              {"--record", options->record},
                              {"--screenshot", options->screenshot},
                              {"--stats", options->stats},
                              {"--invite", options->invite}};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        if (!outputs[i].path) continue;
        const FileIdentity file = identity_of(outputs[i]);
        const char *use = other_use(options, file);
        for (int earlier = 0; earlier < i; earlier++)
            if (outputs[earlier].path && file_is_same(file, identity_of(outputs[earlier]))) use = outputs[earlier].flag;
        if (use)
            return error_set(error, "%s %s is the same file as %s; name another", outputs[i].flag, outputs[i].path,
                             use);
    }
    return true;
}
