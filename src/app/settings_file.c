#include "app/settings_file.h"

#include "platform/files.h"

#include <string.h>

typedef struct {
    const Settings *before, *after; /* with no `before`, every key is written */
} Change;

static JsonFile file_in(const char *folder)
{
    return (JsonFile){folder, "settings.json", SETTINGS_FORMAT};
}

/* A value is taken by its spelling, so "80" and 80.0 serve for 80. */
static bool read_value(Settings *settings, SettingId id, const cJSON *item, Error *error)
{
    if (cJSON_IsString(item)) return settings_parse(settings, id, item->valuestring, error);
    if (setting_info(id)->kind == SETTING_IS_TEXT && !cJSON_IsNumber(item))
        return error_set(error, "%s must be text in double quotes", setting_key(id).text);
    char *text = cJSON_PrintUnformatted(item);
    const bool read = settings_parse(settings, id, text, error);
    cJSON_free(text);
    return read;
}

Settings settings_file_load(const char *folder, Complaints *complaints)
{
    Settings settings = settings_usual();
    const Path path = path_format("%s/%s", folder, file_in(folder).name);
    Error fault;
    cJSON *root = json_file_read(file_in(folder), &fault);
    if (!root) complain(complaints, "%s; using the usual settings", fault.text);

    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const Setting *setting = setting_info(id);
        const cJSON *group = cJSON_GetObjectItemCaseSensitive(root, setting->group);
        const cJSON *item = cJSON_GetObjectItemCaseSensitive(group, setting->name);
        if (group && !cJSON_IsObject(group)) {
            complain(complaints, "%s: %s must be an object; using its usual settings", path.text, setting->group);
            cJSON_DeleteItemFromObjectCaseSensitive(root, setting->group);
        } else if (item && !read_value(&settings, id, item, &fault)) {
            complain(complaints, "%s: %s; using '%s'", path.text, fault.text, settings_text(&settings, id).text);
        }
    }
    cJSON_Delete(root);
    return settings;
}

static void put_settings(cJSON *root, const void *context)
{
    const Change *change = context;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (change->before && settings_agree(change->before, change->after, id)) continue;
        const Setting *setting = setting_info(id);
        const bool quoted = setting->kind == SETTING_IS_NAME || setting->kind >= SETTING_IS_KEY;
        json_put(json_branch(root, setting->group), setting->name,
                 (quoted ? cJSON_CreateString : cJSON_CreateRaw)(settings_text(change->after, id).text));
    }
}

bool settings_file_save(const char *folder, const Settings *before, const Settings *after, Complaints *complaints,
                        Error *error)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (!settings_agree(before, after, id))
            return json_file_edit(file_in(folder), put_settings, &(Change){before, after}, complaints, error);
    return true;
}

void settings_print(const Settings *settings, FILE *file)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", SETTINGS_FORMAT);
    put_settings(root, &(Change){NULL, settings});
    char *text = cJSON_Print(root);
    fprintf(file, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(root);
}
