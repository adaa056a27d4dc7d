#include "app/storage/settings.h"

#include "engine/ui/theme.h"

#include <string.h>

bool setting_is_in(SettingId id, GameId game)
{
    return setting_info(id)->games >> game & 1;
}

int setting_count_rules(GameId game)
{
    int count = 0;
    for (SettingId id = 0; id < SETTING_PLAYERS; id++)
        count += setting_is_in(id, game);
    return count;
}

Phrase setting_key(SettingId id)
{
    return phrase_format("%s.%s", setting_info(id)->group, setting_info(id)->name);
}

bool setting_find(const char *key, SettingId *id, Error *error)
{
    for (*id = 0; *id < SETTING_COUNT; (*id)++)
        if (strcmp(key, setting_key(*id).text) == 0) return true;
    return error_set(error, "there is no setting '%s'; --print-settings lists them", key);
}

static unsigned name_number(SettingId id)
{
    return (id - SETTING_PLAYERS) / PLAYER_SETTINGS % MAX_SEATS;
}

static int value_at(const AppSetting *setting, int place)
{
    return setting->kind == APP_SETTING_IS_ODD_COUNT ? 2 * place + 1 : place;
}

static int place_of(const AppSetting *setting, double value)
{
    return (int)(setting->kind == APP_SETTING_IS_ODD_COUNT ? value / 2 : value);
}

Phrase setting_accepts(SettingId id)
{
    const AppSetting *setting = setting_info(id);
    const AppRange range = setting->range;
    if (setting->names) return phrase_of_names(setting->names);
    if (setting->kind == APP_SETTING_IS_KEY)
        return phrase_format("none or the name of a key, such as W, Space or Keypad 8");
    if (setting->kind == APP_SETTING_IS_TEXT)
        return phrase_format("up to %d printable characters of UTF-8", LONGEST_NAME);
    return phrase_format("a %snumber %s %g %s %g", setting->kind == APP_SETTING_IS_WHOLE ? "whole " : "",
                         range.above_low ? "above" : "from", range.low, range.above_low ? "and up to" : "to",
                         range.high);
}

static bool parse_number(const AppSetting *setting, const char *text, double *value)
{
    const AppRange range = setting->range;
    if (!parse_real(text, value)) return false;
    *value += 0.0; /* never minus zero */
    return (range.above_low ? *value > range.low : *value >= range.low) && *value <= range.high &&
           (setting->kind != APP_SETTING_IS_WHOLE || *value == floor(*value));
}

/* A few keys have no name, or share one, and go by their number. */
static Phrase key_name(SDL_Scancode key)
{
    if (key == SDL_SCANCODE_UNKNOWN) return phrase_format("none");
    const char *name = SDL_GetScancodeName(key);
    return SDL_GetScancodeFromName(name) == key ? phrase_format("%s", name) : phrase_format("Key %d", (int)key);
}

static bool parse_key(const char *text, double *value)
{
    uint64_t key = SDL_GetScancodeFromName(text);
    if (strncmp(text, "Key ", 4) == 0 && (!parse_digits(text + 4, &key) || key >= SDL_NUM_SCANCODES)) return false;
    *value = (double)key;
    return key != SDL_SCANCODE_UNKNOWN || strcmp(text, "none") == 0;
}

bool settings_parse(Settings *settings, SettingId id, const char *text, Error *error)
{
    const AppSetting *setting = setting_info(id);
    double value = 0;
    Name name = {""};
    if (setting->names) {
        int place;
        if (!parse_name(text, setting_key(id).text, setting->names, &place, error)) return false;
        value = value_at(setting, place);
    } else if (setting->kind == APP_SETTING_IS_TEXT  ? !name_append(&name, text)
               : setting->kind == APP_SETTING_IS_KEY ? !parse_key(text, &value)
                                                     : !parse_number(setting, text, &value)) {
        return error_set(error, "%s must be %s, not '%s'", setting_key(id).text, setting_accepts(id).text, text);
    }
    if (setting->kind == APP_SETTING_IS_KEY && bindings_key_is_reserved((SDL_Scancode)value))
        return error_set(error, "%s cannot be %s, which has the same job in every game", setting_key(id).text, text);
    settings->values[id] = value;
    if (setting->kind == APP_SETTING_IS_TEXT) settings->names[name_number(id)] = name;
    return true;
}

