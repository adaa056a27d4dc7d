/* Every setting is a row in one table, which drives settings.json, --set, the range checks and the menus. */
#pragma once

#include "app/parse.h"
#include "audio/audio.h"
#include "render/picture.h"

typedef enum {
    SETTING_QUALITY,
    SETTING_SHADOWS,
    SETTING_REFLECTIONS,
    SETTING_HELPER_SHADOWS,
    SETTING_TEXTURES,
    SETTING_STEREO,
    SETTING_SHAKE,
    SETTING_FULLSCREEN,
    SETTING_SOUND,
    SETTING_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_SQUASH_GAMES,
    SETTING_SQUASH_BALL,
    SETTING_POWER_UPS,
SETTING_WALL_PRACTICE,
SETTING_ASSIST, /* the first seat's; the others follow */
    SETTING_COUNT = SETTING_ASSIST + MAX_SEATS
} SettingId;

/* video.quality until the machine has been measured. */
enum { QUALITY_AUTO = QUALITY_COUNT };

typedef enum { SETTING_IS_FLAG, SETTING_IS_NAME, SETTING_IS_PERCENT, SETTING_IS_ODD_COUNT } SettingKind;

/* One bit for each GameKind. */
typedef unsigned GameSet;

typedef struct {
 const char *group, *name; /* its key is group.name */
    const char *label;
    SettingKind kind;
    int usual;
    const char *const *names; /* the values that it may take, ending in NULL; a percentage has none */
GameSet games; /* those whose rules it is part of */
} Setting;

/* A flag is 0 or 1, a name is its place in the list, and a number is itself. */
typedef struct {
    int values[SETTING_COUNT];
} Settings;

const Setting *setting_info(SettingId id);
bool setting_is_in(SettingId id, GameKind game);

bool setting_find(const char *key, SettingId *id, Error *error);

/* Leaves `value` alone on failure. */
bool setting_parse(SettingId id, const char *text, int *value, Error *error);

/* As setting_parse reads it. */
Phrase setting_text(SettingId id, int value);

/* The value one press to the left (-1) or right (1) in a menu. */
int setting_stepped(SettingId id, int value, int step);

Settings settings_usual(void);

/* `automatic` is the quality that QUALITY_AUTO stands for. */
Picture settings_picture(const Settings *settings, Quality automatic);
Volumes settings_volumes(const Settings *settings);
