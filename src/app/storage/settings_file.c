#include "app/storage/settings_file.h"

#include "app/storage/data_folder.h"

#include <string.h>
#include <strings.h>

typedef struct {
    const Settings *before, *after; /* with no `before`, every key is written */
} Change;

static JsonFile file_in(const char *folder)
{
    return (JsonFile){folder, DATA_FILES[DATA_SETTINGS], SETTINGS_FORMAT};
}

/* A choice may be in any case, and all but text may have spaces around it. */
static bool read_string(Settings *settings, SettingId id, const char *text, Error *error)
{
    const Setting *setting = setting_info(id);
    if (setting->kind == SETTING_IS_TEXT) return settings_parse(settings, id, text, true, error);
    Phrase word = phrase_format("%s", text + strspn(text, " "));
    for (size_t length = strlen(word.text); length > 0 && word.text[length - 1] == ' '; length--)
        word.text[length - 1] = '\0';
    return settings_parse(settings, id, word.text, true, error);
}

/* A value is taken by its spelling, so "80" and 80.0 serve for 80. */
static bool read_value(Settings *settings, SettingId id, const cJSON *item, Error *error)
{
    if (cJSON_IsString(item)) return read_string(settings, id, item->valuestring, error);
    if (setting_info(id)->kind == SETTING_IS_TEXT && !cJSON_IsNumber(item))
        return error_set(error, "%s must be text in double quotes", setting_key(id).text);
    char *text = cJSON_PrintUnformatted(item);
    const bool read = settings_parse(settings, id, text, true, error);
    cJSON_free(text);
    return read;
}

/* Where the file gives each setting, in any case, and as {"a": {"b": ...}} or {"a.b": ...}. The last place counts. */
typedef struct {
    struct {
        cJSON *object, *member; /* NULL if it is not given */
        bool repeated;
    } places[MAX_SETTINGS];
    Unread unread;
} Index;

/* NOLINTNEXTLINE(misc-no-recursion): only into a group */
static void index_members(Index *index, cJSON *object, const char *object_key)
{
    cJSON *member;
    cJSON_ArrayForEach (member, object) {
        const Phrase key = json_key(object_key, member);
        SettingId found = NO_SETTING;
        bool is_group = false;
        for (SettingId id = 0; id < setting_count(); id++) {
            const Setting *setting = setting_info(id);
            const size_t length = strlen(setting->group);
            if (strncasecmp(key.text, setting->group, length) != 0) continue;
            is_group |= key.text[length] == '\0';
            if (key.text[length] == '.' && strcasecmp(key.text + length + 1, setting->name) == 0) found = id;
        }
        if (found != NO_SETTING) {
            index->places[found].repeated = index->places[found].member;
            index->places[found].object = object;
            index->places[found].member = member;
        } else if (is_group && cJSON_IsObject(member)) {
            index_members(index, member, key.text);
        } else {
            unread_add(&index->unread, key.text);
        }
    }
}

Settings settings_file_load(const char *folder, Warnings *warnings)
{
    Settings settings = settings_defaults();
    const Path path = json_file_path(file_in(folder));
    cJSON *root = json_file_read(file_in(folder), warnings);
    Index index = {.unread.count = 0};
    index_members(&index, root, "");
    unread_tell(&index.unread, path.text, warnings);

    for (SettingId id = 0; id < setting_count(); id++) {
        Error fault;
        if (index.places[id].member && !read_value(&settings, id, index.places[id].member, &fault))
            warn_player(warnings, "%s: %s; using '%s'", path.text, fault.english, settings_text(&settings, id).text);
        else if (index.places[id].repeated)
            warn_player(warnings, "%s: %s is given more than once; using the last, '%s'", path.text,
                        setting_key(id).text, settings_text(&settings, id).text);
    }
    cJSON_Delete(root);
    return settings;
}

static void put_settings(cJSON *root, const void *context)
{
    const Change *change = context;
    Index index = {.unread.count = 0};
    index_members(&index, root, "");
    Settings scratch = *change->after;
    for (SettingId id = 0; id < setting_count(); id++) {
        if (change->before && settings_agree(change->before, change->after, id)) continue;
        const Setting *setting = setting_info(id);
        const bool quoted = setting->kind == SETTING_IS_CHOICE || setting->kind >= SETTING_IS_KEY;
        cJSON *value = (quoted ? cJSON_CreateString : cJSON_CreateRaw)(settings_text(change->after, id).text);
        cJSON *object = index.places[id].object, *old = index.places[id].member;
        cJSON_AddItemToObject(old ? object : json_branch(root, setting->group), old ? old->string : setting->name,
                              value);
        if (!old) continue;
        if (read_value(&scratch, id, old, &(Error){0}))
            cJSON_ReplaceItemViaPointer(object, old, cJSON_DetachItemViaPointer(object, value));
        else
            json_set_aside(object, old);
    }
}

bool settings_file_save(const char *folder, const Settings *before, const Settings *after, Warnings *warnings,
                        Error *error)
{
    for (SettingId id = 0; id < setting_count(); id++)
        if (!settings_agree(before, after, id))
            return json_file_edit(file_in(folder), put_settings, &(Change){before, after}, warnings, error);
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
