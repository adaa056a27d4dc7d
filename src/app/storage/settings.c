#include "app/storage/settings.h"

#include "engine/base/address.h"
#include "engine/platform/labels.h"
#include "engine/ui/theme.h"

#include <string.h>
#include <strings.h>

#ifndef HARDWOOD_RELAY /* which a packager may name */
#define HARDWOOD_RELAY ""
#endif

bool setting_is_rule_of(SettingId id, GameId game)
{
    return setting_section(id) == SECTION_RULES && (setting_info(id)->games & GAME_BIT(game));
}

int setting_count_rules(GameId game)
{
    int count = 0;
    for (SettingId id = 0; id < setting_count(); id++)
        count += setting_is_rule_of(id, game);
    return count;
}

Phrase setting_key(SettingId id)
{
    return phrase_format("%s.%s", setting_info(id)->group, setting_info(id)->name);
}

bool setting_find(const char *key, SettingId *id, Error *error)
{
    for (*id = 0; *id < setting_count(); (*id)++)
        if (strcmp(key, setting_key(*id).text) == 0) return true;
    return error_set(error, "there is no setting '%s'; --print-settings lists them", key);
}

enum { MAX_CHOICES = MAX_GAMES };

/* The names that a flag or a choice takes, ending in NULL. Returns how many there are, which is 0 for other kinds. */
static int list_names(const Setting *setting, const char *names[MAX_CHOICES + 1])
{
    const Choice *choices = setting->kind == SETTING_IS_FLAG ? CHOICES({"false", ""}, {"true", ""}) : setting->choices;
    int count = 0;
    for (; choices && choices[count].name; count++)
        names[count] = choices[count].name;
    names[count] = NULL;
    return count;
}

Phrase setting_accepts(SettingId id)
{
    const Setting *setting = setting_info(id);
    const Range range = setting->range;
    const char *names[MAX_CHOICES + 1];
    if (list_names(setting, names) > 0) return phrase_of_names(names);
    if (id == SETTING_RELAY) return phrase_format("empty, or HOST[:PORT] in up to %d characters", LONGEST_URL);
    if (id == SETTING_PAGE)
        return phrase_format("empty, or an http:// or https:// address of up to %d characters", LONGEST_URL);
    switch (setting->kind) {
    case SETTING_IS_KEY: return phrase_format("%s or the name of a key, such as %s", "none", "W, Space or Keypad 8");
    case SETTING_IS_TEXT: return phrase_format("up to %d printable characters of UTF-8", LONGEST_NAME);
    case SETTING_IS_WHOLE: return phrase_format("a whole number from %g to %g", range.low, range.high);
    default:
        return phrase_format(range.above_low ? "a number above %g and up to %g" : "a number from %g to %g", range.low,
                             range.high);
    }
}

static bool parse_number(const Setting *setting, const char *text, double *value)
{
    const Range range = setting->range;
    if (!parse_real(text, value)) return false;
    *value += 0.0; /* never minus zero */
    return (range.above_low ? *value > range.low : *value >= range.low) && *value <= range.high &&
           (setting->kind != SETTING_IS_WHOLE || *value == floor(*value));
}

/* Where a setting that is text is kept. */
#define TEXT_OF(settings, id)                   \
    ((id) == SETTING_RELAY  ? (settings)->relay \
     : (id) == SETTING_PAGE ? (settings)->page  \
                            : (settings)->names[setting_player(id)].text)

static bool is_valid_text(SettingId id, const char *text)
{
    if (setting_player(id) != NO_SEAT) return name_append(&(Name){""}, text);
    if (!*text) return true;
    if (strlen(text) > LONGEST_URL || !text_is_printable(text)) return false;
    if (id == SETTING_RELAY) return address_parse(text, &(Address){.port = 0}, &(Error){0});
    return (strncmp(text, "http://", 7) == 0 || strncmp(text, "https://", 8) == 0) && !strpbrk(text, " #");
}

static void set_text(Settings *settings, SettingId id, const char *text)
{
    memmove(TEXT_OF(settings, id), text, strlen(text) + 1);
}

bool settings_parse(Settings *settings, SettingId id, const char *text, bool any_case, Error *error)
{
    const Setting *setting = setting_info(id);
    const char *names[MAX_CHOICES + 1];
    double value = 0;
    Key key = KEY_NONE;
    bool valid = false;
    if (list_names(setting, names) > 0) {
        for (int choice = 0; names[choice] && !valid; choice++) {
            valid = (any_case ? strcasecmp : strcmp)(text, names[choice]) == 0;
            value = choice;
        }
    } else if (setting->kind == SETTING_IS_KEY) {
        valid = key_from_name(text, &key);
        value = key;
    } else {
        valid = setting->kind == SETTING_IS_TEXT ? is_valid_text(id, text) : parse_number(setting, text, &value);
    }
    if (!valid)
        return error_set(error, "%s must be %s, not '%s'", setting_key(id).text, setting_accepts(id).text, text);
    if (key_is_reserved(key))
        return error_set(error, "%s cannot be %s, which has the same job in every game", setting_key(id).text, text);

    settings->values[id] = value;
    if (setting->kind == SETTING_IS_TEXT) set_text(settings, id, text);
    return true;
}

