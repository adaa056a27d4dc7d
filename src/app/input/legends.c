#include "app/input/legends.h"

#include "engine/platform/system.h"
#include "sports/interim.h"

enum { LONGEST_LIST = 4 };

/* Keys that are next to each other among the settings. With a count of 0 it is the Shift key. */
typedef struct {
    GameId game;
    const char *action;
    int first, count; /* a SettingId, or on the open court a PlayerSetting */
} KeyLegend;

static const KeyLegend KEYS[] = {
    {GAME_CLASSIC, "Step", CLASSIC_STEP, 4},
    {GAME_CLASSIC, "Nudge", CLASSIC_NUDGE, 4},
    {GAME_CLASSIC, "Turn with those", 0, 0},
    {GAME_CLASSIC, "Aim", CLASSIC_AIM, 4},
    {GAME_CLASSIC, "Speed", CLASSIC_SPEED, 9},
    {GAME_CLASSIC, "Finer", CLASSIC_SLOWER, 2},
    {GAME_CLASSIC, "Shoot", CLASSIC_SHOOT, 1},
    {GAME_CLASSIC, "Demos", CLASSIC_DEMONSTRATION, 3},
    {GAME_CLASSIC, "Credit", CLASSIC_CREDIT, 1},
    {GAME_PRACTICE, "Roll", PRACTICE_ROLL, 4},
    {GAME_PRACTICE, "Power", PRACTICE_MORE_POWER, 2},
    {GAME_PRACTICE, "Backspin", PRACTICE_LESS_SPIN, 2},
    {GAME_PRACTICE, "Shoot", PRACTICE_SHOOT, 1},
    {GAME_PRACTICE, "Same spot", PRACTICE_SAME_SPOT, 1},
    {GAME_PRACTICE, "Reset", PRACTICE_RESET, 1},
    {GAME_PRACTICE, "Aim", PRACTICE_AIM, 1},
    {GAME_PRACTICE, "Arc", PRACTICE_ARC, 1},
    {GAME_PRACTICE, "Orbit", PRACTICE_ORBIT, 1},
    {GAME_OPEN, "Move", RACKET_FORWARD, 4},
    {GAME_OPEN, "Up, down", RACKET_UP, 2},
    {GAME_OPEN, "Tip", RACKET_TIP_UP, 2},
    {GAME_OPEN, "Turn", RACKET_TURN_LEFT, 2},
};

typedef enum { BY_BUTTON, BY_PAIR /* a job and the one after it */, BY_MOVING_STICK, BY_OTHER_STICK, BY_BACK } Means;

static const struct {
    GameId game;
    const char *action;
    Means means;
    PadPart job;
} BUTTONS[] = {
    {GAME_CLASSIC, "Walk", .means = BY_MOVING_STICK},
    {GAME_CLASSIC, "Turn, aim", .means = BY_OTHER_STICK},
    {GAME_CLASSIC, "Speed", BY_PAIR, PAD_RIGHT_TRIGGER},
    {GAME_CLASSIC, "Zoom", BY_PAIR, PAD_LEFT_SHOULDER},
    {GAME_CLASSIC, "Shoot", BY_BUTTON, PAD_BOTTOM},
    {GAME_CLASSIC, "Demos", BY_BUTTON, PAD_TOP},
    {GAME_CLASSIC, "Credit", BY_BUTTON, PAD_RIGHT},
    {GAME_CLASSIC, "Player or camera", .means = BY_BACK},
    {GAME_PRACTICE, "Roll", .means = BY_MOVING_STICK},
    {GAME_PRACTICE, "Power", BY_PAIR, PAD_RIGHT_TRIGGER},
    {GAME_PRACTICE, "Backspin", BY_PAIR, PAD_LEFT_SHOULDER},
    {GAME_PRACTICE, "Shoot", BY_BUTTON, PAD_BOTTOM},
    {GAME_PRACTICE, "Same spot", BY_BUTTON, PAD_TOP},
    {GAME_PRACTICE, "Reset", BY_BUTTON, PAD_RIGHT},
    {GAME_PRACTICE, "Aim", BY_BUTTON, PAD_LEFT},
    {GAME_PRACTICE, "Arc", BY_BUTTON, PAD_LEFT_STICK},
    {GAME_PRACTICE, "Orbit", BY_BUTTON, PAD_RIGHT_STICK},
    {GAME_OPEN, "Move", .means = BY_MOVING_STICK},
    {GAME_OPEN, "Up, down", BY_PAIR, PAD_RIGHT_TRIGGER},
    {GAME_OPEN, "Tip, turn", .means = BY_OTHER_STICK},
};

static Phrase key_text(const Settings *settings, const KeyLegend *legend, int player)
{
    if (legend->count == 0) return phrase_format("Shift");
    const SettingId first =
        legend->game == GAME_OPEN ? setting_of_player(player, (PlayerSetting)legend->first) : (SettingId)legend->first;
    if (IN_BROWSER && first == CLASSIC_DEMONSTRATION && settings_key(settings, first) == SDL_SCANCODE_F5)
        return phrase_format("! @ #"); /* F5 reloads the page */
    if (legend->count > LONGEST_LIST) {
        const Phrase low = phrase_format("%s", bindings_key_label(settings_key(settings, first)));
        return phrase_format("%s–%s", low.text,
                             bindings_key_label(settings_key(settings, first + (SettingId)legend->count - 1)));
    }
    static const int COMPASS[] = {0, 2, 1, 3}; /* a racket's keys are kept in opposite pairs, but read as W A S D */
    const bool is_compass = legend->game == GAME_OPEN && legend->count == COUNT_OF(COMPASS);
    SDL_Scancode keys[LONGEST_LIST];
    for (int i = 0; i < legend->count; i++)
        keys[i] = settings_key(settings, first + (SettingId)(is_compass ? COMPASS[i] : i));
    return phrase_format("%s", bindings_key_list(keys, legend->count).text);
}

static Phrase button_text(const Devices *devices, int pad, Means means, PadPart job)
{
    const PadLayout *layout = &devices->all[pad].layout;
    switch (means) {
    case BY_BUTTON: return phrase_format("%s", devices_part_label(devices, pad, layout->parts[job]));
    case BY_PAIR:
        return phrase_format("%s %s", devices_part_label(devices, pad, layout->parts[job]),
                             devices_part_label(devices, pad, layout->parts[job + 1]));
    case BY_BACK: return phrase_format("Back");
    default: return phrase_format("%s stick", (means == BY_OTHER_STICK) != layout->swaps_sticks ? "Right" : "Left");
    }
}

void legends_list(const LocalPlayers *local_players, GameId game, int player, int device, SeatLabels *labels)
{
    for (const KeyLegend *legend = KEYS; legend < KEYS + COUNT_OF(KEYS) && device < FIRST_PAD; legend++) {
        const Phrase text = legend->game == game ? key_text(local_players->settings, legend, player) : (Phrase){""};
        if (*text.text) seat_labels_add(labels, text.text, legend->action);
    }
    if (labels->own_count > 0) return;

    /* A racket with no keys needs a pad. */
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        if (BUTTONS[i].game == game)
            seat_labels_add(
                labels,
                button_text(local_players->devices, max_int(device, FIRST_PAD), BUTTONS[i].means, BUTTONS[i].job).text,
                BUTTONS[i].action);
}
