/* Every setting is a row in one table, which drives settings.json, --set, the range checks and the menus. */
#pragma once

#include "app/parse.h"
#include "audio/audio.h"
#include "render/picture.h"

/* Each racket of the open court has these. Its keys come in opposite pairs. */
typedef enum {
    RACKET_WIDTH,
    RACKET_COLOUR,
    RACKET_FORWARD,
    RACKET_BACK,
    RACKET_LEFT,
    RACKET_RIGHT,
    RACKET_UP,
    RACKET_DOWN,
    RACKET_TIP_UP,
    RACKET_TIP_DOWN,
    RACKET_TURN_LEFT,
    RACKET_TURN_RIGHT,
    RACKET_SETTINGS
} RacketSetting;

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
    SETTING_SCORING,
    SETTING_LETS,
    SETTING_PERSONALITY,
    SETTING_WALLS,
    SETTING_COURT_WIDTH,
    SETTING_COURT_LENGTH,
    SETTING_WALL_HEIGHT,
    SETTING_LAUNCHER_ACROSS,
    SETTING_LAUNCHER_HEIGHT,
    SETTING_LAUNCHER_BACK,
    SETTING_GRAVITY,
    SETTING_BALL_ENERGY,
    SETTING_WALL_ENERGY,
    SETTING_GROUND_ENERGY,
    SETTING_RACKET_GAIN,
    SETTING_RESPONSE,
    SETTING_SPIN,
    SETTING_TIME_LIMIT,
    SETTING_MOUSE,
    SETTING_POWER_UPS,
    SETTING_WALL_PRACTICE,
    SETTING_ASSIST, /* the first seat's; the others follow */
    SETTING_RACKETS = SETTING_ASSIST + MAX_SEATS,
    SETTING_COUNT = SETTING_RACKETS + MAX_SEATS * RACKET_SETTINGS
} SettingId;

/* video.quality until the machine has been measured. */
enum { QUALITY_AUTO = QUALITY_COUNT };

typedef enum {
    SETTING_IS_FLAG,
    SETTING_IS_NAME,
    SETTING_IS_ODD_COUNT,
    SETTING_IS_WHOLE,
    SETTING_IS_REAL,
    SETTING_IS_KEY
} SettingKind;

typedef struct {
    double low, high, step; /* the step is a menu's; any number between will do */
    const char *unit;
    bool above_low; /* `low` itself is refused */
} Range;

/* One bit for each GameKind. */
typedef unsigned GameSet;

typedef struct {
    const char *group, *name; /* its key is group.name */
    const char *label;
    SettingKind kind;
    double usual;
    const char *const *names; /* the values that it may take, ending in NULL; numbers and keys have none */
    GameSet games;            /* those whose rules it is part of */
    Range range;              /* of a number */
} Setting;

/* A flag is 0 or 1, a name is its place in the list, a key is its scancode, and a number is itself. */
typedef struct {
    double values[SETTING_COUNT];
} Settings;

static inline int settings_whole(const Settings *settings, SettingId id)
{
    return (int)settings->values[id];
}

static inline SettingId setting_of_racket(int seat, RacketSetting part)
{
    return (SettingId)(SETTING_RACKETS + seat * RACKET_SETTINGS + (int)part);
}

const Setting *setting_info(SettingId id);
bool setting_is_in(SettingId id, GameKind game);

bool setting_find(const char *key, SettingId *id, Error *error);

/* Leaves `value` alone on failure. */
bool setting_parse(SettingId id, const char *text, double *value, Error *error);

/* As setting_parse reads it. */
Phrase setting_text(SettingId id, double value);

/* The value one press to the left (-1) or right (1) in a menu. Not for keys. */
double setting_stepped(SettingId id, double value, int step);

Settings settings_usual(void);

/* `automatic` is the quality that QUALITY_AUTO stands for. */
Picture settings_picture(const Settings *settings, Quality automatic);
Volumes settings_volumes(const Settings *settings);
