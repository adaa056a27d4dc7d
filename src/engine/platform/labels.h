/* What keys and pad controls are called: on the screen, translated and by the layout in use; and in settings.json. */
#pragma once

#include "engine/platform/devices.h"

Phrase key_label(Key key);

/* For a key cap, where "Keypad 8" would not fit. */
Phrase key_short_label(Key key);

/* The labels of several keys, leaving out KEY_NONE. "Keypad" is said once. */
Phrase key_list_label(const Key keys[], int count);

/* The same in every language and layout. A few keys have no name, or share one, and go by their number. */
Phrase key_name(Key key);
bool key_from_name(const char *name, Key *key);

/* What is printed on this pad's part, and on the part that it has for a control. */
const char *pad_part_label(const Device *pad, PadPart part);
const char *pad_control_label(const Device *pad, PadControl control);

/* The key or the button for a default action. */
Phrase device_action_label(const Device *device, DefaultAction action);

/* Such as "Pad 2" or "W A S D". */
Phrase device_label(const Device *device);
