#include "app/input/open_settings.h"

static double inside(double place, double half)
{
    return clamp(place, SQUASH_BALL_RADIUS - half, half - SQUASH_BALL_RADIUS);
}

OpenRules open_settings_rules(const Settings *settings, const int players[MAX_SEATS])
{
    const double *values = settings->values;
    SquashCourt court = {values[SETTING_COURT_WIDTH] / 2, values[SETTING_COURT_LENGTH] / 2, values[SETTING_WALL_HEIGHT],
                         .walls = settings_whole(settings, SETTING_WALLS)};
    court.launcher = v3(inside(values[SETTING_LAUNCHER_ACROSS], court.half_x),
                        min(values[SETTING_LAUNCHER_HEIGHT], court.height - SQUASH_BALL_RADIUS),
                        inside(values[SETTING_LAUNCHER_BACK] - court.half_z, court.half_z));
    OpenRules rules = {
        .court = court,
        .gravity = values[SETTING_GRAVITY],
        .ball_energy = values[SETTING_BALL_ENERGY],
        .wall_energy = values[SETTING_WALL_ENERGY],
        .ground_energy = values[SETTING_GROUND_ENERGY],
        .gain = values[SETTING_RACKET_GAIN],
        .response = (Response)settings_whole(settings, SETTING_RESPONSE),
        .spin = settings_whole(settings, SETTING_SPIN),
        .seconds = settings_whole(settings, SETTING_TIME_LIMIT),
    };
    for (int seat = 0; seat < MAX_SEATS; seat++)
        rules.widths[seat] = values[setting_of_player(players[seat], RACKET_WIDTH)] / 100;
    return rules;
}

/* A digit on the top row answers to the keypad too. */
static bool is_down(const Devices *devices, SDL_Scancode key)
{
    const bool digit = key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0;
    return devices_key_is_down(devices, key) ||
           (digit && devices_key_is_down(devices, key - SDL_SCANCODE_1 + SDL_SCANCODE_KP_1));
}

double open_settings_axis(const Settings *settings, const Devices *devices, int racket, PlayerSetting plus)
{
    const SettingId id = setting_of_player(racket, plus);
    return is_down(devices, settings_key(settings, id)) - is_down(devices, settings_key(settings, id + 1));
}

Stick open_settings_arrows(const Settings *settings, const Devices *devices)
{
    for (SettingId id = SETTING_PLAYERS; id < SETTING_COUNT; id++) {
        const bool is_arrow =
            settings_key(settings, id) >= SDL_SCANCODE_RIGHT && settings_key(settings, id) <= SDL_SCANCODE_UP;
        if (is_arrow && setting_info(id)->section == SECTION_RACKET && setting_info(id)->kind == SETTING_IS_KEY)
            return (Stick){0, 0};
    }
    return (Stick){is_down(devices, SDL_SCANCODE_RIGHT) - is_down(devices, SDL_SCANCODE_LEFT),
                   is_down(devices, SDL_SCANCODE_UP) - is_down(devices, SDL_SCANCODE_DOWN)};
}
