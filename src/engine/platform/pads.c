#include "engine/platform/pads.h"

#include "engine/base/scalar.h"
#include "engine/platform/files.h"

#include <stdlib.h>

static const double FULL_TILT = 0.92, TRIGGER_SLACK = 0.12, TRIGGER_PRESSED = 0.5;
static const double DIRECTION_BEGINS = 0.6, DIRECTION_ENDS = 0.4;
static const double FIRST_REPEAT = 0.38, NEXT_REPEAT = 0.11; /* seconds */
enum { MAPPINGS_SIZE_LIMIT = 4 << 20 };

static bool add_mappings(const char *path, Error *error)
{
    char *text = file_read_text(path, MAPPINGS_SIZE_LIMIT, error);
    if (!text) return false;
    const int added =
        *text ? SDL_GameControllerAddMappingsFromRW(SDL_RWFromConstMem(text, (int)SDL_strlen(text)), 1) : 0;
    const bool names_platform = SDL_strcasestr(text, "platform:");
    free(text);
    return added > 0 || names_platform ||
           error_set(error, "%s maps no pad; each line needs platform:%s", path, SDL_GetPlatform());
}

bool devices_open(const char *mappings, Error *error)
{
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); /* the bottom button is A on every pad */

    /* A pad that is already plugged in is announced only if its mapping is known by then. */
    SDL_InitSubSystem(SDL_INIT_JOYSTICK);
    const bool mapped = !file_exists(mappings) || add_mappings(mappings, error);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    return mapped;
}

void devices_close(Devices *devices)
{
    for (int i = 0; i < MAX_DEVICES; i++)
        if (devices->all[i].controller) SDL_GameControllerClose(devices->all[i].controller);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER | SDL_INIT_JOYSTICK);
}

static SignalKind signal_of_button(SDL_GameControllerButton button)
{
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return SIGNAL_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return SIGNAL_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return SIGNAL_DOWN;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return SIGNAL_RIGHT;
    case SDL_CONTROLLER_BUTTON_A: return SIGNAL_ACCEPT;
    case SDL_CONTROLLER_BUTTON_X: return SIGNAL_JOIN;
    case SDL_CONTROLLER_BUTTON_B: return SIGNAL_BACK;
    case SDL_CONTROLLER_BUTTON_START: return SIGNAL_START;
    case SDL_CONTROLLER_BUTTON_BACK: return SIGNAL_CAMERA;
    default: return SIGNAL_NONE;
    }
}

/* PAD_PARTS for the d-pad, Start and the like. */
static PadPart part_of_button(SDL_GameControllerButton button)
{
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return PAD_BOTTOM;
    case SDL_CONTROLLER_BUTTON_X: return PAD_LEFT;
    case SDL_CONTROLLER_BUTTON_B: return PAD_RIGHT;
    case SDL_CONTROLLER_BUTTON_Y: return PAD_TOP;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PAD_LEFT_SHOULDER;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PAD_RIGHT_SHOULDER;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return PAD_LEFT_STICK;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return PAD_RIGHT_STICK;
    default: return PAD_PARTS;
    }
}

static Signal signal_from(const Devices *devices, const Device *device, SignalKind kind)
{
    return signal_of(kind, (int)(device - devices->all));
}

static void hold_direction(Device *device, SignalKind direction)
{
    device->direction = direction;
    device->repeat_in = FIRST_REPEAT;
}

/* The device that is this pad, or with NULL the first free one for a pad. */
static Device *slot_of(Devices *devices, const SDL_GameController *pad)
{
    for (int i = 0; i < MAX_DEVICES; i++)
        if (devices->all[i].kind == DEVICE_PAD && devices->all[i].controller == pad) return &devices->all[i];
    return NULL;
}

static Device *pad_with_id(Devices *devices, SDL_JoystickID id)
{
    const SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    return pad ? slot_of(devices, pad) : NULL;
}

