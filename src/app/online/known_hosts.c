#include "app/online/known_hosts.h"

#include "app/storage/data_folder.h"
#include "app/storage/json_file.h"
#include "engine/net/invitation.h"

#include <sodium.h>
#include <string.h>

enum { ONLINE_FORMAT = 1, KEY_DIGITS = 2 * NOISE_KEY_SIZE };

static JsonFile file_of(const SaveData *saves)
{
    return (JsonFile){saves->folder, DATA_FILES[DATA_ONLINE], ONLINE_FORMAT};
}

static void edit_file(SaveData *saves, void (*edit)(cJSON *root, const void *context), const void *context)
{
    Error error;
    if (!json_file_edit(file_of(saves), edit, context, &saves->warnings, &error))
        save_data_report_failure(saves, &error);
}

static const char *text_in(const cJSON *object, const char *name)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
    return text ? text : "";
}

static void put_key(cJSON *root, const void *key)
{
    char hex[KEY_DIGITS + 1];
    cJSON_DeleteItemFromObject(root, "key");
    cJSON_AddStringToObject(root, "key", sodium_bin2hex(hex, sizeof hex, key, NOISE_KEY_SIZE));
}

NoiseKey known_hosts_identity(SaveData *saves, bool may_write)
{
    NoiseKey saved;
    const NoiseKey fresh = noise_random_key();
    cJSON *root = json_file_read(file_of(saves), &saves->warnings);
    const char *hex = text_in(root, "key");
    const bool is_saved =
        strlen(hex) == KEY_DIGITS && sodium_hex2bin(saved.bytes, sizeof saved, hex, KEY_DIGITS, NULL, NULL, NULL) == 0;
    cJSON_Delete(root);
    if (!is_saved && may_write) edit_file(saves, put_key, fresh.bytes);
    return is_saved ? saved : fresh;
}

/* Adds those in the file that are not yet listed. */
static void list_hosts(const cJSON *root, RecentHosts *recent)
{
    const cJSON *entry;
    cJSON_ArrayForEach (entry, cJSON_GetObjectItem(root, "recent")) {
        RecentHost host = {.address.port = DEFAULT_PORT};
        name_append(&host.name, text_in(entry, "name"));
        bool is_new = address_parse(text_in(entry, "address"), &host.address, &(Error){0});
        for (const RecentHost *listed = recent->hosts; listed < recent->hosts + recent->count; listed++)
            is_new &= listed->address.port != host.address.port || strcmp(listed->address.host, host.address.host) != 0;
        if (is_new && recent->count < MAX_RECENT_HOSTS) recent->hosts[recent->count++] = host;
    }
}

RecentHosts known_hosts_read(SaveData *saves)
{
    RecentHosts recent = {.count = 0};
    cJSON *root = json_file_read(file_of(saves), &saves->warnings);
    list_hosts(root, &recent);
    cJSON_Delete(root);
    return recent;
}

static void put_host(cJSON *root, const void *latest)
{
    RecentHosts recent = {{*(const RecentHost *)latest}, 1};
    list_hosts(root, &recent);
    cJSON_DeleteItemFromObject(root, "recent");
    cJSON *list = cJSON_AddArrayToObject(root, "recent");
    for (const RecentHost *host = recent.hosts; host < recent.hosts + recent.count; host++) {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddStringToObject(entry, "name", host->name.text);
        cJSON_AddStringToObject(entry, "address", address_text(&host->address, DEFAULT_PORT).text);
        cJSON_AddItemToArray(list, entry);
    }
}

void known_hosts_add(SaveData *saves, const RecentHost *host)
{
    edit_file(saves, put_host, host);
}
