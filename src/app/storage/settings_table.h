/* Every setting is a row in one table, which drives settings.json, --set, the range checks, the menus and the list in
 * docs/settings.md. The app's own rows come first. The rest are gathered from the sports and their action maps. */
#pragma once

#include "engine/input/controls.h"
#include "engine/platform/devices.h"
#include "engine/render/video_settings.h"

/* A row's number. A setting that each player has is four rows, one after another. */
typedef int SettingId;
enum { NO_SETTING = -1, MAX_SETTINGS = 512 };

enum {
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
    SETTING_LANGUAGE,
    SETTING_STYLE,
    SETTING_TWIST,
    SETTING_BALL_SKIN,
    SETTING_UNLOCK_ALL,
    SETTING_OFFERS_DRILL,
    SETTING_CUP_ROUNDS,
    SETTING_CUP_ORDER,
    SETTING_INSTANT_REPLAYS,
    SETTING_SOUND,
    SETTING_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_DEAD_ZONE,
    SETTING_RUMBLE,
    SETTING_MENU_SPORT,
    SETTING_MENU_PLAYERS,
    SETTING_RELAY,
    SETTING_PAGE,
    GENERAL_SETTINGS
};

typedef enum {
    PLAYER_NAME,
    PLAYER_CHARACTER,
    PLAYER_OUTFIT,
    PLAYER_CELEBRATION,
    PLAYER_COLOUR,
    PLAYER_ASSIST,
    PLAYER_TEAM,
    PLAYER_TAPS,
    PLAYER_LEVEL,
    PLAYER_DEVICE,
    PLAYER_PAD, /* one for each of the PAD_BUTTONS */
    PLAYER_SWAP_STICKS = PLAYER_PAD + PAD_BUTTONS,
    PLAYER_SETTINGS
} PlayerSetting;

/* video.quality until the machine has been measured. */
enum { QUALITY_AUTO = QUALITY_COUNT };

/* A player's device is one of the sets of keys, or this. */
enum { DEVICE_IS_PAD = KEY_SETS };

/* The page that a setting is on. No two keys of one section are the same. */
typedef int Section;
enum {
    SECTION_PICTURE,
    SECTION_SOUND,
    SECTION_CONTROLS,
    SECTION_ACCESSIBILITY,
    SECTION_RULES,
    SECTION_PLAYER,
    SECTION_ONLINE,     /* on the Online page */
    SECTION_REMEMBERED, /* on no page: the game writes these as things are chosen */
    SECTION_KEYS,
    SECTION_PAD, /* it is followed by one for each action map that is a game's own */
};

int setting_count(void);

/* A player's number is already in its key. */
const Setting *setting_info(SettingId id);
Section setting_section(SettingId id);

/* Whose setting it is, or NO_SEAT. */
int setting_player(SettingId id);

static inline SettingId setting_of_player(int player, PlayerSetting part)
{
    return GENERAL_SETTINGS + (int)part * MAX_SEATS + player;
}

/* The row for one of a sport's `settings`, which follow each other; or for one of its `player_settings`. */
SettingId setting_of_sport(const Setting *setting, int player);

/* The game that was last chosen in a sport. */
SettingId setting_of_menu(const Sport *sport);

/* NO_SETTING if no key does it. The player counts only if the map is `per_player`. */
SettingId setting_of_action(const ActionMap *map, int action, int player);

/* The one that picks a player's character in a sport. */
SettingId setting_of_character(const Sport *sport, int player);

int section_count(void);

/* Translated. */
const char *section_title(Section section);

/* NULL unless it is the section of an action map. */
const ActionMap *section_map(Section section);
Section section_of_map(const ActionMap *map);

/* Such as "Easy", translated. */
const char *level_label(Level level);
