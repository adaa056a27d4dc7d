/* Every setting: its key, its label in the menus, what it is for, its page, and what it may be. */
#include "app/storage/settings.h"

#include "engine/match/bot.h"
#include "engine/match/match.h"
#include "sports/interim.h"
#include "sports/squash/rules/open_rules.h"

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Each begins with the usual value. */
#define FLAG(value) .kind = APP_SETTING_IS_FLAG, .usual = (value), .names = FLAGS
#define CHOICE(value, list) .kind = APP_SETTING_IS_NAME, .usual = (value), .names = (list)
#define WHOLE(value, low, high, step, unit) \
    .kind = APP_SETTING_IS_WHOLE, .usual = (value), .range = {low, high, step, unit, false}
#define REAL(value, low, high, step, unit) \
    .kind = APP_SETTING_IS_REAL, .usual = (value), .range = {low, high, step, unit, false}
#define PERCENT(value) WHOLE(value, 0, 100, 10, "%")
#define FACTOR(value) .kind = APP_SETTING_IS_REAL, .usual = (value), .range = {0, 1, 0.05, "", true}
#define KEY(key) .kind = APP_SETTING_IS_KEY, .usual = SDL_SCANCODE_##key
#define BUTTON(part) .kind = APP_SETTING_IS_BUTTON, .usual = PAD_##part, .names = PARTS

#define IN(game) (1U << GAME_##game)
#define RULE_OF(game) .section = SECTION_RULES, .games = IN(game)

static const char *const FLAGS[] = {"false", "true", NULL};
static const char *const ASSISTS[] = {"high", "normal", "low", NULL};
static const char *const KITS[KIT_COUNT + 1] = {"blue", "orange", "mint", "pink", "yellow", "white", NULL};
static const char *const CHARACTERS[CHARACTER_COUNT + 1] = {"ace", "pip", "moss", "bea", "rook", "juno", NULL};
static const char *const FOLK[CAVEMAN_COUNT + 1] = {"grug", "ula", "rex", "trixie", "zip", "mog", NULL};
static const char *const DEVICES[] = {"keys0", "keys1", "keys2", "keys3", "pad", NULL};
static const char *const PARTS[PAD_PARTS + 1] = {
    "bottom",     "left",        "right", "right_trigger", "left_trigger", "top", "left_shoulder", "right_shoulder",
    "left_stick", "right_stick", NULL};

/* clang-format off */

