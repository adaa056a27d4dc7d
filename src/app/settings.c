#include "app/settings.h"

#include "platform/bindings.h"

#include <string.h>

bool setting_is_in(SettingId id, GameKind game)
{
    return setting_info(id)->games >> game & 1;
}

static Phrase key_of(SettingId id)
{
    return phrase_format("%s.%s", setting_info(id)->group, setting_info(id)->name);
}

bool setting_find(const char *key, SettingId *id, Error *error)
{
    for (*id = 0; *id < SETTING_COUNT; (*id)++)
        if (strcmp(key, key_of(*id).text) == 0) return true;
    return error_set(error, "there is no setting '%s'; --print-settings lists them", key);
}

static int value_at(const Setting *setting, int place)
{
    return setting->kind == SETTING_IS_ODD_COUNT ? 2 * place + 1 : place;
}

static int place_of(const Setting *setting, double value)
{
    return (int)(setting->kind == SETTING_IS_ODD_COUNT ? value / 2 : value);
}

static bool parse_number(SettingId id, const char *text, double *value, Error *error)
{
    const Range range = setting_info(id)->range;
    const bool whole = setting_info(id)->kind == SETTING_IS_WHOLE;
    double number;
    if (parse_real(text, &number) && (range.above_low ? number > range.low : number >= range.low) &&
        number <= range.high && (!whole || number == floor(number))) {
        *value = number + 0.0; /* never minus zero */
        return true;
    }
    return error_set(error, "%s must be a %snumber %s %g %s %g, not '%s'", key_of(id).text, whole ? "whole " : "",
                     range.above_low ? "above" : "from", range.low, range.above_low ? "and up to" : "to", range.high,
                     text);
}

static bool parse_key(SettingId id, const char *text, double *value, Error *error)
{
    const SDL_Scancode key = SDL_GetScancodeFromName(text);
    if (key == SDL_SCANCODE_UNKNOWN && strcmp(text, "none") != 0)
        return error_set(error, "%s must be none or the name of a key, such as W, Space or Keypad 8, not '%s'",
                         key_of(id).text, text);
    if (bindings_key_is_reserved(key))
        return error_set(error, "%s cannot be %s, which has the same job in every game", key_of(id).text, text);
    *value = key;
    return true;
}

bool setting_parse(SettingId id, const char *text, double *value, Error *error)
{
    const Setting *setting = setting_info(id);
    if (!setting->names) return (setting->kind == SETTING_IS_KEY ? parse_key : parse_number)(id, text, value, error);
    int place;
    if (!parse_name(text, key_of(id).text, setting->names, &place, error)) return false;
    *value = value_at(setting, place);
    return true;
}

Phrase setting_text(SettingId id, double value)
{
    const Setting *setting = setting_info(id);
    if (setting->kind == SETTING_IS_KEY)
        return phrase_format("%s", value == 0 ? "none" : SDL_GetScancodeName((SDL_Scancode)value));
    return setting->names ? phrase_format("%s", setting->names[place_of(setting, value)])
                          : phrase_format("%.15g", value);
}

double setting_stepped(SettingId id, double value, int step)
{
    const Setting *setting = setting_info(id);
    const Range range = setting->range;
    if (!setting->names)
        return clamp(round((value + range.step * step) * 1000) / 1000,
                     range.above_low ? lesser(range.step, value) : range.low, range.high);
    int count = 1;
    while (setting->names[count])
        count++;
    return value_at(setting, (place_of(setting, value) + count + step) % count);
}

Settings settings_usual(void)
{
    Settings settings;
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        settings.values[id] = setting_info(id)->usual;
    return settings;
}

Picture settings_picture(const Settings *settings, Quality automatic)
{
    return (Picture){
        .quality = settings_whole(settings, SETTING_QUALITY) == QUALITY_AUTO
                       ? automatic
                       : (Quality)settings_whole(settings, SETTING_QUALITY),
        .shadows = settings_whole(settings, SETTING_SHADOWS),
        .reflections = settings_whole(settings, SETTING_REFLECTIONS),
        .helper_shadows = settings_whole(settings, SETTING_HELPER_SHADOWS),
        .texturing = (Texturing)settings_whole(settings, SETTING_TEXTURES),
        .stereo = (Stereo)settings_whole(settings, SETTING_STEREO),
        .shake = settings_whole(settings, SETTING_SHAKE) / 100.0,
    };
}

Volumes settings_volumes(const Settings *settings)
{
    return (Volumes){settings_whole(settings, SETTING_SOUND) ? settings_whole(settings, SETTING_VOLUME) : 0,
                     settings_whole(settings, SETTING_EFFECTS_VOLUME), settings_whole(settings, SETTING_MUSIC_VOLUME)};
}
