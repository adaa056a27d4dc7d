#include "app/storage/downloads.h"

#include "engine/platform/browser.h"
#include "engine/platform/system.h"

#include <errno.h>
#include <string.h>

Path downloads_folder(const char *data_folder)
{
    const bool is_usual = strcmp(data_folder, system_user_folder().text) == 0;
    return is_usual ? system_downloads_folder() : path_format("%s/downloads", data_folder);
}

bool downloads_save(const char *data_folder, const char *name, const void *bytes, size_t size, Path *saved,
                    Error *error)
{
    *saved = path_format("%s", name);
    if (browser_save_file(name, bytes, size)) return true;
    const Path folder = downloads_folder(data_folder);
    if (!*folder.text) return error_set(error, "there is no home folder to save %s in; name one with --data-dir", name);
    if (!folder_make(folder.text, error)) return false;

    const char *extension = path_extension(name);
    FILE *file;
    *saved = path_format("%s/%s", folder.text, name);
    for (int number = 2; !(file = system_create_new(saved->text)) && errno == EEXIST; number++)
        *saved = path_format("%s/%.*s (%d)%s", folder.text, (int)(extension - name), name, number, extension);
    return file ? file_fill(file, bytes, size, saved->text, error)
                : error_set(error, "cannot write %s: %s", saved->text, strerror(errno));
}
