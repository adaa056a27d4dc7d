#include "app/storage/settings_table.h"

#include "engine/platform/language.h"

#include <assert.h>
#include <string.h>

typedef struct {
    Setting setting;
    Section section;
} Definition;

/* clang-format off */
#define ROW(page, in_group, key, text, ...) \
    {.section = SECTION_##page, .setting = {.group = (in_group), .name = (key), .label = (text), __VA_ARGS__}}
#define PERCENT(value) WHOLE_SETTING(value, .low = 0, .high = 100, .step = 10, .unit = UNIT_PERCENT)
#define PIXELS WHOLE_SETTING(0, .low = 0, .high = 16384, .step = 1)

static const Choice LEVELS[LEVEL_INVINCIBLE + 2] = {
    {"human", N_("Human")}, {"novice", N_("Novice")}, {"easy", N_("Easy")}, {"normal", N_("Normal")},
    {"hard", N_("Hard")}, {"invincible", N_("Invincible")}};

/* A menu shows what is printed on the pad. */
static const Choice PAD_PART_NAMES[PAD_PARTS + 1] = {
    {"bottom", ""}, {"left", ""}, {"right", ""}, {"right_trigger", ""}, {"left_trigger", ""}, {"top", ""},
    {"left_shoulder", ""}, {"right_shoulder", ""}, {"left_stick", ""}, {"right_stick", ""}};

static Choice sport_names[MAX_SPORTS + 1], game_names[MAX_SPORTS][MAX_GAMES + 1];

static const Definition GENERAL[GENERAL_SETTINGS] = {
    [SETTING_QUALITY] = ROW(PICTURE, "video", "quality", N_("Quality"),
        .about = N_("Auto follows how fast this machine draws"),
        CHOICE_SETTING(QUALITY_AUTO,
            CHOICES({"low", N_("Low")}, {"medium", N_("Medium")}, {"high", N_("High")}, {"auto", N_("Auto")}))),
    [SETTING_SHADOWS] = ROW(PICTURE, "video", "shadows", N_("Shadows"), FLAG_SETTING(true)),
    [SETTING_REFLECTIONS] = ROW(PICTURE, "video", "reflections", N_("Reflections"), FLAG_SETTING(true)),
    [SETTING_HELPER_SHADOWS] = ROW(PICTURE, "video", "helper_shadows", N_("Helper shadows"),
        .about = N_("Marks straight below each ball and racket"), FLAG_SETTING(true)),
    [SETTING_TEXTURES] = ROW(PICTURE, "video", "textures", N_("Textures"),
        CHOICE_SETTING(TEXTURES_ALL, CHOICES({"all", N_("All")}, {"ball", N_("Ball")}, {"off", N_("Off")}))),
    [SETTING_STEREO] = ROW(PICTURE, "video", "stereo", N_("Stereo view"),
        .about = N_("The wedge is for two screens at a right angle, in red-cyan"),
        CHOICE_SETTING(STEREO_OFF, CHOICES({"off", N_("Off")}, {"anaglyph", N_("Anaglyph")},
                                           {"side_by_side", N_("Side by side")}, {"wedge", N_("Wedge")}))),
    [SETTING_FULLSCREEN] = ROW(PICTURE, "video", "fullscreen", N_("Fullscreen"), FLAG_SETTING(false)),
    [SETTING_WINDOW_WIDTH] = ROW(REMEMBERED, "video", "width", NULL,
        .about = "Of the window; 0 suits the display", PIXELS),
    [SETTING_WINDOW_HEIGHT] = ROW(REMEMBERED, "video", "height", NULL, PIXELS),
    [SETTING_SHAKE] = ROW(ACCESSIBILITY, "video", "shake", N_("Screen shake"),
        .about = N_("With push-ins, hit-stop and close-ups"), PERCENT(70)),
    [SETTING_FLASHES] = ROW(ACCESSIBILITY, "video", "flashes", N_("Flashes"),
        .about = N_("Sparks, ripples and the flash of a paddle"), PERCENT(100)),
    [SETTING_LARGE_TEXT] = ROW(ACCESSIBILITY, "video", "large_text", N_("Larger text"), FLAG_SETTING(false)),
    [SETTING_SPEED] = ROW(ACCESSIBILITY, "game", "speed", N_("Game speed"),
        .about = N_("Slows everything alike; records still count"),
        WHOLE_SETTING(100, .low = 50, .high = 100, .step = 10, .unit = UNIT_PERCENT)),
    /* Translators: add "(Language)", for those who have chosen one that they cannot read. */
    [SETTING_LANGUAGE] = ROW(REMEMBERED, "game", "language", N_("Language"),
        .about = N_("All but English are model-translated"), CHOICE_SETTING(LANGUAGE_AUTO, LANGUAGE_NAMES)),
    [SETTING_STYLE] = ROW(RULES, "game", "style", N_("Style"),
        .about = N_("Pure makes the athletes equal, with no signatures"),
        CHOICE_SETTING(0, CHOICES({"arcade", N_("Arcade")}, {"pure", N_("Pure")}))),
    [SETTING_TWIST] = ROW(RULES, "game", "twist", N_("Twist"), .is_visible = true,
        .about = N_("A match with a twist sets no record"), CHOICE_SETTING(TWIST_NONE, TWIST_NAMES)),
    [SETTING_BALL_SKIN] = ROW(PICTURE, "game", "ball", N_("Ball"), .about = N_("More are won in the Tour"),
        .unlocks = (const int[BALL_SKIN_COUNT]){0, 12, 55, 110},
        CHOICE_SETTING(0, CHOICES({"plain", N_("Plain ball")}, {"neon", N_("Neon ball")}, {"frost", N_("Frost ball")},
                                  {"gold", N_("Gold ball")}))),
    [SETTING_UNLOCK_ALL] = ROW(ACCESSIBILITY, "game", "unlock_all", N_("Open everything"),
        .about = N_("Every stop and reward of the Tour, for a party"), FLAG_SETTING(false)),
    [SETTING_OFFERS_DRILL] = ROW(REMEMBERED, "menu", "offers_drill", NULL, .about = "Until it is taken or declined",
        FLAG_SETTING(true)),
    [SETTING_CUP_ROUNDS] = ROW(REMEMBERED, "cup", "rounds", N_("Rounds"), .kind = SETTING_IS_NUMBER_CHOICE,
        .initial = 1, .choices = CHOICES({"3", "3"}, {"5", "5"}, {"8", "8"})),
    [SETTING_CUP_ORDER] = ROW(REMEMBERED, "cup", "order", N_("Order"),
        .about = N_("Picked rounds are chosen by whoever is last"),
        CHOICE_SETTING(0, CHOICES({"shuffled", N_("Shuffled")}, {"picked", N_("Picked")}))),
    [SETTING_INSTANT_REPLAYS] = ROW(PICTURE, "game", "instant_replays", N_("Instant replays"),
        .about = N_("With close-ups, and the best moments after a match"), FLAG_SETTING(true)),
    [SETTING_SOUND] = ROW(SOUND, "audio", "enabled", N_("Sound"), FLAG_SETTING(true)),
    [SETTING_VOLUME] = ROW(SOUND, "audio", "volume", N_("Volume"), PERCENT(80)),
    [SETTING_EFFECTS_VOLUME] = ROW(SOUND, "audio", "effects", N_("Effects"), PERCENT(100)),
    [SETTING_MUSIC_VOLUME] = ROW(SOUND, "audio", "music", N_("Music"), PERCENT(60)),
    [SETTING_DEAD_ZONE] = ROW(CONTROLS, "pads", "dead_zone", N_("Dead zone"),
        .about = N_("Raise it if a player drifts with the stick at rest"),
        WHOLE_SETTING(24, .low = 4, .high = 60, .step = 4, .unit = UNIT_PERCENT)),
    [SETTING_RUMBLE] = ROW(CONTROLS, "pads", "rumble", N_("Rumble"), PERCENT(100)),
    [SETTING_MENU_SPORT] = ROW(REMEMBERED, "menu", "mode", NULL, CHOICE_SETTING(0, sport_names)),
    [SETTING_MENU_PLAYERS] = ROW(REMEMBERED, "menu", "players", NULL,
        WHOLE_SETTING(2, .low = 1, .high = MAX_SEATS, .step = 1)),
    [SETTING_RELAY] = ROW(ONLINE, "online", "relay", N_("Relay"),
        .about = N_("For guests in browsers, or behind hard routers"), .kind = SETTING_IS_TEXT),
    [SETTING_PAGE] = ROW(ONLINE, "online", "page", NULL,
        .about = "The browser build that an invitation's link opens; with none, the one beside the relay",
        .kind = SETTING_IS_TEXT),
};

/* The pad's buttons come from PAD_BUTTON_TEXTS, and the defaults that differ by player from PLAYER_DEFAULTS. */
static const Definition PER_PLAYER[PLAYER_SETTINGS] = {
    [PLAYER_NAME] = ROW(PLAYER, "player", "name", N_("Name"),
        .about = N_("With none, a player goes by their colour"), .kind = SETTING_IS_TEXT),
    [PLAYER_CHARACTER] = ROW(PLAYER, "player", "character", N_("Character"),
        CHOICE_SETTING(0, ATHLETE_NAMES)),
    [PLAYER_OUTFIT] = ROW(PLAYER, "player", "outfit", N_("Outfit"), .about = N_("More are won in the Tour"),
        .unlocks = (const int[OUTFIT_COUNT]){0, 3, 25, 65, 125},
        CHOICE_SETTING(0, CHOICES({"kit", N_("Team kit")}, {"shades", N_("Shades")}, {"cap", N_("Cap")},
                                  {"cape", N_("Cape")}, {"crown", N_("Crown")}))),
    [PLAYER_CELEBRATION] = ROW(PLAYER, "player", "celebration", N_("Celebration"),
        .about = N_("More are won in the Tour"), .unlocks = (const int[CELEBRATION_COUNT]){0, 7, 45, 95},
        CHOICE_SETTING(0, CHOICES({"own", N_("Their own")}, {"bow", N_("Bow")}, {"robot", N_("Robot dance")},
                                  {"backflip", N_("Backflip")}))),
    [PLAYER_COLOUR] = ROW(PLAYER, "player", "colour", N_("Colour"),
        .about = N_("One that is taken gives way to the next"),
        CHOICE_SETTING(0, CHOICES({"blue", ""}, {"orange", ""}, {"mint", ""}, {"pink", ""}, {"yellow", ""},
                                  {"white", ""}))),
    [PLAYER_ASSIST] = ROW(PLAYER, "assist", "seat", N_("Assist"), .about = ASSIST_TEXT,
        CHOICE_SETTING(ASSIST_NORMAL, CHOICES({"high", N_IN("assist", "High")}, {"normal", N_IN("assist", "Normal")},
                                              {"low", N_IN("assist", "Low")}))),
    [PLAYER_TEAM] = ROW(REMEMBERED, "player", "team", NULL, .about = "In the menus",
        CHOICE_SETTING(0, CHOICES({"blue", ""}, {"orange", ""}))),
    [PLAYER_TAPS] = ROW(ACCESSIBILITY, "player", "taps", N_("Tap to shoot"),
        .about = N_("Tap to rise and tap to let go, in place of holding"), FLAG_SETTING(false)),
    [PLAYER_LEVEL] = ROW(REMEMBERED, "player", "level", NULL, CHOICE_SETTING(LEVEL_HUMAN, LEVELS)),
    [PLAYER_DEVICE] = ROW(REMEMBERED, "player", "device", NULL,
        CHOICE_SETTING(0, CHOICES({"keys0", ""}, {"keys1", ""}, {"keys2", ""}, {"keys3", ""}, {"pad", ""}))),
    [PLAYER_SWAP_STICKS] = ROW(PAD, "pad", "swap_sticks", N_("Swap sticks"),
        .about = N_("Move with the right stick"), FLAG_SETTING(false)),
};
/* clang-format on */

static const int BY_NUMBER[MAX_SEATS] = {0, 1, 2, 3};
static const int *const PLAYER_DEFAULTS[PLAYER_SETTINGS] = {
    [PLAYER_CHARACTER] = BY_NUMBER,
    [PLAYER_COLOUR] = BY_NUMBER,
    [PLAYER_TEAM] = (const int[]){0, 0, 1, 1},
    [PLAYER_LEVEL] = (const int[]){LEVEL_HUMAN, LEVEL_EASY, LEVEL_EASY, LEVEL_EASY},
    [PLAYER_DEVICE] = BY_NUMBER,
};

enum { MAX_SECTIONS = SECTION_PAD + 1 + MAX_GAMES };

typedef struct {
    Setting setting;
    Section section;
    int player;
    const void *source; /* the sport's Setting, the Sport or the InputAction that it was made from */
    char numbered[32];  /* its group or name, with the player's number */
} Entry;

/* Filled on first use, and constant after that. */
static struct {
    Entry entries[MAX_SETTINGS];
    int count;
    const ActionMap *maps[MAX_SECTIONS];
    int section_count;
} table;

/* Gives the count of sections if the map has none yet. */
static Section find_section(const ActionMap *map)
{
    Section section = SECTION_KEYS;
    while (section < table.section_count && table.maps[section] != map)
        section++;
    return section;
}

static Entry *add(Setting setting, Section section, const void *source)
{
    assert(table.count < MAX_SETTINGS);
    table.entries[table.count] = (Entry){.setting = setting, .section = section, .player = NO_SEAT, .source = source};
    return &table.entries[table.count++];
}

/* `defaults` may be NULL. The assist's key is assist.seatN, and any other's is groupN.name. */
static void add_per_player(Setting setting, Section section, const void *source, const int defaults[MAX_SEATS])
{
    for (int player = 0; player < MAX_SEATS; player++) {
        Entry *entry = add(setting, section, source);
        const char **part = strcmp(setting.group, "assist") == 0 ? &entry->setting.name : &entry->setting.group;
        text_format(entry->numbered, sizeof entry->numbered, "%s%d", *part, player);
        *part = entry->numbered;
        entry->player = player;
        if (defaults) entry->setting.initial = defaults[player];
    }
}

static void add_own_settings(void)
{
    for (const Definition *row = GENERAL; row < GENERAL + GENERAL_SETTINGS; row++)
        add(row->setting, row->section, NULL);
    for (int index = 0; index < game_count(); index++) {
        const Rules *rules = game_at(index);
        if (rules->has_athletes) table.entries[SETTING_STYLE].setting.games |= GAME_BIT(rules->id);
        if (game_has_twist(rules->id, TWIST_LIGHTS_OUT))
            table.entries[SETTING_TWIST].setting.games |= GAME_BIT(rules->id);
    }
    for (int part = 0; part < PLAYER_SETTINGS; part++) {
        Definition row = PER_PLAYER[part];
        if (part >= PLAYER_PAD && part < PLAYER_PAD + PAD_BUTTONS) {
            const PadButtonText *text = &PAD_BUTTON_TEXTS[part - PLAYER_PAD];
            row = (Definition)ROW(PAD, "pad", text->name, text->label, .about = text->about, .kind = SETTING_IS_BUTTON,
                                  .initial = part - PLAYER_PAD, .choices = PAD_PART_NAMES);
        }
        for (int index = 0; index < game_count() && part == PLAYER_ASSIST; index++)
            if (game_at(index)->uses_assist) row.setting.games |= GAME_BIT(game_at(index)->id);
        add_per_player(row.setting, row.section, NULL, PLAYER_DEFAULTS[part]);
    }
}

/* A player's setting that has the group of a game's action map is on that map's page. */
static void add_sport(const Sport *sport)
{
    for (int index = 0; index < sport->setting_count; index++) {
        const Setting *setting = &sport->settings[index];
        add(*setting, setting->label ? SECTION_RULES : SECTION_REMEMBERED, setting);
    }
    for (int option = 0; option < sport->player_setting_count; option++) {
        const Setting *source = &sport->player_settings[option];
        Definition row = {.setting = *source, .section = SECTION_PLAYER};
        for (const Rules *rules = sport->games; rules < sport->games + sport->game_count; rules++) {
            const ActionMap *map = game_view(rules->id)->controls->map;
            if (strcmp(map->group, source->group) != 0) continue;
            row.section = find_section(map);
            row.setting.games |= GAME_BIT(rules->id);
        }
        add_per_player(row.setting, row.section, source, source == sport->character_setting ? BY_NUMBER : NULL);
    }

    Choice *games = game_names[sport_index(sport)];
    sport_names[sport_index(sport)].name = sport->name;
    for (int game = 0; game < sport->game_count; game++)
        games[game].name = sport->games[game].name;
    add((Setting){.group = "menu", .name = sport->name, CHOICE_SETTING(0, games)}, SECTION_REMEMBERED, sport);
}

static void add_keys(const ActionMap *map, Section section)
{
    assert(map->count <= MAX_INPUT_ACTIONS);
    for (const InputAction *action = map->actions; action < map->actions + map->count; action++) {
        const Setting setting = {.group = map->group,
                                 .name = action->name,
                                 .label = action->label,
                                 .kind = SETTING_IS_KEY,
                                 .initial = action->keys[0]};
        const int keys[MAX_SEATS] = {(int)action->keys[0], (int)action->keys[1], (int)action->keys[2],
                                     (int)action->keys[3]};
        if (action->name && map->per_player) add_per_player(setting, section, action, keys);
        if (action->name && !map->per_player) add(setting, section, action);
    }
}

static void fill_table(void)
{
    if (table.section_count > 0) return;
    table.maps[SECTION_KEYS] = &DEFAULT_ACTIONS;
    table.section_count = SECTION_PAD + 1;
    for (int index = 0; index < game_count(); index++) {
        const ActionMap *map = game_view(game_at(index)->id)->controls->map;
        if (find_section(map) == table.section_count) table.maps[table.section_count++] = map;
    }
    add_own_settings();
    for (const Sport *const *sport = SPORTS; *sport; sport++)
        add_sport(*sport);
    for (Section section = 0; section < table.section_count; section++)
        if (table.maps[section]) add_keys(table.maps[section], section);
}

int setting_count(void)
{
    fill_table();
    return table.count;
}

static const Entry *entry_of(SettingId id)
{
    fill_table();
    assert(id >= 0 && id < table.count);
    return &table.entries[id];
}

const Setting *setting_info(SettingId id)
{
    return &entry_of(id)->setting;
}

Section setting_section(SettingId id)
{
    return entry_of(id)->section;
}

int setting_player(SettingId id)
{
    return entry_of(id)->player;
}

static SettingId made_from(const void *source, int player)
{
    SettingId id = setting_of_player(0, PLAYER_SETTINGS);
    while (entry_of(id)->source != source)
        id++;
    return setting_player(id) == NO_SEAT ? id : id + player;
}

SettingId setting_of_sport(const Setting *setting, int player)
{
    return made_from(setting, player);
}

SettingId setting_of_menu(const Sport *sport)
{
    return made_from(sport, NO_SEAT);
}

SettingId setting_of_action(const ActionMap *map, int action, int player)
{
    return map->actions[action].name ? made_from(&map->actions[action], player) : NO_SETTING;
}

SettingId setting_of_character(const Sport *sport, int player)
{
    return sport->character_setting ? made_from(sport->character_setting, player)
                                    : setting_of_player(player, PLAYER_CHARACTER);
}

int section_count(void)
{
    fill_table();
    return table.section_count;
}

const char *section_title(Section section)
{
    static const char *const TITLES[] = {
        [SECTION_PICTURE] = N_("Picture"),   [SECTION_SOUND] = N_("Sound"),
        [SECTION_CONTROLS] = N_("Controls"), [SECTION_ACCESSIBILITY] = N_("Accessibility"),
        [SECTION_RULES] = N_("Rules"),       [SECTION_PLAYER] = N_("Players"),
        [SECTION_ONLINE] = N_("Online"),     [SECTION_REMEMBERED] = "Remembered",
        [SECTION_PAD] = N_("Pad buttons"),
    };
    return tr(section_map(section) ? section_map(section)->title : TITLES[section]);
}

const ActionMap *section_map(Section section)
{
    fill_table();
    return table.maps[section];
}

Section section_of_map(const ActionMap *map)
{
    fill_table();
    return find_section(map);
}

const char *level_label(Level level)
{
    return level <= LEVEL_INVINCIBLE ? tr(LEVELS[level].label)
           : level == LEVEL_NEWCOMER ? tr("Newcomer")
                                     : tr("Script");
}
