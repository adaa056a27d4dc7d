/* Every setting: its key, its label in the menus, its usual value and what it may be. */
#include "app/settings.h"

#include "bot/skill.h"
#include "game/match.h"

#include <SDL.h>

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

#define IN(game) (1U << GAME_##game)
#define ASSISTED (IN(ARCADE) | IN(CONTEST) | IN(HORSE) | IN(SQUASH_MATCH))

static const char *const FLAGS[] = {"false", "true", NULL};
static const char *const ASSISTS[] = {"high", "normal", "low", NULL};

static const char *const KITS[KIT_COUNT + 1] = {"blue", "orange", "mint", "pink", "yellow", "violet", NULL};

#define RACKET_KEY(seat, name, label, key)                                       \
    {                                                                            \
        "racket" #seat, name, label, SETTING_IS_KEY, .usual = SDL_SCANCODE_##key \
    }

/* One racket's rows, in the order of RacketSetting. */
#define RACKET(seat, forward, back, left, right, up, down, tip_up, tip_down, turn_left, turn_right)       \
    {"racket" #seat, "width", "Width", SETTING_IS_WHOLE, 80, .range = {30, 120, 10, " cm", false}},       \
        {"racket" #seat, "colour", "Colour", SETTING_IS_NAME, seat, .names = KITS},                       \
        RACKET_KEY(seat, "forward", "Forward", forward), RACKET_KEY(seat, "back", "Back", back),          \
        RACKET_KEY(seat, "left", "Left", left), RACKET_KEY(seat, "right", "Right", right),                \
        RACKET_KEY(seat, "up", "Up", up), RACKET_KEY(seat, "down", "Down", down),                         \
        RACKET_KEY(seat, "tip_up", "Tip up", tip_up), RACKET_KEY(seat, "tip_down", "Tip down", tip_down), \
        RACKET_KEY(seat, "turn_left", "Turn left", turn_left),                                            \
        RACKET_KEY(seat, "turn_right", "Turn right", turn_right)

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
    [SETTING_SHAKE] = {"video", "shake", "Screen shake", SETTING_IS_WHOLE, 70, .range = {0, 100, 10, "%", false}},
    [SETTING_FULLSCREEN] = {"video", "fullscreen", "Fullscreen", SETTING_IS_FLAG, false, .names = FLAGS},
    [SETTING_SOUND] = {"audio", "enabled", "Sound", SETTING_IS_FLAG, true, .names = FLAGS},
    [SETTING_VOLUME] = {"audio", "volume", "Volume", SETTING_IS_WHOLE, 80, .range = {0, 100, 10, "%", false}},
    [SETTING_EFFECTS_VOLUME] = {"audio", "effects", "Effects", SETTING_IS_WHOLE, 100,
                                .range = {0, 100, 10, "%", false}},
    [SETTING_MUSIC_VOLUME] = {"audio", "music", "Music", SETTING_IS_WHOLE, 60, .range = {0, 100, 10, "%", false}},
    [SETTING_SQUASH_GAMES] = {"squash", "games", "Best of", SETTING_IS_ODD_COUNT, 3, .names = NAMES("1", "3", "5"),
                              IN(SQUASH_MATCH)},
    [SETTING_SQUASH_BALL] = {"squash", "ball", "Ball", SETTING_IS_NAME, SQUASH_BALL_BLUE,
                             .names = NAMES("blue", "red", "double_yellow"), IN(SQUASH_MATCH)},
    [SETTING_SCORING] = {"squash", "scoring", "Scoring", SETTING_IS_NAME, 0,
                         .names = NAMES("point_a_rally", "traditional"), IN(SQUASH_MATCH)},
    [SETTING_LETS] = {"squash", "lets", "Lets and strokes", SETTING_IS_FLAG, false, .names = FLAGS, IN(SQUASH_MATCH)},
    [SETTING_PERSONALITY] = {"squash", "personality", "Computer style", SETTING_IS_NAME, STYLE_ANY,
                             .names = STYLE_NAMES, IN(SQUASH_MATCH)},
    [SETTING_WALLS] = {"squash", "walls", "Walls", SETTING_IS_WHOLE, 3, NULL, IN(OPEN), {1, ALL_WALLS, 1, "", false}},
    [SETTING_COURT_WIDTH] = {"squash",
                             "width",
                             "Floor width",
                             SETTING_IS_REAL,
                             2 * SQUASH_HALF_X,
                             NULL,
                             IN(OPEN),
                             {3, 16, 0.4, " m", false}},
    [SETTING_COURT_LENGTH] = {"squash",
                              "length",
                              "Floor length",
                              SETTING_IS_REAL,
                              2 * SQUASH_HALF_Z,
                              NULL,
                              IN(OPEN),
                              {5, 20, 0.75, " m", false}},
    [SETTING_WALL_HEIGHT] =
        {"squash", "height", "Wall height", SETTING_IS_REAL, SQUASH_HEIGHT, NULL, IN(OPEN), {2, 10, 0.5, " m", false}},
    [SETTING_LAUNCHER_ACROSS] =
        {"squash", "launcher_x", "Launcher across", SETTING_IS_REAL, 0, NULL, IN(OPEN), {-8, 8, 0.5, " m", false}},
    [SETTING_LAUNCHER_HEIGHT] =
        {"squash", "launcher_y", "Launcher height", SETTING_IS_REAL, 1, NULL, IN(OPEN), {0.25, 10, 0.25, " m", false}},
    [SETTING_LAUNCHER_BACK] = {"squash",
                               "launcher_from_front",
                               "Launcher from front",
                               SETTING_IS_REAL,
                               0,
                               NULL,
                               IN(OPEN),
                               {0, 20, 0.5, " m", false}},
    [SETTING_GRAVITY] =
        {"squash", "gravity", "Gravity", SETTING_IS_REAL, GRAVITY, NULL, IN(OPEN), {0.5, 30, 1, " m/s²", false}},
    [SETTING_BALL_ENERGY] =
        {"squash", "ball_energy", "Ball energy", SETTING_IS_REAL, 0.9, NULL, IN(OPEN), {0, 1, 0.05, "", true}},
    [SETTING_WALL_ENERGY] =
        {"squash", "wall_energy", "Wall energy", SETTING_IS_REAL, 0.9, NULL, IN(OPEN), {0, 1, 0.05, "", true}},
    [SETTING_GROUND_ENERGY] =
        {"squash", "ground_energy", "Ground energy", SETTING_IS_REAL, 0.8, NULL, IN(OPEN), {0, 1, 0.05, "", true}},
    [SETTING_RACKET_GAIN] =
        {"squash", "racket_gain", "Gain at 60 cm", SETTING_IS_REAL, 3, NULL, IN(OPEN), {1, 10, 0.5, "", false}},
    [SETTING_RESPONSE] = {"squash", "response", "Response", SETTING_IS_NAME, RESPONSE_MIXED,
                          .names = NAMES("mixed", "physical"), IN(OPEN)},
    [SETTING_SPIN] = {"squash", "spin", "Spin", SETTING_IS_FLAG, false, .names = FLAGS, IN(OPEN)},
    [SETTING_TIME_LIMIT] = {"squash",
                            "seconds",
                            "Time limit (0 is none)",
                            SETTING_IS_WHOLE,
                            0,
                            NULL,
                            IN(OPEN),
                            {0, 3600, 30, " s", false}},
    [SETTING_MOUSE] = {"squash", "mouse", "Mouse moves", SETTING_IS_NAME, 0,
                       .names = NAMES("none", "first", "second", "third", "fourth"), IN(OPEN)},
    [SETTING_POWER_UPS] = {"pong", "power_ups", "Power-ups", SETTING_IS_FLAG, false, .names = FLAGS, IN(VERSUS)},
    [SETTING_WALL_PRACTICE] = {"pong", "practice", "Practice", SETTING_IS_FLAG, false, .names = FLAGS, IN(WALL)},
    [SETTING_ASSIST + 0] = {"assist", "seat0", "Assist", SETTING_IS_NAME, ASSIST_NORMAL, .names = ASSISTS, ASSISTED},
    [SETTING_ASSIST + 1] = {"assist", "seat1", "Assist", SETTING_IS_NAME, ASSIST_NORMAL, .names = ASSISTS, ASSISTED},
    [SETTING_ASSIST + 2] = {"assist", "seat2", "Assist", SETTING_IS_NAME, ASSIST_NORMAL, .names = ASSISTS, ASSISTED},
    [SETTING_ASSIST + 3] = {"assist", "seat3", "Assist", SETTING_IS_NAME, ASSIST_NORMAL, .names = ASSISTS, ASSISTED},
    RACKET(0, W, S, A, D, Q, E, C, V, B, N),
    RACKET(1, 8, 5, 4, 6, 7, 9, O, P, LEFTBRACKET, RIGHTBRACKET),
    RACKET(2, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN),
    RACKET(3, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN),
};

const Setting *setting_info(SettingId id)
{
    return &TABLE[id];
}
