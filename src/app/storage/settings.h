/* The values of the settings, and how they are read from and written as text. */
#pragma once

#include "app/storage/settings_table.h"
#include "engine/audio/audio.h"
#include "engine/base/name.h"
#include "engine/base/parse.h"

enum { LONGEST_URL = 120 }; /* bytes */

/* A flag is 0 or 1, a choice is its index, a key is its Key, and a number is itself. */
typedef struct {
    double values[MAX_SETTINGS];
    Name names[MAX_SEATS];
    char relay[LONGEST_URL + 1], page[LONGEST_URL + 1];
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

static inline Key settings_key(const Settings *settings, SettingId id)
{
    return id == NO_SETTING ? KEY_NONE : (Key)settings->values[id];
}

/* Whether it is on the page of a game's rules. */
bool setting_is_rule_of(SettingId id, GameId game);
int setting_count_rules(GameId game);

Phrase setting_key(SettingId id);
bool setting_find(const char *key, SettingId *id, Error *error);

/* What it may be, such as "a whole number from 1 to 5". */
Phrase setting_accepts(SettingId id);

/* The value one press to the left (-1) or right (1) in a menu. Not for keys or text. */
double setting_stepped(SettingId id, double value, int step);

Settings settings_defaults(void);

/* Changes nothing on failure. A choice may be in any case if `any_case`. */
bool settings_parse(Settings *settings, SettingId id, const char *text, bool any_case, Error *error);

/* As settings_parse reads it. */
Phrase settings_text(const Settings *settings, SettingId id);

void settings_copy(Settings *to, const Settings *from, SettingId id);
bool settings_agree(const Settings *first, const Settings *second, SettingId id);

/* The other binding that has the same key or button, or NO_SETTING. Players share a keyboard but not a pad. */
SettingId settings_find_clash(const Settings *settings, SettingId id);

/* The values of a sport's settings, and of one player's. */
void settings_sport_options(const Settings *settings, const Sport *sport, double options[MAX_OPTIONS]);
void settings_player_options(const Settings *settings, const Sport *sport, int player,
                             double options[MAX_SEAT_OPTIONS]);

/* The style that is chosen for a sport's computer players. */
int settings_style(const Settings *settings, const Sport *sport);

/* `automatic` is the quality that QUALITY_AUTO stands for. */
VideoSettings settings_video(const Settings *settings, Quality automatic);

Volumes settings_volumes(const Settings *settings);

/* With their athlete. A colour that an earlier player has taken gives way to the next free one. */
Look settings_look(const Settings *settings, int player);

/* The player's name, or else their colour's. */
const char *settings_name(const Settings *settings, int player);

/* The same as records are saved under, whatever the language; and such a name as it is shown. */
const char *settings_holder(const Settings *settings, int player);
const char *holder_label(const char *holder);
