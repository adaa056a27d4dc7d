#include "app/open_settings.h"

static double inside(double place, double half)
{
    return clamp(place, SQUASH_BALL_RADIUS - half, half - SQUASH_BALL_RADIUS);
}

OpenRules open_settings_rules(const Settings *settings)
{
    const double *values = settings->values;
    SquashCourt court = {values[SETTING_COURT_WIDTH] / 2, values[SETTING_COURT_LENGTH] / 2, values[SETTING_WALL_HEIGHT],
                         .walls = settings_whole(settings, SETTING_WALLS)};
    court.launcher = v3(inside(values[SETTING_LAUNCHER_ACROSS], court.half_x),
                        lesser(values[SETTING_LAUNCHER_HEIGHT], court.height - SQUASH_BALL_RADIUS),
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
        rules.widths[seat] = values[setting_of_racket(seat, RACKET_WIDTH)] / 100;
    return rules;
}

int open_settings_kit(const Settings *settings, int seat)
{
    bool taken[KIT_COUNT] = {false};
    int kit = 0;
    for (int turn = 0; turn <= seat; turn++) {
        kit = settings_whole(settings, setting_of_racket(turn, RACKET_COLOUR));
        while (taken[kit])
            kit = (kit + 1) % KIT_COUNT;
        taken[kit] = true;
    }
    return kit;
}

static SDL_Scancode key_for(const Settings *settings, int seat, RacketSetting action)
{
    return (SDL_Scancode)settings_whole(settings, setting_of_racket(seat, action));
}

/* A digit on the top row answers to the keypad too. */
static bool is_down(const Devices *devices, SDL_Scancode key)
{
    const bool digit = key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0;
    return devices_key_is_down(devices, key) ||
           (digit && devices_key_is_down(devices, key - SDL_SCANCODE_1 + SDL_SCANCODE_KP_1));
}

double open_settings_axis(const Settings *settings, const Devices *devices, int seat, RacketSetting plus)
{
    return is_down(devices, key_for(settings, seat, plus)) - is_down(devices, key_for(settings, seat, plus + 1));
}

SettingId open_settings_owner_of(const Settings *settings, SDL_Scancode key)
{
    for (int seat = 0; seat < MAX_SEATS && key != SDL_SCANCODE_UNKNOWN; seat++)
        for (RacketSetting action = RACKET_FORWARD; action < RACKET_SETTINGS; action++)
            if (key_for(settings, seat, action) == key) return setting_of_racket(seat, action);
    return SETTING_COUNT;
}

void open_settings_list_controls(const Settings *settings, int seat, bool pad, SeatLabels *labels)
{
    static const struct {
        const char *action;
        RacketSetting first;
        int count;
    } GROUPS[] = {{"Move", RACKET_FORWARD, 4},
                  {"Up, down", RACKET_UP, 2},
                  {"Tip", RACKET_TIP_UP, 2},
                  {"Turn", RACKET_TURN_LEFT, 2}};
    for (int group = 0; group < COUNT_OF(GROUPS) && !pad; group++) {
        SDL_Scancode keys[4];
        for (int i = 0; i < GROUPS[group].count; i++)
            keys[i] = key_for(settings, seat, GROUPS[group].first + (RacketSetting)i);
        const KeyList list = bindings_key_list(keys, GROUPS[group].count);
        if (*list.text) seat_labels_add(labels, list.text, GROUPS[group].action);
    }
    if (labels->own_count > 0) return;
    seat_labels_add(labels, "Stick", "Move");
    seat_labels_add(labels, "Triggers", "Up, down");
    seat_labels_add(labels, "Right stick", "Tip, turn");
}