static Signal add_pad(Devices *devices, int index)
{
    Device *device = slot_of(devices, NULL);
    if (!device || pad_with_id(devices, SDL_JoystickGetDeviceInstanceID(index))) return NO_SIGNAL;
    SDL_GameController *controller = SDL_GameControllerOpen(index);
    if (!controller) return NO_SIGNAL;
    *device = (Device){.kind = DEVICE_PAD,
                       .number = device->number,
                       .connected = true,
                       .controller = controller,
                       .type = (int)SDL_GameControllerGetType(controller),
                       .direction = SIGNAL_NONE};
    memcpy(device->model.bytes, SDL_JoystickGetDeviceGUID(index).data, sizeof device->model.bytes);
    return signal_from(devices, device, SIGNAL_PAD_ADDED);
}

/* Something with no buttons is a sensor, and not worth a message. */
static Signal notice_unknown(int index)
{
    SDL_Joystick *stick = SDL_IsGameController(index) ? NULL : SDL_JoystickOpen(index);
    if (!stick) return NO_SIGNAL;
    Signal signal = NO_SIGNAL;
    if (SDL_JoystickNumButtons(stick) > 0) signal.kind = SIGNAL_PAD_UNKNOWN;
    SDL_utf8strlcpy(signal.text, SDL_JoystickName(stick) ? SDL_JoystickName(stick) : "?", sizeof signal.text);
    SDL_JoystickClose(stick);
    return signal;
}

static Signal remove_pad(Devices *devices, Device *device)
{
    SDL_GameControllerClose(device->controller);
    *device = (Device){.kind = DEVICE_PAD, .number = device->number, .last_used = device->last_used};
    return signal_from(devices, device, SIGNAL_PAD_LOST);
}

static void set_action(Devices *devices, Device *device, DefaultAction action, bool down)
{
    const bool pressed = down && !device->held[action];
    device->held[action] = down;
    device->tapped[action] |= pressed;
    if (pressed) device->last_used = ++devices->uses;
}

/* Returns whether that was a press. */
static bool pull(Devices *devices, Device *device, PadPart part, double amount)
{
    const bool was_down = device->pulls[part] > TRIGGER_PRESSED, down = amount > TRIGGER_PRESSED;
    device->pulls[part] = amount;
    for (DefaultAction action = INPUT_A; action < INPUT_COUNT && device->awake && down != was_down; action++)
        if (device->parts[action - INPUT_A] == part) set_action(devices, device, action, down);
    return device->awake && down && !was_down;
}

static Signal take_button(Devices *devices, Device *device, SDL_GameControllerButton button, bool down)
{
    Signal signal = signal_from(devices, device, signal_of_button(button));
    signal.part = part_of_button(button);
    signal.is_button = signal.kind > SIGNAL_RIGHT;
    device->awake |= down;
    if (down) device->last_used = ++devices->uses;
    if (signal.part != PAD_PARTS) pull(devices, device, signal.part, down);
    if (!signal.is_button) {
        set_action(devices, device, (DefaultAction)signal.kind, down);
        if (down || device->direction == signal.kind) hold_direction(device, down ? signal.kind : SIGNAL_NONE);
    }
    return down ? signal : NO_SIGNAL;
}

static Signal follow_stick(Devices *devices, Device *device)
{
    const Stick stick = device->sticks[0];
    const double tilt = hypot(stick.x, stick.y);
    const bool by_stick = device->direction != SIGNAL_NONE && !device->held[device->direction];
    if (by_stick && tilt < max(DIRECTION_ENDS, devices->dead_zone)) hold_direction(device, SIGNAL_NONE);
    if (tilt < DIRECTION_BEGINS || !device->awake) return NO_SIGNAL;

    device->last_used = ++devices->uses;
    const SignalKind direction = fabs(stick.x) > fabs(stick.y) ? (stick.x < 0 ? SIGNAL_LEFT : SIGNAL_RIGHT)
                                                               : (stick.y < 0 ? SIGNAL_DOWN : SIGNAL_UP);
    if (direction == device->direction) return NO_SIGNAL;
    hold_direction(device, direction);
    return signal_from(devices, device, direction);
}

