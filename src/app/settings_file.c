#include "app/settings_file.h"

#include "platform/files.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

static Path path_in(const char *folder)
{
    return path_format("%s/settings.json", folder);
}

static int line_at(const char *text, const char *place)
{
    int line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

/* A file that is missing or blank is an empty object. */
static cJSON *read_object(const char *path, Error *error)
{
    if (!file_exists(path)) return cJSON_CreateObject();
    char *text = file_read_text(path, SETTINGS_SIZE_LIMIT, error);
    if (!text) return NULL;

    const char *end = text;
    cJSON *root = text[strspn(text, " \t\r\n")] ? cJSON_ParseWithOpts(text, &end, true) : cJSON_CreateObject();
    if (!cJSON_IsObject(root)) {
        error_set(error, "%s, line %d: this is not a JSON object", path, root ? 1 : line_at(text, end));
        cJSON_Delete(root);
        root = NULL;
    }
    free(text);
    return root;
}

/* A value is taken by its spelling, so "80" and 80.0 serve for 80. */
static bool read_value(SettingId id, const cJSON *item, int *value, Error *error)
{
    if (cJSON_IsString(item)) return setting_parse(id, item->valuestring, value, error);
    char *text = cJSON_PrintUnformatted(item);
    const bool read = setting_parse(id, text, value, error);
    cJSON_free(text);
    return read;
}

Settings settings_file_load(const char *folder, void (*complain)(const Error *error))
{
    Settings settings = settings_usual();
    if (!*folder) return settings;
    const Path path = path_in(folder);
    Error fault, message;
    cJSON *root = read_object(path.text, &fault);
    if (!root) {
        error_set(&message, "%s; using the usual settings", fault.text);
        complain(&message);
    }

    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const Setting *setting = setting_info(id);
        const cJSON *group = cJSON_GetObjectItemCaseSensitive(root, setting->group);
        const cJSON *item = cJSON_GetObjectItemCaseSensitive(group, setting->name);
        const bool opens_group = id == 0 || strcmp(setting->group, setting_info(id - 1)->group) != 0;
        if (opens_group && group && !cJSON_IsObject(group)) {
            error_set(&message, "%s: %s must be an object; using its usual settings", path.text, setting->group);
            complain(&message);
        }
        if (!item || read_value(id, item, &settings.values[id], &fault)) continue;
        error_set(&message, "%s: %s; using %s", path.text, fault.text, setting_text(id, setting->usual).text);
        complain(&message);
    }
    cJSON_Delete(root);
    return settings;
}

static cJSON *put(cJSON *object, const char *name, cJSON *item)
{
    if (cJSON_GetObjectItemCaseSensitive(object, name))
        cJSON_ReplaceItemInObjectCaseSensitive(object, name, item);
    else
        cJSON_AddItemToObject(object, name, item);
    return item;
}

static void put_setting(cJSON *root, SettingId id, int value)
{
    if (!cJSON_HasObjectItem(root, "version")) cJSON_AddNumberToObject(root, "version", SETTINGS_FORMAT);
    const Setting *setting = setting_info(id);
    cJSON *group = cJSON_GetObjectItemCaseSensitive(root, setting->group);
    if (!cJSON_IsObject(group)) group = put(root, setting->group, cJSON_CreateObject());
    const Phrase text = setting_text(id, value);
    put(group, setting->name,
        setting->kind == SETTING_IS_NAME ? cJSON_CreateString(text.text) : cJSON_CreateRaw(text.text));
}

bool settings_file_save(const char *folder, SettingId id, int value, void (*complain)(const Error *error), Error *error)
{
    if (!*folder) return error_set(error, "there is no home folder to save settings in; name one with --data-dir");
    if (!folder_make(folder, error)) return false;
    const Path path = path_in(folder);
    Error fault;
    cJSON *root = read_object(path.text, &fault);
    if (!root) {
        Path aside;
        if (!file_set_aside(path.text, &aside, error)) return false;
        error_set(&fault, "the settings that could not be read are kept in %s", aside.text);
        complain(&fault);
        root = cJSON_CreateObject();
    }

    put_setting(root, id, value);
    char *text = cJSON_Print(root);
    const bool saved = file_replace(path.text, text, error);
    cJSON_free(text);
    cJSON_Delete(root);
    return saved;
}

void settings_print(const Settings *settings, FILE *file)
{
    cJSON *root = cJSON_CreateObject();
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        put_setting(root, id, settings->values[id]);
    char *text = cJSON_Print(root);
    fprintf(file, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(root);
}
