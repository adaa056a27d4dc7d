#include "app/storage/json_file.h"

#include "engine/platform/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

Path json_file_path(JsonFile file)
{
    return path_format("%s/%s", file.folder, file.name);
}

cJSON *json_read_object(const char *path, size_t limit, Error *error)
{
    char *text = file_read_text(path, limit, error);
    if (!text) return NULL;

    const char *end = text;
    cJSON *root = text[strspn(text, " \t\r\n")] ? cJSON_ParseWithOpts(text, &end, true) : cJSON_CreateObject();
    if (cJSON_IsObject(root)) {
        json_keep_spellings(root, text);
    } else {
        if (root)
            error_set(error, "%s, line 1: this is not a JSON object", path);
        else
            error_set(error, "%s, line %d: this is not JSON, which has no comments or trailing commas", path,
                      json_line_at(text, end));
        cJSON_Delete(root);
        root = NULL;
    }
    free(text);
    return root;
}

static cJSON *parse(const char *path, Error *error)
{
    if (!file_exists(path) && (errno == ENOENT || errno == ENOTDIR)) return cJSON_CreateObject();
    return json_read_object(path, JSON_SIZE_LIMIT, error);
}

bool json_check_version(const cJSON *root, const char *path, int newest, Error *error)
{
    const cJSON *member;
    cJSON_ArrayForEach (member, root) {
        int version;
        if (strcasecmp(member->string, "version") != 0) continue;
        if (!json_read_count(member, &version))
            return error_set(error, "%s has a version that is not a whole number, and is left as it is", path);
        if (version > newest)
            return error_set(error, "%s is from a newer Hardwood (version %d of the file), and is left as it is", path,
                             version);
    }
    return true;
}

cJSON *json_file_read(JsonFile file, Warnings *warnings)
{
    Error fault;
    cJSON *root = *file.folder ? parse(json_file_path(file).text, &fault) : cJSON_CreateObject();
    if (!root)
        warn_player_of(warnings, &fault, "playing without it");
    else if (!json_check_version(root, json_file_path(file).text, file.version, &fault))
        warnings_add(warnings, &fault);
    return root;
}

/* `aside` is left alone unless the file is set aside. */
static cJSON *parse_or_set_aside(const char *path, Path *aside, Warnings *warnings, Error *error)
{
    Error fault;
    cJSON *root = parse(path, &fault);
    if (root) return root;
    if (!file_set_aside(path, aside, error)) return NULL;
    warn_player_of(warnings, &fault, "it is kept as %s", aside->text);
    return cJSON_CreateObject();
}

static bool save(const char *path, cJSON *root, Error *error)
{
    char *text = json_print(root);
    file_clear_drafts(path);
    const bool saved = strlen(text) < JSON_SIZE_LIMIT
                           ? file_replace(path, text, error)
                           : error_set(error, "%s would go over the limit of %d KiB", path, JSON_SIZE_LIMIT / 1024);
    cJSON_free(text);
    return saved;
}

bool json_file_edit(JsonFile file, void (*edit)(cJSON *root, const void *context), const void *context,
                    Warnings *warnings, Error *error)
{
    if (!*file.folder)
        return error_set(error, "there is no home folder to save %s in; name one with --data-dir", file.name);
    if (!folder_make(file.folder, error)) return false;
    const Path path = json_file_path(file);
    const FolderLock lock = folder_lock(file.folder);
    Path aside = {""};
    cJSON *root = file_may_change(path.text, error) ? parse_or_set_aside(path.text, &aside, warnings, error) : NULL;
    bool saved = false;
    if (root && json_check_version(root, path.text, file.version, error)) {
        if (!cJSON_HasObjectItem(root, "version")) cJSON_AddNumberToObject(root, "version", file.version);
        edit(root, context);
        saved = save(path.text, root, error);
    }
    if (*aside.text) system_copy_permissions(aside.text, path.text);
    cJSON_Delete(root);
    folder_unlock(lock);
    return saved;
}
