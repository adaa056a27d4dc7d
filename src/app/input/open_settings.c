#include "app/input/open_settings.h"

#include "sports/interim.h"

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
        if (is_arrow && setting_info(id)->section == SECTION_RACKET && setting_info(id)->kind == APP_SETTING_IS_KEY)
            return (Stick){0, 0};
    }
    return (Stick){is_down(devices, SDL_SCANCODE_RIGHT) - is_down(devices, SDL_SCANCODE_LEFT),
                   is_down(devices, SDL_SCANCODE_UP) - is_down(devices, SDL_SCANCODE_DOWN)};
}
