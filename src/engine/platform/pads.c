#include "engine/platform/pads.h"

#include "engine/base/scalar.h"
#include "engine/platform/files.h"

#include <stdlib.h>

static const double FULL_TILT = 0.92, TRIGGER_SLACK = 0.12, TRIGGER_PRESSED = 0.5;
static const double LEAN_BEGINS = 0.6, LEAN_ENDS = 0.4;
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
    for (int i = FIRST_PAD; i < MAX_DEVICES; i++)
        if (devices->all[i].pad) SDL_GameControllerClose(devices->all[i].pad);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER | SDL_INIT_JOYSTICK);
}

static Signal signal_from(const Devices *devices, const Device *device, SignalKind kind)
{
    return (Signal){kind, (int)(device - devices->all), .part = PAD_PARTS};
}

static void lean(Device *device, SignalKind direction)
{
    device->leaning = direction;
    device->repeat_in = FIRST_REPEAT;
}

/* The place that holds this pad, or with NULL the first empty one. */
static Device *place_of(Devices *devices, const SDL_GameController *pad)
{
    for (int i = FIRST_PAD; i < MAX_DEVICES; i++)
        if (devices->all[i].pad == pad) return &devices->all[i];
    return NULL;
}

static Device *pad_with_id(Devices *devices, SDL_JoystickID id)
{
    const SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    return pad ? place_of(devices, pad) : NULL;
}

static Signal add_pad(Devices *devices, int index)
{
    Device *device = place_of(devices, NULL);
    if (!device || pad_with_id(devices, SDL_JoystickGetDeviceInstanceID(index))) return SILENCE;
    *device = (Device){.pad = SDL_GameControllerOpen(index), .leaning = SIGNAL_NONE};
    for (PadPart job = 0; job < PAD_PARTS; job++)
        device->layout.parts[job] = job;
    return device->pad ? signal_from(devices, device, SIGNAL_PAD_ADDED) : SILENCE;
}

/* Something with no buttons is a sensor, and not worth a message. */
static Signal notice_unknown(int index)
{
    SDL_Joystick *stick = SDL_IsGameController(index) ? NULL : SDL_JoystickOpen(index);
    if (!stick) return SILENCE;
    Signal signal = SILENCE;
    if (SDL_JoystickNumButtons(stick) > 0) signal.kind = SIGNAL_PAD_UNKNOWN;
    SDL_utf8strlcpy(signal.text, SDL_JoystickName(stick) ? SDL_JoystickName(stick) : "This pad", sizeof signal.text);
    SDL_JoystickClose(stick);
    return signal;
}

static Signal remove_pad(Devices *devices, Device *device)
{
    SDL_GameControllerClose(device->pad);
    *device = (Device){.last_used = device->last_used};
    return signal_from(devices, device, SIGNAL_PAD_LOST);
}

/* Returns whether that was a press. */
static bool pull(Devices *devices, Device *device, PadPart part, double amount)
{
    const bool was_down = device->pulls[part] > TRIGGER_PRESSED, down = amount > TRIGGER_PRESSED;
    device->pulls[part] = amount;
    for (Control control = CONTROL_A; control < CONTROL_COUNT && device->awake && down != was_down; control++)
        if (device->layout.parts[control - CONTROL_A] == part) device_set_control(devices, device, control, down);
    return device->awake && down && !was_down;
}

static Signal take_button(Devices *devices, Device *device, SDL_GameControllerButton button, bool down)
{
    Signal signal = signal_from(devices, device, bindings_pad_signal(button));
    signal.part = bindings_pad_part(button);
    signal.is_button = signal.kind > SIGNAL_RIGHT;
    device->awake |= down;
    if (down) device->last_used = ++devices->uses;
    if (signal.part != PAD_PARTS) pull(devices, device, signal.part, down);
    if (!signal.is_button) {
        device_set_control(devices, device, (Control)signal.kind, down);
        if (down || device->leaning == signal.kind) lean(device, down ? signal.kind : SIGNAL_NONE);
    }
    return down ? signal : SILENCE;
}

