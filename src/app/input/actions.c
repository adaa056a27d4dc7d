#include "app/input/actions.h"

#include "engine/platform/labels.h"
#include "engine/platform/system.h"

#include <assert.h>

static Key key_for(const Settings *settings, const ActionMap *map, int action, int player)
{
    return settings_key(settings, setting_of_action(map, action, player));
}

static bool is_spare_key(const ActionMap *map, Key key)
{
    for (int i = 0; i < map->count * MAX_SEATS && key != KEY_NONE; i++)
        if (map->actions[i / MAX_SEATS].spare_keys[i % MAX_SEATS] == key) return true;
    return false;
}

static bool has_bound_a_spare_key(const Settings *settings, const ActionMap *map)
{
    for (int i = 0; i < map->count * MAX_SEATS; i++)
        if (is_spare_key(map, key_for(settings, map, i / MAX_SEATS, i % MAX_SEATS))) return true;
    return false;
}

static double read_keys(LocalPlayers players, const ActionMap *map, int action, int set)
{
    const Key key = key_for(players.settings, map, action, set);
    const bool has_twin = map->digits_on_keypad && key >= KEY_1 && key <= KEY_0;
    const bool down = devices_key_is_down(players.devices, key) ||
                      (has_twin && devices_key_is_down(players.devices, key - KEY_1 + KEYPAD_1));
    const bool spare_down = devices_key_is_down(players.devices, map->actions[action].spare_keys[set]);
    return down + (spare_down && !has_bound_a_spare_key(players.settings, map));
}

/* In place of a trigger, a button starts gently, so that a tap is a fine step. */
static double read_touch_button(const Touch *touch, const ActionMap *map, int action)
{
    static const double GENTLEST = 0.3, RISE_SECONDS = 0.8;
    const bool is_analogue = map->actions[action].pad == PAD_MORE || map->actions[action].pad == PAD_LESS;
    double seconds = touch->tapped[action] ? 0 : -1;
    for (const Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++)
        if (finger->role == FINGER_PRESSES && finger->action == action) seconds = max(seconds, finger->seconds);
    return seconds < 0 ? 0 : is_analogue ? lerp(GENTLEST, 1, ramp(seconds, 0, RISE_SECONDS)) : 1;
}

/* Where the players share one set of keys, they share the touch screen too. */
void actions_read(LocalPlayers players, const ActionMap *map, int player, double values[MAX_INPUT_ACTIONS])
{
    const DeviceSet own =
        party_devices(players.party, players.devices, player) | (map->per_player ? 0 : 1U << TOUCH_SCREEN);
    const bool touches = own >> TOUCH_SCREEN & 1;
    assert(map->count <= INPUT_DRAGS);
    for (int action = 0; action < map->count; action++) {
        values[action] = devices_read_pads(players.devices, own, map->actions[action].pad);
        if (touches) values[action] += read_touch_button(&players.devices->touch, map, action);
        for (int set = 0; set < KEY_SETS; set++)
            if (map->per_player ? own >> set & 1 : set == 0) values[action] += read_keys(players, map, action, set);
    }
    const Finger *finger = touches ? devices_finger(players.devices, FINGER_DRAGS_BAT) : NULL;
    values[INPUT_DRAGS] = finger != NULL;
    if (!finger) return;
    values[INPUT_DRAG_X] = finger->bat_x + finger->gain * (finger->x - finger->from_x);
    values[INPUT_DRAG_Y] = finger->bat_y + finger->gain * (finger->y - finger->from_y);
}

static bool is_bound_to(LocalPlayers players, const ActionMap *map, int action, Signal signal)
{
    const PadControl control = map->actions[action].pad;
    if (control == PAD_CAMERA) return signal.kind == SIGNAL_CAMERA;
    if (signal.key != KEY_NONE) return signal.key == key_for(players.settings, map, action, 0);
    return signal.part != PAD_PARTS && control != PAD_NONE && control <= PAD_MORE &&
           signal.part == pad_part_of(&players.devices->all[signal.device], control);
}