/* These four give one player's rows, in the order of PlayerSetting. */
#define PROFILE(n, level)                                                                                              \
    {"player" #n, "name", "Name", "With none, a player goes by their colour", SECTION_PLAYER, .kind = APP_SETTING_IS_TEXT},\
    {"player" #n, "character", "Character", "", SECTION_PLAYER, CHOICE(n, CHARACTERS)},                                \
    {"player" #n, "colour", "Colour", "One that is taken gives way to the next", SECTION_PLAYER, CHOICE(n, KITS)},     \
    {"assist", "seat" #n, "Assist", "Widens the jump shot's window and lengthens the last step at squash",             \
     SECTION_PLAYER, CHOICE(ASSIST_NORMAL, ASSISTS),                                                                   \
     .games = IN(ARCADE) | IN(CONTEST) | IN(HORSE) | IN(SQUASH_MATCH)},                                                \
    {"player" #n, "caveman", "Character", "In caveman basketball", SECTION_PLAYER, CHOICE(n, FOLK)},                   \
    {"player" #n, "auto_turbo", "Automatic turbo", "Sprints whenever there is turbo to spare", SECTION_PLAYER,         \
     FLAG(false), .games = IN(CAVEMAN) | IN(LADDER)},                                                                  \
    {"player" #n, "team", "", "In the menus", SECTION_REMEMBERED, CHOICE((n) >= 2, NAMES("blue", "orange"))},          \
    {"player" #n, "taps", "Tap to shoot", "Tap to rise and tap to let go, in place of holding",                        \
     SECTION_ACCESSIBILITY, FLAG(false)},                                                                              \
    {"player" #n, "level", "", "", SECTION_REMEMBERED, CHOICE(LEVEL_##level, LEVEL_NAMES)},                            \
    {"player" #n, "device", "", "", SECTION_REMEMBERED, CHOICE(n, DEVICES)}

#define KEY_SET(n, up, left, down, right, a, b, c, d)                                                                  \
    {"keys" #n, "up", "Up", "", SECTION_KEYS, KEY(up)},                                                                \
    {"keys" #n, "left", "Left", "", SECTION_KEYS, KEY(left)},                                                          \
    {"keys" #n, "down", "Down", "", SECTION_KEYS, KEY(down)},                                                          \
    {"keys" #n, "right", "Right", "", SECTION_KEYS, KEY(right)},                                                       \
    {"keys" #n, "a", "Shoot, drive, smash", "", SECTION_KEYS, KEY(a)},                                                 \
    {"keys" #n, "b", "Drop, call, pass", "", SECTION_KEYS, KEY(b)},                                                    \
    {"keys" #n, "c", "Lob, attack", "", SECTION_KEYS, KEY(c)},                                                         \
    {"keys" #n, "d", "Turbo", "", SECTION_KEYS, KEY(d)}

#define PAD(n)                                                                                                         \
    {"pad" #n, "a", "Shoot, drive, smash", "", SECTION_PAD, BUTTON(BOTTOM)},                                           \
    {"pad" #n, "b", "Drop, call, pass", "Also switches the aim in practice", SECTION_PAD, BUTTON(LEFT)},               \
    {"pad" #n, "c", "Lob, attack", "Also a credit in classic and a reset in practice", SECTION_PAD, BUTTON(RIGHT)},    \
    {"pad" #n, "d", "Turbo, more", "More speed, power or racket height", SECTION_PAD, BUTTON(RIGHT_TRIGGER)},          \
    {"pad" #n, "less", "Less", "Less speed, power or racket height", SECTION_PAD, BUTTON(LEFT_TRIGGER)},               \
    {"pad" #n, "spot", "Demo, same spot", "", SECTION_PAD, BUTTON(TOP)},                                               \
    {"pad" #n, "out", "Zoom out, less spin", "", SECTION_PAD, BUTTON(LEFT_SHOULDER)},                                  \
    {"pad" #n, "in", "Zoom in, more spin", "", SECTION_PAD, BUTTON(RIGHT_SHOULDER)},                                   \
    {"pad" #n, "arc", "Predicted arc", "", SECTION_PAD, BUTTON(LEFT_STICK)},                                           \
    {"pad" #n, "orbit", "Orbit camera", "", SECTION_PAD, BUTTON(RIGHT_STICK)},                                         \
    {"pad" #n, "swap_sticks", "Swap sticks", "Move with the right stick", SECTION_PAD, FLAG(false)}

#define RACKET(n, forward, back, left, right, up, down, tip_up, tip_down, turn_left, turn_right)                       \
    {"racket" #n, "width", "Width", "A narrow racket is faster", SECTION_RACKET, WHOLE(80, 30, 120, 10, " cm")},       \
    {"racket" #n, "forward", "Forward", "", SECTION_RACKET, KEY(forward)},                                             \
    {"racket" #n, "back", "Backward", "", SECTION_RACKET, KEY(back)},                                                  \
    {"racket" #n, "left", "Left", "", SECTION_RACKET, KEY(left)},                                                      \
    {"racket" #n, "right", "Right", "", SECTION_RACKET, KEY(right)},                                                   \
    {"racket" #n, "up", "Up", "", SECTION_RACKET, KEY(up)},                                                            \
    {"racket" #n, "down", "Down", "", SECTION_RACKET, KEY(down)},                                                      \
    {"racket" #n, "tip_up", "Tip up", "", SECTION_RACKET, KEY(tip_up)},                                                \
    {"racket" #n, "tip_down", "Tip down", "", SECTION_RACKET, KEY(tip_down)},                                          \
    {"racket" #n, "turn_left", "Turn left", "", SECTION_RACKET, KEY(turn_left)},                                       \
    {"racket" #n, "turn_right", "Turn right", "", SECTION_RACKET, KEY(turn_right)}

#define CLASSIC(name, label, key) {"classic", name, label, "", SECTION_CLASSIC, KEY(key)}
#define PRACTICE(name, label, key) {"practice", name, label, "", SECTION_PRACTICE, KEY(key)}

static const AppSetting TABLE[SETTING_COUNT] = {
    [SETTING_QUALITY] = {"video", "quality", "Quality", "Auto picks one at each launch, by timing a few frames",
        SECTION_PICTURE, CHOICE(QUALITY_AUTO, NAMES("low", "medium", "high", "auto"))},
    [SETTING_SHADOWS] = {"video", "shadows", "Shadows", "", SECTION_PICTURE, FLAG(true)},
    [SETTING_REFLECTIONS] = {"video", "reflections", "Reflections", "", SECTION_PICTURE, FLAG(true)},
    [SETTING_HELPER_SHADOWS] = {"video", "helper_shadows", "Helper shadows", "Marks straight below each ball and racket",
        SECTION_PICTURE, FLAG(true)},
    [SETTING_TEXTURES] = {"video", "textures", "Textures", "",
        SECTION_PICTURE, CHOICE(TEXTURES_ALL, NAMES("all", "ball", "off"))},
    [SETTING_STEREO] = {"video", "stereo", "Stereo view", "The wedge is for two screens at a right angle, in red-cyan",
        SECTION_PICTURE, CHOICE(STEREO_OFF, NAMES("off", "anaglyph", "side_by_side", "wedge"))},
    [SETTING_FULLSCREEN] = {"video", "fullscreen", "Fullscreen", "", SECTION_PICTURE, FLAG(false)},
    [SETTING_WINDOW_WIDTH] = {"video", "width", "", "Of the window; 0 suits the display",
        SECTION_REMEMBERED, WHOLE(0, 0, 16384, 1, "")},
    [SETTING_WINDOW_HEIGHT] = {"video", "height", "", "", SECTION_REMEMBERED, WHOLE(0, 0, 16384, 1, "")},
    [SETTING_SHAKE] = {"video", "shake", "Screen shake", "", SECTION_ACCESSIBILITY, PERCENT(70)},
    [SETTING_FLASHES] = {"video", "flashes", "Flashes", "Sparks, ripples and the flash of a paddle",
        SECTION_ACCESSIBILITY, PERCENT(100)},
    [SETTING_LARGE_TEXT] = {"video", "large_text", "Larger text", "", SECTION_ACCESSIBILITY, FLAG(false)},
    [SETTING_SPEED] = {"game", "speed", "Game speed", "Slows everything alike; records still count",
        SECTION_ACCESSIBILITY, WHOLE(100, 50, 100, 10, "%")},
    [SETTING_INSTANT_REPLAYS] = {"game", "instant_replays", "Instant replays", "Of a great basket, and of match point",
        SECTION_PICTURE, FLAG(true)},

    [SETTING_SOUND] = {"audio", "enabled", "Sound", "", SECTION_SOUND, FLAG(true)},
    [SETTING_VOLUME] = {"audio", "volume", "Volume", "", SECTION_SOUND, PERCENT(80)},
    [SETTING_EFFECTS_VOLUME] = {"audio", "effects", "Effects", "", SECTION_SOUND, PERCENT(100)},
    [SETTING_MUSIC_VOLUME] = {"audio", "music", "Music", "", SECTION_SOUND, PERCENT(60)},
    [SETTING_DEAD_ZONE] = {"pads", "dead_zone", "Dead zone", "Raise it if a player drifts with the stick at rest",
        SECTION_CONTROLS, WHOLE(24, 4, 60, 4, "%")},
    [SETTING_RUMBLE] = {"pads", "rumble", "Rumble", "", SECTION_CONTROLS, PERCENT(100)},

    [SETTING_SQUASH_GAMES] = {"squash", "games", "Best of", "",
        RULE_OF(SQUASH_MATCH), .kind = APP_SETTING_IS_ODD_COUNT, .usual = 3, .names = NAMES("1", "3", "5")},
    [SETTING_SQUASH_BALL] = {"squash", "ball", "Ball", "Blue is the liveliest",
        RULE_OF(SQUASH_MATCH), CHOICE(SQUASH_BALL_BLUE, NAMES("blue", "red", "double_yellow"))},
    [SETTING_SCORING] = {"squash", "scoring", "Scoring", "Traditional is to 9, and only the server scores",
        RULE_OF(SQUASH_MATCH), CHOICE(0, NAMES("point_a_rally", "traditional"))},
    [SETTING_LETS] = {"squash", "lets", "Lets and strokes", "When off, balls pass through bodies",
        RULE_OF(SQUASH_MATCH), FLAG(false)},
    [SETTING_PERSONALITY] = {"squash", "personality", "Computer style", "",
        RULE_OF(SQUASH_MATCH), CHOICE(STYLE_ANY, APP_STYLE_NAMES)},
    [SETTING_WALLS] = {"squash", "walls", "Walls", "In order: front, right, left, ceiling, back",
        RULE_OF(OPEN), WHOLE(3, 1, ALL_WALLS, 1, "")},
    [SETTING_COURT_WIDTH] = {"squash", "width", "Floor width", "",
        RULE_OF(OPEN), REAL(2 * SQUASH_HALF_X, 3, 16, 0.4, " m")},
    [SETTING_COURT_LENGTH] = {"squash", "length", "Floor length", "",
        RULE_OF(OPEN), REAL(2 * SQUASH_HALF_Z, 5, 20, 0.75, " m")},
    [SETTING_WALL_HEIGHT] = {"squash", "height", "Wall height", "",
        RULE_OF(OPEN), REAL(SQUASH_HEIGHT, 2, 10, 0.5, " m")},
    [SETTING_LAUNCHER_ACROSS] = {"squash", "launcher_x", "Launcher across", "It is kept within the court",
        RULE_OF(OPEN), REAL(0, -8, 8, 0.5, " m")},
    [SETTING_LAUNCHER_HEIGHT] = {"squash", "launcher_y", "Launcher height", "",
        RULE_OF(OPEN), REAL(1, 0.25, 10, 0.25, " m")},
    [SETTING_LAUNCHER_BACK] = {"squash", "launcher_from_front", "Launcher from front", "",
        RULE_OF(OPEN), REAL(0, 0, 20, 0.5, " m")},
    [SETTING_GRAVITY] = {"squash", "gravity", "Gravity", "", RULE_OF(OPEN), REAL(GRAVITY, 0.5, 30, 1, " m/s²")},
    [SETTING_BALL_ENERGY] = {"squash", "ball_energy", "Ball energy", "The share that every bounce keeps",
        RULE_OF(OPEN), FACTOR(0.9)},
    [SETTING_WALL_ENERGY] = {"squash", "wall_energy", "Wall energy", "", RULE_OF(OPEN), FACTOR(0.9)},
    [SETTING_GROUND_ENERGY] = {"squash", "ground_energy", "Ground energy", "", RULE_OF(OPEN), FACTOR(0.8)},
    [SETTING_RACKET_GAIN] = {"squash", "racket_gain", "Racket gain", "Of a racket 60 cm wide",
        RULE_OF(OPEN), REAL(3, 1, 10, 0.5, "")},
    [SETTING_RESPONSE] = {"squash", "response", "Response", "Physical takes pace and spin from the racket's motion",
        RULE_OF(OPEN), CHOICE(RESPONSE_MIXED, NAMES("mixed", "physical"))},
    [SETTING_SPIN] = {"squash", "spin", "Spin", "", RULE_OF(OPEN), FLAG(false)},
    [SETTING_TIME_LIMIT] = {"squash", "seconds", "Time limit", "0 is none", RULE_OF(OPEN), WHOLE(0, 0, 3600, 30, " s")},
    [SETTING_MOUSE] = {"squash", "mouse", "Mouse moves", "Which racket follows the mouse",
        RULE_OF(OPEN), CHOICE(0, NAMES("none", "first", "second", "third", "fourth"))},
    [SETTING_POWER_UPS] = {"pong", "power_ups", "Power-ups", "", RULE_OF(VERSUS), FLAG(false)},
    [SETTING_WALL_PRACTICE] = {"pong", "practice", "Practice", "A missed ball comes back, and no record is set",
        RULE_OF(WALL), FLAG(false)},
    [SETTING_TERRAIN] = {"caveman", "court", "Court", "Falling rocks, sliding, or sticky tar",
        RULE_OF(CAVEMAN), CHOICE(TERRAIN_VOLCANO, NAMES("volcano", "ice", "tar", "any"))},
    [SETTING_QUARTER] = {"caveman", "quarter_seconds", "Quarters of", "",
        RULE_OF(CAVEMAN) | IN(LADDER), WHOLE(90, 15, 300, 15, " s")},
    [SETTING_CATCH_UP] = {"caveman", "catch_up", "Catch-up help", "The team that is behind shoots better",
        RULE_OF(CAVEMAN) | IN(LADDER), FLAG(true)},
    [SETTING_RUNG] = {"caveman", "rung", "", "The next tribe of the ladder",
        SECTION_REMEMBERED, WHOLE(1, 1, RUNGS, 1, "")},

    [SETTING_MENU_MODE] = {"menu", "mode", "", "", SECTION_REMEMBERED,
        CHOICE(0, NAMES("shootout", "squash", "pong", "caveman"))},
    {"menu", "shootout", "", "", SECTION_REMEMBERED,
        CHOICE(0, NAMES("arcade", "contest", "horse", "classic", "practice"))},
    {"menu", "squash", "", "", SECTION_REMEMBERED, CHOICE(0, NAMES("match", "open"))},
    {"menu", "pong", "", "", SECTION_REMEMBERED, CHOICE(0, NAMES("versus", "wall", "tunnel"))},
    {"menu", "caveman", "", "", SECTION_REMEMBERED, CHOICE(0, NAMES("match", "ladder"))},
    [SETTING_MENU_PLAYERS] = {"menu", "players", "", "", SECTION_REMEMBERED, WHOLE(2, 1, MAX_SEATS, 1, "")},

    [CLASSIC_STEP] = CLASSIC("forward", "Step forward", E), CLASSIC("left", "Step left", S),
    CLASSIC("back", "Step back", D), CLASSIC("right", "Step right", F),
    [CLASSIC_NUDGE] = CLASSIC("nudge_forward", "Nudge forward", I), CLASSIC("nudge_left", "Nudge left", J),
    CLASSIC("nudge_back", "Nudge back", K), CLASSIC("nudge_right", "Nudge right", L),
    [CLASSIC_AIM] = CLASSIC("aim_up", "Aim up", UP), CLASSIC("aim_left", "Aim left", LEFT),
    CLASSIC("aim_down", "Aim down", DOWN), CLASSIC("aim_right", "Aim right", RIGHT),
    [CLASSIC_SLOWER] = CLASSIC("slower", "A little slower", COMMA), CLASSIC("faster", "A little faster", PERIOD),
    [CLASSIC_SHOOT] = CLASSIC("shoot", "Shoot, pick up", SPACE), CLASSIC("credit", "Add a credit", F8),
    [CLASSIC_DEMONSTRATION] = CLASSIC("swish", "Demo swish", F5), CLASSIC("bank", "Demo bank", F6),
    CLASSIC("long", "Demo long shot", F7),
    [CLASSIC_SPEED] = CLASSIC("speed1", "5 m/s", 1), CLASSIC("speed2", "6 m/s", 2), CLASSIC("speed3", "7 m/s", 3),
    CLASSIC("speed4", "8 m/s", 4), CLASSIC("speed5", "9 m/s", 5), CLASSIC("speed6", "10 m/s", 6),
    CLASSIC("speed7", "11 m/s", 7), CLASSIC("speed8", "12 m/s", 8), CLASSIC("speed9", "13 m/s", 9),

    [PRACTICE_ROLL] = PRACTICE("up", "Roll away", UP), PRACTICE("left", "Roll left", LEFT),
    PRACTICE("down", "Roll nearer", DOWN), PRACTICE("right", "Roll right", RIGHT),
    [PRACTICE_MORE_POWER] = PRACTICE("more_power", "More power", W), PRACTICE("less_power", "Less power", S),
    [PRACTICE_LESS_SPIN] = PRACTICE("less_spin", "Less backspin", A), PRACTICE("more_spin", "More backspin", D),
    [PRACTICE_SHOOT] = PRACTICE("shoot", "Shoot", SPACE), PRACTICE("same_spot", "Same spot", E),
    [PRACTICE_RESET] = PRACTICE("reset", "Reset the ball", R), PRACTICE("aim", "Switch the aim", M),
    [PRACTICE_ARC] = PRACTICE("arc", "Predicted arc", P), PRACTICE("orbit", "Orbit camera", O),

    [SETTING_PLAYERS] =
    PROFILE(0, HUMAN), KEY_SET(0, W, A, S, D, SPACE, F, G, R), PAD(0),
    RACKET(0, W, S, A, D, Q, E, C, V, B, N),
    PROFILE(1, EASY), KEY_SET(1, UP, LEFT, DOWN, RIGHT, RETURN, SLASH, PERIOD, APOSTROPHE), PAD(1),
    RACKET(1, 8, 5, 4, 6, 7, 9, O, P, LEFTBRACKET, RIGHTBRACKET),
    PROFILE(2, EASY), KEY_SET(2, I, J, K, L, N, U, O, H), PAD(2),
    RACKET(2, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN),
    PROFILE(3, EASY), KEY_SET(3, KP_8, KP_4, KP_5, KP_6, KP_0, KP_7, KP_9, KP_PLUS), PAD(3),
    RACKET(3, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN),
};

/* clang-format on */

const AppSetting *setting_info(SettingId id)
{
    return &TABLE[id];
}

const char *section_title(Section section)
{
    static const char *const TITLES[SECTION_COUNT] = {"Picture",       "Sound",   "Controls",    "Accessibility",
                                                      "Rules",         "Keys",    "Pad buttons", "Classic keys",
                                                      "Practice keys", "Rackets", "Players",     "Remembered"};
    return TITLES[section];
}
