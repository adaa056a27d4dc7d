/* Every setting is a row in one table, which drives settings.json, --set, the range checks, the menus and the list in
 * docs/settings.md. */
#pragma once

#include "engine/audio/audio.h"
#include "engine/base/name.h"
#include "engine/base/parse.h"
#include "engine/platform/bindings.h"
#include "engine/render/picture.h"
#include "sports/interim.h"

/* Each of the four players has these. Opposite keys are next to each other. */
typedef enum {
    PLAYER_NAME,
    PLAYER_CHARACTER,
    PLAYER_COLOUR,
    PLAYER_ASSIST,
    PLAYER_FOLK,
    PLAYER_AUTO_TURBO,
    PLAYER_TEAM,
    PLAYER_TAPS,
    PLAYER_LEVEL,
    PLAYER_DEVICE,
    PLAYER_KEYS,                              /* one for each Control */
    PLAYER_PAD = PLAYER_KEYS + CONTROL_COUNT, /* one for each PadPart's job */
    PLAYER_SWAP_STICKS = PLAYER_PAD + PAD_PARTS,
    RACKET_WIDTH,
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
    PLAYER_SETTINGS
} PlayerSetting;

typedef enum {
    SETTING_QUALITY,
    SETTING_SHADOWS,
    SETTING_REFLECTIONS,
    SETTING_HELPER_SHADOWS,
    SETTING_TEXTURES,
    SETTING_STEREO,
    SETTING_FULLSCREEN,
    SETTING_WINDOW_WIDTH,
    SETTING_WINDOW_HEIGHT,
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_LARGE_TEXT,
    SETTING_SPEED,
    SETTING_INSTANT_REPLAYS,
    SETTING_SOUND,
    SETTING_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_DEAD_ZONE,
    SETTING_RUMBLE,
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
    SETTING_TERRAIN,
    SETTING_QUARTER,
    SETTING_CATCH_UP,
    SETTING_RUNG,
    SETTING_MENU_MODE,
    SETTING_MENU_GAME, /* one for each Mode */
    SETTING_MENU_PLAYERS = SETTING_MENU_GAME + MODE_COUNT,

    CLASSIC_STEP,                     /* forward, left, back and right, like the Controls */
    CLASSIC_NUDGE = CLASSIC_STEP + 4, /* the same */
    CLASSIC_AIM = CLASSIC_NUDGE + 4,  /* the same */
    CLASSIC_SLOWER = CLASSIC_AIM + 4,
    CLASSIC_FASTER,
    CLASSIC_SHOOT,
    CLASSIC_CREDIT,
    CLASSIC_DEMONSTRATION,                     /* three */
    CLASSIC_SPEED = CLASSIC_DEMONSTRATION + 3, /* nine */
    PRACTICE_ROLL = CLASSIC_SPEED + 9,         /* like the Controls */
    PRACTICE_MORE_POWER = PRACTICE_ROLL + 4,
    PRACTICE_LESS_POWER,
    PRACTICE_LESS_SPIN,
    PRACTICE_MORE_SPIN,
    PRACTICE_SHOOT,
    PRACTICE_SAME_SPOT,
    PRACTICE_RESET,
    PRACTICE_AIM,
    PRACTICE_ARC,
    PRACTICE_ORBIT,

    SETTING_PLAYERS,
    SETTING_COUNT = SETTING_PLAYERS + MAX_SEATS * PLAYER_SETTINGS
} SettingId;

/* video.quality until the machine has been measured. */
enum { QUALITY_AUTO = QUALITY_COUNT };

/* A player's device: one of the sets of keys, or this. */
enum { DEVICE_IS_PAD = KEY_SETS };

typedef enum {
    APP_SETTING_IS_FLAG,
    APP_SETTING_IS_NAME,
    APP_SETTING_IS_ODD_COUNT,
    APP_SETTING_IS_WHOLE,
    APP_SETTING_IS_REAL,
    APP_SETTING_IS_KEY,
    APP_SETTING_IS_BUTTON,
    APP_SETTING_IS_TEXT,
} AppSettingKind;

/* The page that a setting is on. No two keys of one section are the same. */
typedef enum {
    SECTION_PICTURE,
    SECTION_SOUND,
    SECTION_CONTROLS,
    SECTION_ACCESSIBILITY,
    SECTION_RULES,
    SECTION_KEYS,
    SECTION_PAD,
    SECTION_CLASSIC,
    SECTION_PRACTICE,
    SECTION_RACKET,
    SECTION_PLAYER,
    SECTION_REMEMBERED, /* on no page: the game writes these as things are chosen */
    SECTION_COUNT
} Section;

typedef struct {
    double low, high, step; /* the step is a menu's; any number between will do */
    const char *unit;
    bool above_low; /* `low` itself is refused */
} AppRange;

/* One bit for each GameId. */
typedef unsigned AppGameSet;

typedef struct {
    const char *group, *name; /* its key is group.name */
    const char *label, *about;
    Section section;
    AppSettingKind kind;
    double usual;
    const char *const *names; /* the values that it may take, ending in NULL; numbers, keys and text have none */
    AppRange range;           /* of a number */
    AppGameSet games;         /* those whose rules it is part of */
} AppSetting;

/* A flag is 0 or 1, a name is its place in the list, a key is its scancode, and a number is itself. */
typedef struct {
    double values[SETTING_COUNT];
    Name names[MAX_SEATS]; /* the only text */
} Settings;

static inline int settings_whole(const Settings *settings, SettingId id)
{
    return (int)settings->values[id];
}

/* A percentage, from 0 to 1. */
static inline double settings_share(const Settings *settings, SettingId id)
{
    return settings->values[id] / 100;
}

static inline SDL_Scancode settings_key(const Settings *settings, SettingId id)
{
    return (SDL_Scancode)settings->values[id];
}

static inline SettingId setting_of_player(int player, PlayerSetting part)
{
    return (SettingId)(SETTING_PLAYERS + player * PLAYER_SETTINGS + (int)part);
}

/* Whose setting it is, or NO_SEAT. */
static inline int setting_player(SettingId id)
{
    return id < SETTING_PLAYERS ? NO_SEAT : (int)(id - SETTING_PLAYERS) / PLAYER_SETTINGS;
}

const AppSetting *setting_info(SettingId id);
const char *section_title(Section section);
bool setting_is_in(SettingId id, GameId game);
int setting_count_rules(GameId game);

Phrase setting_key(SettingId id);
bool setting_find(const char *key, SettingId *id, Error *error);

/* What it may be, such as "a whole number from 1 to 5". */
Phrase setting_accepts(SettingId id);

/* Changes nothing on failure. */
bool settings_parse(Settings *settings, SettingId id, const char *text, Error *error);

/* As settings_parse reads it. */
Phrase settings_text(const Settings *settings, SettingId id);

void settings_copy(Settings *to, const Settings *from, SettingId id);
bool settings_agree(const Settings *first, const Settings *second, SettingId id);

/* The value one press to the left (-1) or right (1) in a menu. Not for keys or text. */
double setting_stepped(SettingId id, double value, int step);

Settings settings_defaults(void);

/* `automatic` is the quality that QUALITY_AUTO stands for. */
VideoSettings settings_video(const Settings *settings, Quality automatic);
Volumes settings_volumes(const Settings *settings);

/* A colour that an earlier player has taken gives way to the next free one. */
Look settings_look(const Settings *settings, int player);

/* The player's name, or else their colour's. */
const char *settings_name(const Settings *settings, int player);

#define APP_STYLE_NAMES ((const char *const[]){"any", "retriever", "attacker", "lobber", NULL})