Phrase settings_text(const Settings *settings, SettingId id)
{
    const Setting *setting = setting_info(id);
    const double value = settings->values[id];
    if (setting->kind == SETTING_IS_TEXT) return phrase_format("%s", TEXT_OF(settings, id));
    if (setting->kind == SETTING_IS_KEY) return key_name((Key)value);
    const char *names[MAX_CHOICES + 1];
    return list_names(setting, names) > 0 ? phrase_format("%s", names[(int)value]) : phrase_format("%.15g", value);
}

void settings_copy(Settings *to, const Settings *from, SettingId id)
{
    to->values[id] = from->values[id];
    if (setting_info(id)->kind == SETTING_IS_TEXT) set_text(to, id, TEXT_OF(from, id));
}

bool settings_agree(const Settings *first, const Settings *second, SettingId id)
{
    if (setting_info(id)->kind != SETTING_IS_TEXT) return first->values[id] == second->values[id];
    return strcmp(TEXT_OF(first, id), TEXT_OF(second, id)) == 0;
}

SettingId settings_find_clash(const Settings *settings, SettingId id)
{
    const SettingKind kind = setting_info(id)->kind;
    if (kind == SETTING_IS_KEY ? settings_key(settings, id) == KEY_NONE : kind != SETTING_IS_BUTTON) return NO_SETTING;
    for (SettingId other = 0; other < setting_count(); other++)
        if (other != id && setting_section(other) == setting_section(id) && setting_info(other)->kind == kind &&
            settings->values[other] == settings->values[id] &&
            (kind == SETTING_IS_KEY || setting_player(other) == setting_player(id)))
            return other;
    return NO_SETTING;
}

double setting_stepped(SettingId id, double value, int step)
{
    const Range range = setting_info(id)->range;
    const char *names[MAX_CHOICES + 1];
    const int count = list_names(setting_info(id), names);
    if (count > 0) return ((int)value + count + step) % count;
    return clamp(round((value + range.step * step) * 1000) / 1000, range.above_low ? min(range.step, value) : range.low,
                 range.high);
}

void settings_sport_options(const Settings *settings, const Sport *sport, double options[MAX_OPTIONS])
{
    if (sport->setting_count == 0) return;
    memcpy(options, &settings->values[setting_of_sport(sport->settings, NO_SEAT)],
           (size_t)sport->setting_count * sizeof *options);
}

void settings_player_options(const Settings *settings, const Sport *sport, int player, double options[MAX_SEAT_OPTIONS])
{
    for (int option = 0; option < sport->player_setting_count; option++)
        options[option] = settings->values[setting_of_sport(&sport->player_settings[option], player)];
}

int settings_style(const Settings *settings, const Sport *sport)
{
    return sport->style_setting ? settings_whole(settings, setting_of_sport(sport->style_setting, NO_SEAT)) : ANY_STYLE;
}

Settings settings_defaults(void)
{
    Settings settings = {.relay = HARDWOOD_RELAY};
    for (SettingId id = 0; id < setting_count(); id++)
        settings.values[id] = setting_info(id)->initial;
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
    return (Volumes){.master = settings_whole(settings, SETTING_SOUND) ? settings_whole(settings, SETTING_VOLUME) : 0,
                     .effects = settings_whole(settings, SETTING_EFFECTS_VOLUME),
                     .music = settings_whole(settings, SETTING_MUSIC_VOLUME)};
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
    return (Look){.kit = kit,
                  .badge = player,
                  .character = settings_whole(settings, setting_of_player(player, PLAYER_CHARACTER)),
                  .outfit = settings_whole(settings, setting_of_player(player, PLAYER_OUTFIT)),
                  .celebration = settings_whole(settings, setting_of_player(player, PLAYER_CELEBRATION))};
}

const char *settings_holder(const Settings *settings, int player)
{
    const Name *name = &settings->names[player];
    return name_is_blank(name) ? theme_kit_english(settings_look(settings, player).kit) : name->text;
}

const char *holder_label(const char *holder)
{
    for (int kit = 0; kit < KIT_COUNT; kit++)
        if (strcmp(holder, theme_kit_english(kit)) == 0) return theme_kit_name(kit);
    return holder;
}

const char *settings_name(const Settings *settings, int player)
{
    const char *holder = settings_holder(settings, player);
    return holder == settings->names[player].text ? holder : holder_label(holder);
}
