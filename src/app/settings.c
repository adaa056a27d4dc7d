#include "app/settings.h"

#include "game/match.h"

#include <string.h>

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

#define IN(game) (1U << GAME_##game)
#define ASSISTED (IN(ARCADE) | IN(CONTEST) | IN(HORSE) | IN(SQUASH_MATCH))

static const char *const FLAGS[] = {"false", "true", NULL};
static const char *const ASSISTS[] = {"high", "normal", "low", NULL};

static const Setting TABLE[SETTING_COUNT] = {
    [SETTING_QUALITY] = {"video", "quality", "Quality", SETTING_IS_NAME, QUALITY_AUTO,
                         .names = NAMES("low", "medium", "high", "auto")},
    [SETTING_SHADOWS] = {"video", "shadows", "Shadows", SETTING_IS_FLAG, true, .names = FLAGS},
    [SETTING_REFLECTIONS] = {"video", "reflections", "Reflections", SETTING_IS_FLAG, true, .names = FLAGS},
    [SETTING_HELPER_SHADOWS] = {"video", "helper_shadows", "Helper shadows", SETTING_IS_FLAG, true, .names = FLAGS},
    [SETTING_TEXTURES] = {"video", "textures", "Textures", SETTING_IS_NAME, TEXTURES_ALL,
                          .names = NAMES("all", "ball", "off")},
    [SETTING_STEREO] = {"video", "stereo", "Stereo view", SETTING_IS_NAME, STEREO_OFF,
                        .names = NAMES("off", "anaglyph", "side_by_side", "wedge")},
    [SETTING_SHAKE] = {"video", "shake", "Screen shake", SETTING_IS_PERCENT, 70, .names = NULL},
    [SETTING_FULLSCREEN] = {"video", "fullscreen", "Fullscreen", SETTING_IS_FLAG, false, .names = FLAGS},
    [SETTING_SOUND] = {"audio", "enabled", "Sound", SETTING_IS_FLAG, true, .names = FLAGS},
    [SETTING_VOLUME] = {"audio", "volume", "Volume", SETTING_IS_PERCENT, 80, .names = NULL},
    [SETTING_EFFECTS_VOLUME] = {"audio", "effects", "Effects", SETTING_IS_PERCENT, 100, .names = NULL},
    [SETTING_MUSIC_VOLUME] = {"audio", "music", "Music", SETTING_IS_PERCENT, 60, .names = NULL},
    [SETTING_SQUASH_GAMES] = {"squash", "games", "Best of", SETTING_IS_ODD_COUNT, 3, .names = NAMES("1", "3", "5"),
                              IN(SQUASH_MATCH)},
    [SETTING_SQUASH_BALL] = {"squash", "ball", "Ball", SETTING_IS_NAME, SQUASH_BALL_BLUE,
                             .names = NAMES("blue", "red", "double_yellow"), IN(SQUASH_MATCH)},
    [SETTING_POWER_UPS] = {"pong", "power_ups", "Power-ups", SETTING_IS_FLAG, false, FLAGS, IN(VERSUS)},
    [SETTING_WALL_PRACTICE] = {"pong", "practice", "Practice", SETTING_IS_FLAG, false, FLAGS, IN(WALL)},
    [SETTING_ASSIST + 0] = {"assist", "seat0", "Assist", SETTING_IS_NAME, ASSIST_NORMAL, ASSISTS, ASSISTED},
    [SETTING_ASSIST + 1] = {"assist", "seat1", "Assist", SETTING_IS_NAME, ASSIST_NORMAL, ASSISTS, ASSISTED},
    [SETTING_ASSIST + 2] = {"assist", "seat2", "Assist", SETTING_IS_NAME, ASSIST_NORMAL, ASSISTS, ASSISTED},
    [SETTING_ASSIST + 3] = {"assist", "seat3", "Assist", SETTING_IS_NAME, ASSIST_NORMAL, ASSISTS, ASSISTED},
};

const Setting *setting_info(SettingId id)
{
    return &TABLE[id];
}

bool setting_is_in(SettingId id, GameKind game)
{
    return TABLE[id].games >> game & 1;
}

static Phrase key_of(SettingId id)
{
    return phrase_format("%s.%s", TABLE[id].group, TABLE[id].name);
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

static int place_of(const Setting *setting, int value)
{
    return setting->kind == SETTING_IS_ODD_COUNT ? value / 2 : value;
}

bool setting_parse(SettingId id, const char *text, int *value, Error *error)
{
    const Setting *setting = &TABLE[id];
    if (setting->kind == SETTING_IS_PERCENT) return parse_count(text, key_of(id).text, 0, 100, value, error);
    int place;
    if (!parse_name(text, key_of(id).text, setting->names, &place, error)) return false;
    *value = value_at(setting, place);
    return true;
}

Phrase setting_text(SettingId id, int value)
{
    const Setting *setting = &TABLE[id];
    return setting->names ? phrase_format("%s", setting->names[place_of(setting, value)]) : phrase_format("%d", value);
}

int setting_stepped(SettingId id, int value, int step)
{
    const Setting *setting = &TABLE[id];
    if (setting->kind == SETTING_IS_PERCENT) return (int)clamp(value + 10 * step, 0, 100);
    int count = 1;
    while (setting->names[count])
        count++;
    return value_at(setting, (place_of(setting, value) + count + step) % count);
}

Settings settings_usual(void)
{
    Settings settings;
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        settings.values[id] = TABLE[id].usual;
    return settings;
}

Picture settings_picture(const Settings *settings, Quality automatic)
{
    const int *values = settings->values;
    return (Picture){
        .quality = values[SETTING_QUALITY] == QUALITY_AUTO ? automatic : (Quality)values[SETTING_QUALITY],
        .shadows = values[SETTING_SHADOWS],
        .reflections = values[SETTING_REFLECTIONS],
        .helper_shadows = values[SETTING_HELPER_SHADOWS],
        .texturing = (Texturing)values[SETTING_TEXTURES],
        .stereo = (Stereo)values[SETTING_STEREO],
        .shake = values[SETTING_SHAKE] / 100.0,
    };
}

Volumes settings_volumes(const Settings *settings)
{
    const int *values = settings->values;
    return (Volumes){values[SETTING_SOUND] ? values[SETTING_VOLUME] : 0, values[SETTING_EFFECTS_VOLUME],
                     values[SETTING_MUSIC_VOLUME]};
}