static Signal take_axis(Devices *devices, Device *device, SDL_GameControllerAxis axis, double value)
{
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX: device->sticks[0].x = value; return follow_stick(devices, device);
    case SDL_CONTROLLER_AXIS_LEFTY: device->sticks[0].y = -value; return follow_stick(devices, device);
    case SDL_CONTROLLER_AXIS_RIGHTX: device->sticks[1].x = value; return NO_SIGNAL;
    case SDL_CONTROLLER_AXIS_RIGHTY: device->sticks[1].y = -value; return NO_SIGNAL;
    default: break;
    }
    Signal signal = signal_from(devices, device, SIGNAL_NONE);
    signal.part = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
    signal.is_button = true;
    return pull(devices, device, signal.part, ramp(value, TRIGGER_SLACK, FULL_TILT)) ? signal : NO_SIGNAL;
}

Signal pads_take_event(Devices *devices, const SDL_Event *event)
{
    /* An arrival carries a device index, and every other event an instance id. */
    if (event->type == SDL_JOYDEVICEADDED) return notice_unknown(event->jdevice.which);
    if (event->type == SDL_CONTROLLERDEVICEADDED) return add_pad(devices, event->cdevice.which);
    Device *device = pad_with_id(devices, event->cdevice.which);
    if (!device) return NO_SIGNAL;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) return remove_pad(devices, device);
    if (event->type == SDL_CONTROLLERAXISMOTION)
        return take_axis(devices, device, event->caxis.axis, (double)event->caxis.value / SDL_JOYSTICK_AXIS_MAX);
    return take_button(devices, device, event->cbutton.button, event->cbutton.state);
}

Signal pads_repeat(Devices *devices, double seconds)
{
    Device *device = &devices->all[devices_latest(devices, ALL_DEVICES)];
    device->repeat_in -= seconds;
    if (!device->controller || device->direction == SIGNAL_NONE || device->repeat_in > 0) return NO_SIGNAL;
    device->repeat_in = NEXT_REPEAT;
    Signal signal = signal_from(devices, device, device->direction);
    signal.repeated = true;
    return signal;
}

/* The dead zone is a circle, so it does not pull a stick toward the axes. `direction` is a DefaultAction. */
static double read_stick(Stick stick, double dead_zone, unsigned direction)
{
    const double tilt = hypot(stick.x, stick.y);
    if (tilt <= dead_zone) return 0;
    const double parts[] = {
        [INPUT_UP] = stick.y, [INPUT_LEFT] = -stick.x, [INPUT_DOWN] = -stick.y, [INPUT_RIGHT] = stick.x};
    return max(parts[direction], 0) / tilt * ramp(tilt, dead_zone, FULL_TILT);
}

static bool is_down(const Device *pad, unsigned action)
{
    return pad->held[action] || pad->tapped[action];
}

static double read_pad(const Device *pad, PadControl control, double dead_zone)
{
    if (control == PAD_NONE || control == PAD_CAMERA) return 0;
    if (control <= PAD_D) return is_down(pad, INPUT_A + control - PAD_A);
    if (control <= PAD_MORE) return pad->pulls[pad_part_of(pad, control)];
    if (control >= PAD_LOOK_UP) return read_stick(pad->sticks[!pad->swaps_sticks], dead_zone, control - PAD_LOOK_UP);
    return is_down(pad, control - PAD_MOVE_UP) +
           read_stick(pad->sticks[pad->swaps_sticks], dead_zone, control - PAD_MOVE_UP);
}

double devices_read_pads(const Devices *devices, DeviceSet set, PadControl control)
{
    double sum = 0;
    for (int i = 0; i < MAX_DEVICES; i++)
        if ((set >> i & 1) && devices->all[i].awake) sum += read_pad(&devices->all[i], control, devices->dead_zone);
    return sum;
}

void devices_rumble(const Devices *devices, int device, double strength, double seconds)
{
    SDL_GameController *pad = devices->all[device].controller;
    const Uint16 level = (Uint16)(strength * devices->rumble * UINT16_MAX);
    if (pad && level > 0) SDL_GameControllerRumble(pad, level, level, (Uint32)(seconds * 1000));
}