Phrase settings_text(const Settings *settings, SettingId id)
{
    const AppSetting *setting = setting_info(id);
    const double value = settings->values[id];
    if (setting->kind == APP_SETTING_IS_TEXT) return phrase_format("%s", settings->names[name_number(id)].text);
    if (setting->kind == APP_SETTING_IS_KEY) return key_name((SDL_Scancode)value);
    return setting->names ? phrase_format("%s", setting->names[place_of(setting, value)])
                          : phrase_format("%.15g", value);
}

void settings_copy(Settings *to, const Settings *from, SettingId id)
{
    to->values[id] = from->values[id];
    if (setting_info(id)->kind == APP_SETTING_IS_TEXT) to->names[name_number(id)] = from->names[name_number(id)];
}

bool settings_agree(const Settings *first, const Settings *second, SettingId id)
{
    if (setting_info(id)->kind != APP_SETTING_IS_TEXT) return first->values[id] == second->values[id];
    return strcmp(first->names[name_number(id)].text, second->names[name_number(id)].text) == 0;
}

double setting_stepped(SettingId id, double value, int step)
{
    const AppSetting *setting = setting_info(id);
    const AppRange range = setting->range;
    if (!setting->names)
        return clamp(round((value + range.step * step) * 1000) / 1000,
                     range.above_low ? min(range.step, value) : range.low, range.high);
    int count = 1;
    while (setting->names[count])
        count++;
    return value_at(setting, (place_of(setting, value) + count + step) % count);
}

Settings settings_defaults(void)
{
    Settings settings = {.values = {0}};
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        settings.values[id] = setting_info(id)->usual;
    return settings;
}

VideoSettings settings_video(const Settings *settings, Quality automatic)
{
    return (VideoSettings){
        .quality = settings_whole(settings, SETTING_QUALITY) == QUALITY_AUTO
                       ? automatic
                       : (Quality)settings_whole(settings, SETTING_QUALITY),
        .shadows = settings_whole(settings, SETTING_SHADOWS),
        .reflections = settings_whole(settings, SETTING_REFLECTIONS),
        .helper_shadows = settings_whole(settings, SETTING_HELPER_SHADOWS),
        .texturing = (Texturing)settings_whole(settings, SETTING_TEXTURES),
        .stereo = (Stereo)settings_whole(settings, SETTING_STEREO),
        .shake = settings_share(settings, SETTING_SHAKE),
    };
}

Volumes settings_volumes(const Settings *settings)
{
    return (Volumes){settings_whole(settings, SETTING_SOUND) ? settings_whole(settings, SETTING_VOLUME) : 0,
                     settings_whole(settings, SETTING_EFFECTS_VOLUME), settings_whole(settings, SETTING_MUSIC_VOLUME)};
}

Look settings_look(const Settings *settings, int player)
{
    bool taken[KIT_COUNT] = {false};
    int kit = 0;
    for (int turn = 0; turn <= player; turn++) {
        kit = settings_whole(settings, setting_of_player(turn, PLAYER_COLOUR));
        while (taken[kit])
            kit = (kit + 1) % KIT_COUNT;
        taken[kit] = true;
    }
    return (Look){kit, player, settings_whole(settings, setting_of_player(player, PLAYER_CHARACTER))};
}

const char *settings_name(const Settings *settings, int player)
{
    const char *name = settings->names[player].text;
    return name[strspn(name, " ")] ? name : theme_kit_name(settings_look(settings, player).kit);
}
