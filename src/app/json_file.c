#include "app/json_file.h"

#include "platform/system.h"

#include <stdlib.h>
#include <string.h>

static Path path_of(JsonFile file)
{
    return path_format("%s/%s", file.folder, file.name);
}

static int line_at(const char *text, const char *place)
{
    int line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

cJSON *json_file_read(JsonFile file, Error *error)
{
    const Path path = path_of(file);
    if (!*file.folder || !file_exists(path.text)) return cJSON_CreateObject();
    char *text = file_read_text(path.text, JSON_SIZE_LIMIT, error);
    if (!text) return NULL;

    const char *end = text;
    cJSON *root = text[strspn(text, " \t\r\n")] ? cJSON_ParseWithOpts(text, &end, true) : cJSON_CreateObject();
    if (!cJSON_IsObject(root)) {
        error_set(error, "%s, line %d: this is not a JSON object", path.text, root ? 1 : line_at(text, end));
        cJSON_Delete(root);
        root = NULL;
    }
    free(text);
    return root;
}

static cJSON *read_or_set_aside(JsonFile file, Complaints *complaints, Error *error)
{
    Error fault;
    cJSON *root = json_file_read(file, &fault);
    if (root) return root;
    Path aside;
    if (!file_set_aside(path_of(file).text, &aside, error)) return NULL;
    complain(complaints, "%s; it is kept as %s", fault.text, aside.text);
    return cJSON_CreateObject();
}

bool json_file_edit(JsonFile file, void (*edit)(cJSON *root, const void *context), const void *context,
                    Complaints *complaints, Error *error)
{
    if (!*file.folder)
        return error_set(error, "there is no home folder to save %s in; name one with --data-dir", file.name);
    if (!folder_make(file.folder, error)) return false;
    const FolderLock lock = folder_lock(file.folder);
    cJSON *root = read_or_set_aside(file, complaints, error);
    bool saved = false;
    if (root) {
        if (!cJSON_HasObjectItem(root, "version")) cJSON_AddNumberToObject(root, "version", file.version);
        edit(root, context);
        char *text = cJSON_Print(root);
        saved = strlen(text) < JSON_SIZE_LIMIT ? file_replace(path_of(file).text, text, error)
                                               : error_set(error, "%s would go over the limit of %d KiB",
                                                           path_of(file).text, JSON_SIZE_LIMIT / 1024);
        cJSON_free(text);
        cJSON_Delete(root);
    }
    folder_unlock(lock);
    return saved;
}

cJSON *json_put(cJSON *object, const char *name, cJSON *item)
{
    if (cJSON_GetObjectItemCaseSensitive(object, name))
        cJSON_ReplaceItemInObjectCaseSensitive(object, name, item);
    else
        cJSON_AddItemToObject(object, name, item);
    return item;
}

cJSON *json_branch(cJSON *object, const char *name)
{
    cJSON *branch = cJSON_GetObjectItemCaseSensitive(object, name);
    return cJSON_IsObject(branch) ? branch : json_put(object, name, cJSON_CreateObject());
}
