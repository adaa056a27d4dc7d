#include "engine/platform/labels.h"

#include "engine/base/parse.h"
#include "engine/base/scalar.h"
#include "engine/base/translate.h"

#include <SDL.h>

static const char KEYPAD[] = "Keypad ";

/* SDL's English name. */
static const char *name_in_layout(Key key)
{
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
    return *name ? name : SDL_GetScancodeName((SDL_Scancode)key);
}

/* What follows "Keypad", or NULL for a key that is elsewhere. */
static const char *name_on_keypad(Key key)
{
    const char *name = name_in_layout(key);
    return strncmp(name, KEYPAD, strlen(KEYPAD)) == 0 ? name + strlen(KEYPAD) : NULL;
}

Phrase key_label(Key key)
{
    static const char *const LABELS[] = {
        [KEY_NONE] = "–", [KEY_UP] = "↑", [KEY_LEFT] = "←", [KEY_DOWN] = "↓", [KEY_RIGHT] = "→"};
    if ((int)key < COUNT_OF(LABELS) && LABELS[key]) return phrase_format("%s", LABELS[key]);
    if (key == KEY_ENTER || key == KEY_SPACE) return phrase_format("%s", key == KEY_ENTER ? tr("Enter") : tr("Space"));
    if (name_on_keypad(key)) return phrase_format(tr("Keypad %s"), name_on_keypad(key));
    return phrase_format("%s", *name_in_layout(key) ? name_in_layout(key) : "?");
}

Phrase key_short_label(Key key)
{
    return name_on_keypad(key) ? phrase_format(tr("Num %s"), name_on_keypad(key)) : key_label(key);
}

Phrase key_list_label(const Key keys[], int count)
{
    Phrase list = {""};
    bool keypad_said = false;
    for (const Key *key = keys; key < keys + count; key++) {
        if (*key == KEY_NONE) continue;
        const Phrase label =
            keypad_said && name_on_keypad(*key) ? phrase_format("%s", name_on_keypad(*key)) : key_label(*key);
        list = phrase_format("%s%s%s", list.text, *list.text ? " " : "", label.text);
        keypad_said |= name_on_keypad(*key) != NULL;
    }
    return list;
}

Phrase key_name(Key key)
{
    if (key == KEY_NONE) return phrase_format("none");
    const char *name = SDL_GetScancodeName((SDL_Scancode)key);
    return (Key)SDL_GetScancodeFromName(name) == key ? phrase_format("%s", name) : phrase_format("Key %d", (int)key);
}

bool key_from_name(const char *name, Key *key)
{
    uint64_t number = SDL_GetScancodeFromName(name);
    if (strncmp(name, "Key ", 4) == 0 && (!parse_digits(name + 4, &number) || number >= KEY_COUNT)) return false;
    *key = (Key)number;
    return *key != KEY_NONE || strcmp(name, "none") == 0;
}

const char *pad_part_label(const Device *pad, PadPart part)
{
    static const char *const XBOX[PAD_PARTS] = {"A", "X", "B", "RT", "LT", "Y", "LB", "RB", "LS", "RS"};
    static const char *const NINTENDO[PAD_PARTS] = {"B", "Y", "A", "ZR", "ZL", "X", "L", "R", "LS", "RS"};
    static const char *const PLAYSTATION[PAD_PARTS] = {"×", "□", "○", "R2", "L2", "△", "L1", "R1", "L3", "R3"};
    switch (pad->type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PLAYSTATION[part];
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return NINTENDO[part];
    default: return XBOX[part];
    }
}

const char *pad_control_label(const Device *pad, PadControl control)
{
    if (control == PAD_CAMERA) return tr_in("a pad's button", "Back");
    if (control < PAD_MOVE_UP) return pad_part_label(pad, pad_part_of(pad, control));
    return (control >= PAD_LOOK_UP) != pad->swaps_sticks ? tr("Right stick") : tr("Left stick");
}

Phrase device_action_label(const Device *device, DefaultAction action)
{
    if (device->kind == DEVICE_KEYS) return key_label(device->keys[action]);
    if (action < INPUT_A) return phrase_format("%s", device->swaps_sticks ? tr("Right stick") : tr("Stick"));
    if (device->kind == DEVICE_TOUCH) return phrase_format("%c", 'A' + (int)(action - INPUT_A));
    return phrase_format("%s", pad_control_label(device, DEFAULT_ACTIONS.actions[action].pad));
}

Phrase device_label(const Device *device)
{
    if (device->kind == DEVICE_KEYS) return key_list_label(device->keys, INPUT_A);
    if (device->kind == DEVICE_TOUCH) return phrase_format("%s", tr("Touch screen"));
    return phrase_format(tr("Pad %d"), device->number + 1);
}