static Signal follow_stick(Devices *devices, Device *device)
{
    const Stick stick = device->sticks[0];
    const double tilt = hypot(stick.x, stick.y);
    const bool by_stick = device->leaning != SIGNAL_NONE && !device->held[device->leaning];
    if (by_stick && tilt < max(LEAN_ENDS, devices->dead_zone)) lean(device, SIGNAL_NONE);
    if (tilt < LEAN_BEGINS || !device->awake) return SILENCE;

    device->last_used = ++devices->uses;
    const SignalKind direction = fabs(stick.x) > fabs(stick.y) ? (stick.x < 0 ? SIGNAL_LEFT : SIGNAL_RIGHT)
                                                               : (stick.y < 0 ? SIGNAL_DOWN : SIGNAL_UP);
    if (direction == device->leaning) return SILENCE;
    lean(device, direction);
    return signal_from(devices, device, direction);
}

static Signal take_axis(Devices *devices, Device *device, SDL_GameControllerAxis axis, double value)
{
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX: device->sticks[0].x = value; return follow_stick(devices, device);
    case SDL_CONTROLLER_AXIS_LEFTY: device->sticks[0].y = -value; return follow_stick(devices, device);
    case SDL_CONTROLLER_AXIS_RIGHTX: device->sticks[1].x = value; return SILENCE;
    case SDL_CONTROLLER_AXIS_RIGHTY: device->sticks[1].y = -value; return SILENCE;
    default: break;
    }
    Signal signal = signal_from(devices, device, SIGNAL_NONE);
    signal.part = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
    signal.is_button = true;
    return pull(devices, device, signal.part, ramp(value, TRIGGER_SLACK, FULL_TILT)) ? signal : SILENCE;
}

Signal pads_take_event(Devices *devices, const SDL_Event *event)
{
    /* An arrival carries a device index, and every other event an instance id. */
    if (event->type == SDL_JOYDEVICEADDED) return notice_unknown(event->jdevice.which);
    if (event->type == SDL_CONTROLLERDEVICEADDED) return add_pad(devices, event->cdevice.which);
    Device *device = pad_with_id(devices, event->cdevice.which);
    if (!device) return SILENCE;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) return remove_pad(devices, device);
    if (event->type == SDL_CONTROLLERAXISMOTION)
        return take_axis(devices, device, event->caxis.axis, (double)event->caxis.value / SDL_JOYSTICK_AXIS_MAX);
    return take_button(devices, device, event->cbutton.button, event->cbutton.state);
}

Signal devices_repeat(Devices *devices, double seconds)
{
    Device *device = &devices->all[devices_latest(devices, ~0U)];
    device->repeat_in -= seconds;
    if (!device->pad || device->leaning == SIGNAL_NONE || device->repeat_in > 0) return SILENCE;
    device->repeat_in = NEXT_REPEAT;
    Signal signal = signal_from(devices, device, device->leaning);
    signal.repeated = true;
    return signal;
}

/* The dead zone is a circle, so it does not pull a stick toward the axes. */
static void add_stick(Stick *sum, Stick stick, double dead_zone)
{
    const double tilt = hypot(stick.x, stick.y);
    if (tilt <= dead_zone) return;
    sum->x += stick.x / tilt * ramp(tilt, dead_zone, FULL_TILT);
    sum->y += stick.y / tilt * ramp(tilt, dead_zone, FULL_TILT);
}

void pads_read(const Devices *devices, const Device *device, InputState *hands)
{
    const PadPart *parts = device->layout.parts;
    add_stick(&hands->move, device->sticks[device->layout.swaps_sticks], devices->dead_zone);
    add_stick(&hands->look, device->sticks[!device->layout.swaps_sticks], devices->dead_zone);
    hands->triggers += device->pulls[parts[PAD_RIGHT_TRIGGER]] - device->pulls[parts[PAD_LEFT_TRIGGER]];
    hands->shoulders += device->pulls[parts[PAD_RIGHT_SHOULDER]] - device->pulls[parts[PAD_LEFT_SHOULDER]];
}

const char *devices_part_label(const Devices *devices, int device, PadPart part)
{
    SDL_GameController *pad = devices->all[device].pad;
    return bindings_pad_label(pad ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN, part);
}

void devices_rumble(const Devices *devices, int device, double strength, double seconds)
{
    SDL_GameController *pad = devices->all[device].pad;
    const Uint16 level = (Uint16)(strength * devices->rumble * UINT16_MAX);
    if (pad && level > 0) SDL_GameControllerRumble(pad, level, level, (Uint32)(seconds * 1000));
}