/* A character comes before a binding only if it takes Shift, so that Shift and 1 can be "!". */
Press actions_find_press(LocalPlayers players, const ActionMap *map, Signal signal)
{
    if (signal.kind == SIGNAL_ITEM) return (Press){.action = signal.item};
    Press typed = {.action = NO_ACTION}, bound = {.action = NO_ACTION, .shifted = signal.shifted};
    for (int action = 0; action < map->count; action++) {
        if (signal.character && signal.character == map->actions[action].character) typed.action = action;
        if (is_bound_to(players, map, action, signal)) bound.action = action;
    }
    return bound.action == NO_ACTION || (signal.shifted && typed.action != NO_ACTION) ? typed : bound;
}

static Phrase key_legend_text(const Settings *settings, const ActionMap *map, const LegendLine *line, int player)
{
    if (line->count == 0) return phrase_format("%s", tr("Shift"));
    Key keys[COUNT_OF(line->actions)] = {KEY_NONE};
    Phrase characters = {""};
    for (int i = 0; i < line->count; i++) {
        keys[i] = key_for(settings, map, line->actions[i], player);
        characters =
            phrase_format("%s%s%c", characters.text, i > 0 ? " " : "", map->actions[line->actions[i]].character);
    }
    if (IN_BROWSER && keys[0] == KEY_F5 && *characters.text) return characters; /* F5 reloads the page */
    if (line->is_range) return phrase_format("%s–%s", key_label(keys[0]).text, key_label(keys[1]).text);
    return key_list_label(keys, line->count);
}

/* A stick is named once for all its directions. */
static Phrase pad_legend_text(const Device *pad, const ActionMap *map, const LegendLine *line)
{
    const PadControl first = map->actions[line->actions[0]].pad;
    if (line->count == 1 || first >= PAD_MOVE_UP) return phrase_format("%s", pad_control_label(pad, first));
    return phrase_format("%s %s", pad_control_label(pad, first),
                         pad_control_label(pad, map->actions[line->actions[1]].pad));
}

/* For every `stride`th default action from `first` to `last`. */
static void write_label(char label[MAX_LABEL], const Device *device, DefaultAction first, DefaultAction last,
                        unsigned stride)
{
    Key keys[INPUT_COUNT];
    int count = 0;
    for (DefaultAction action = first; action <= last && device->kind == DEVICE_KEYS; action += stride)
        keys[count++] = device->keys[action];
    text_format(label, MAX_LABEL, "%s",
                (count > 1 ? key_list_label(keys, count) : device_action_label(device, first)).text);
}

void actions_label(LocalPlayers players, const ActionMap *map, int player, SeatLabels *labels)
{
    const Device *device = &players.devices->all[party_device_in_hand(players.party, players.devices, player)];
    write_label(labels->move, device, INPUT_UP, INPUT_RIGHT, 1);
    write_label(labels->across, device, INPUT_LEFT, INPUT_RIGHT, 2);
    write_label(labels->along, device, INPUT_UP, INPUT_DOWN, 2);
    write_label(labels->a, device, INPUT_A, INPUT_A, 1);
    write_label(labels->b, device, INPUT_B, INPUT_B, 1);
    write_label(labels->c, device, INPUT_C, INPUT_C, 1);
    write_label(labels->d, device, INPUT_D, INPUT_D, 1);
    labels->on_touch = device->kind == DEVICE_TOUCH;
    if (!map->key_legend) return;

    for (const LegendLine *line = map->key_legend; line->label && device->kind == DEVICE_KEYS; line++) {
        const Phrase text = key_legend_text(players.settings, map, line, player);
        if (*text.text) seat_labels_add(labels, text.text, tr(line->label));
    }
    if (labels->own_count > 0) return;

    /* A player with no keys bound needs a pad. On-screen buttons say for themselves what they do. */
    if (device->kind == DEVICE_KEYS)
        device = &players.devices->all[devices_latest(players.devices, devices_of_kind(players.devices, DEVICE_PAD))];
    for (const LegendLine *line = map->pad_legend; line->label; line++)
        if (!labels->on_touch || map->actions[line->actions[0]].pad == PAD_MOVE_UP ||
            map->actions[line->actions[0]].pad == PAD_LOOK_UP)
            seat_labels_add(labels, pad_legend_text(device, map, line).text, tr(line->label));
}
