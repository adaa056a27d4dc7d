#include "app/settings_file.h"

#include "platform/files.h"

#include <string.h>

typedef struct {
    SettingId id;
    double value;
} Change;

static JsonFile file_in(const char *folder)
{
    return (JsonFile){folder, "settings.json", SETTINGS_FORMAT};
}

/* A value is taken by its spelling, so "80" and 80.0 serve for 80. */
static bool read_value(SettingId id, const cJSON *item, double *value, Error *error)
{
    if (cJSON_IsString(item)) return setting_parse(id, item->valuestring, value, error);
    char *text = cJSON_PrintUnformatted(item);
    const bool read = setting_parse(id, text, value, error);
    cJSON_free(text);
    return read;
}

Settings settings_file_load(const char *folder, Complaint *complain)
{
    Settings settings = settings_usual();
    const Path path = path_format("%s/%s", folder, file_in(folder).name);
    Error fault, message;
    cJSON *root = json_file_read(file_in(folder), &fault);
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

static void put_setting(cJSON *root, const void *context)
{
    const Change *change = context;
    const Setting *setting = setting_info(change->id);
    const Phrase text = setting_text(change->id, change->value);
    json_put(json_branch(root, setting->group), setting->name,
             setting->kind == SETTING_IS_NAME || setting->kind == SETTING_IS_KEY ? cJSON_CreateString(text.text)
                                                                                 : cJSON_CreateRaw(text.text));
}

bool settings_file_save(const char *folder, SettingId id, double value, Complaint *complain, Error *error)
{
    return json_file_edit(file_in(folder), put_setting, &(Change){id, value}, complain, error);
}

void settings_print(const Settings *settings, FILE *file)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", SETTINGS_FORMAT);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        put_setting(root, &(Change){id, settings->values[id]});
    char *text = cJSON_Print(root);
    fprintf(file, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(root);
}
