#include "platform/devices.h"

#include "base/scalar.h"

#include <string.h>

static const double DEAD_ZONE = 0.24, FULL_TILT = 0.92;
static const double LEAN_BEGINS = 0.6, LEAN_ENDS = 0.4;
static const double FIRST_REPEAT = 0.38, NEXT_REPEAT = 0.11; /* seconds */
static const Signal SILENCE = {.kind = SIGNAL_NONE};

void devices_open(Devices *devices)
{
    *devices = (Devices){0};
    for (int i = 0; i < MAX_DEVICES; i++)
        devices->all[i].leaning = SIGNAL_NONE;
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); /* the bottom button is A on every pad */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void devices_close(Devices *devices)
{
    for (int i = FIRST_PAD; i < MAX_DEVICES; i++)
        if (devices->all[i].pad) SDL_GameControllerClose(devices->all[i].pad);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void lean(Device *device, SignalKind direction)
{
    device->leaning = direction;
    device->repeat_in = FIRST_REPEAT;
}

static void set_control(Devices *devices, Device *device, Control control, bool down)
{
    const bool pressed = down && !device->held[control];
    device->held[control] = down;
    device->tapped[control] |= pressed;
    if (pressed) device->last_used = ++devices->uses;
    if (pressed && control < CONTROL_A) lean(device, (SignalKind)control);
    if (!down && device->leaning == (SignalKind)control) lean(device, SIGNAL_NONE);
}

static Signal take_key(Devices *devices, const SDL_KeyboardEvent *key)
{
    Signal signal = {SIGNAL_NONE, .key = key->keysym.scancode, .shifted = key->keysym.mod & KMOD_SHIFT,
                     .repeated = key->repeat};
    if (key->repeat) return signal;
    devices->keys_held[signal.key] = key->state;
    devices->keys_tapped[signal.key] |= key->state;
    for (int set = 0; set < KEY_SETS; set++)
        for (Control control = 0; control < CONTROL_COUNT; control++)
            if (bindings_key(set, control) == key->keysym.scancode)
                set_control(devices, &devices->all[set], control, key->state);
    signal.kind = bindings_key_signal(signal.key);
    return key->state ? signal : SILENCE;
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
    device->pad = SDL_GameControllerOpen(index);
    return device->pad ? (Signal){SIGNAL_PAD_ADDED, .device = (int)(device - devices->all)} : SILENCE;
}

static Signal remove_pad(Devices *devices, SDL_JoystickID id)
{
    Device *device = pad_with_id(devices, id);
    if (!device) return SILENCE;
    SDL_GameControllerClose(device->pad);
    *device = (Device){.leaning = SIGNAL_NONE, .last_used = device->last_used};
    return (Signal){SIGNAL_PAD_LOST, .device = (int)(device - devices->all)};
}

static Signal take_pad_button(Devices *devices, const SDL_ControllerButtonEvent *button)
{
    Device *device = pad_with_id(devices, button->which);
    if (!device) return SILENCE;
    const Control control = bindings_pad_control(button->button);
    if (control != CONTROL_COUNT) set_control(devices, device, control, button->state);
    return button->state ? (Signal){bindings_pad_signal(button->button), .from_pad = true, .button = button->button}
                         : SILENCE;
}

static Signal follow_stick(Devices *devices, Device *device)
{
    const Tilt stick = device->sticks[0];
    const double tilt = hypot(stick.x, stick.y);
    const bool by_stick = device->leaning != SIGNAL_NONE && !device->held[device->leaning];
    if (by_stick && tilt < LEAN_ENDS) lean(device, SIGNAL_NONE);
    if (tilt < LEAN_BEGINS) return SILENCE;

    device->last_used = ++devices->uses;
    const SignalKind direction = fabs(stick.x) > fabs(stick.y) ? (stick.x < 0 ? SIGNAL_LEFT : SIGNAL_RIGHT)
                                                               : (stick.y < 0 ? SIGNAL_DOWN : SIGNAL_UP);
    if (direction == device->leaning) return SILENCE;
    lean(device, direction);
    return (Signal){.kind = direction};
}

static Signal take_pad_axis(Devices *devices, const SDL_ControllerAxisEvent *axis)
{
    Device *device = pad_with_id(devices, axis->which);
    if (!device) return SILENCE;
    const double value = (double)axis->value / SDL_JOYSTICK_AXIS_MAX;
    switch (axis->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX: device->sticks[0].x = value; return follow_stick(devices, device);
    case SDL_CONTROLLER_AXIS_LEFTY: device->sticks[0].y = -value; return follow_stick(devices, device);
    case SDL_CONTROLLER_AXIS_RIGHTX: device->sticks[1].x = value; break;
    case SDL_CONTROLLER_AXIS_RIGHTY: device->sticks[1].y = -value; break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: set_control(devices, device, CONTROL_D, value > 0.5); break;
    default: break;
    }
    return SILENCE;
}

static Signal point(Devices *devices, SignalKind kind, Uint32 window, int x, int y)
{
    int width = 1, height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(window), &width, &height);
    devices->pointer = (Pointer){(double)x / width, (double)y / height, devices->pointer.held || kind == SIGNAL_CLICK,
                                 ++devices->uses};
    return (Signal){.kind = kind};
}

Signal devices_take_event(Devices *devices, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return take_key(devices, &event->key);
    case SDL_TEXTINPUT: return (Signal){SIGNAL_NONE, .typed = event->text.text[0]};
    case SDL_CONTROLLERDEVICEADDED: return add_pad(devices, event->cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED: return remove_pad(devices, event->cdevice.which);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return take_pad_button(devices, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION: return take_pad_axis(devices, &event->caxis);
    case SDL_MOUSEMOTION:
        if (event->motion.state & (SDL_BUTTON_MMASK | SDL_BUTTON_RMASK))
            return (Signal){SIGNAL_DRAG, .x = event->motion.xrel, .y = event->motion.yrel};
        return point(devices, SIGNAL_POINT, event->motion.windowID, event->motion.x, event->motion.y);
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button != SDL_BUTTON_LEFT && event->button.button != SDL_BUTTON_RIGHT) return SILENCE;
        return point(devices, event->button.button == SDL_BUTTON_LEFT ? SIGNAL_CLICK : SIGNAL_RIGHT_CLICK,
                     event->button.windowID, event->button.x, event->button.y);
    case SDL_MOUSEBUTTONUP: devices->pointer.held = false; return SILENCE;
    case SDL_WINDOWEVENT:
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? (Signal){.kind = SIGNAL_FOCUS_LOST} : SILENCE;
    case SDL_QUIT: return (Signal){.kind = SIGNAL_QUIT};
    default: return SILENCE;
    }
}

Signal devices_repeat(Devices *devices, double seconds)
{
    Device *device = &devices->all[devices_latest(devices, ~0U)];
    device->repeat_in -= seconds;
    if (device->repeat_in > 0) return SILENCE;
    device->repeat_in = NEXT_REPEAT;
    return (Signal){.kind = device->leaning};
}

static void add_stick(Tilt *sum, Tilt stick)
{
    const double tilt = hypot(stick.x, stick.y);
    if (tilt <= DEAD_ZONE) return;
    sum->x += stick.x / tilt * ramp(tilt, DEAD_ZONE, FULL_TILT);
    sum->y += stick.y / tilt * ramp(tilt, DEAD_ZONE, FULL_TILT);
}

static double pull_of(SDL_GameController *pad, SDL_GameControllerAxis trigger)
{
    return ramp((double)SDL_GameControllerGetAxis(pad, trigger) / SDL_JOYSTICK_AXIS_MAX, DEAD_ZONE / 2, FULL_TILT);
}

static int is_down(const Device *device, Control control)
{
    return device->held[control] || device->tapped[control];
}

Hands devices_read(const Devices *devices, DeviceSet set)
{
    Hands hands = {.buttons = 0};
    for (int i = 0; i < MAX_DEVICES; i++) {
        const Device *device = &devices->all[i];
        if (!(set >> i & 1)) continue;
        hands.move.x += is_down(device, CONTROL_RIGHT) - is_down(device, CONTROL_LEFT);
        hands.move.y += is_down(device, CONTROL_UP) - is_down(device, CONTROL_DOWN);
        add_stick(&hands.move, device->sticks[0]);
        add_stick(&hands.look, device->sticks[1]);
        if (device->pad) {
            hands.triggers += pull_of(device->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) -
                              pull_of(device->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT);
            hands.shoulders += SDL_GameControllerGetButton(device->pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) -
                               SDL_GameControllerGetButton(device->pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
        }
        for (Control control = CONTROL_A; control < CONTROL_COUNT; control++)
            hands.buttons |= (uint8_t)(is_down(device, control) << (control - CONTROL_A));
    }
    return hands;
}

bool devices_key_is_down(const Devices *devices, SDL_Scancode key)
{
    return key != SDL_SCANCODE_UNKNOWN && (devices->keys_held[key] || devices->keys_tapped[key]);
}

void devices_want_text(bool wanted)
{
    if (wanted && !SDL_IsTextInputActive()) SDL_StartTextInput();
    if (!wanted && SDL_IsTextInputActive()) SDL_StopTextInput();
}

void devices_forget_taps(Devices *devices)
{
    memset(devices->keys_tapped, 0, sizeof devices->keys_tapped);
    for (int i = 0; i < MAX_DEVICES; i++)
        memset(devices->all[i].tapped, 0, sizeof devices->all[i].tapped);
}

void devices_forget_buttons(Devices *devices)
{
    devices_forget_taps(devices);
    for (int i = 0; i < MAX_DEVICES; i++) {
        lean(&devices->all[i], SIGNAL_NONE);
        for (Control control = CONTROL_A; control < CONTROL_COUNT; control++)
            devices->all[i].held[control] = false;
    }
}

int devices_latest(const Devices *devices, DeviceSet set)
{
    int latest = -1;
    for (int i = 0; i < MAX_DEVICES; i++)
        if ((set >> i & 1) && (latest < 0 || devices->all[i].last_used > devices->all[latest].last_used)) latest = i;
    return latest;
}

bool devices_prefer_pointer(const Devices *devices, DeviceSet set)
{
    return set && devices->pointer.last_used > devices->all[devices_latest(devices, set)].last_used;
}

const char *devices_label(const Devices *devices, int device, Control control)
{
    if (device < FIRST_PAD) return bindings_key_label(bindings_key(device, control));
    if (control < CONTROL_A) return "Stick";
    SDL_GameController *pad = devices->all[device].pad;
    return bindings_pad_label(pad ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN, control);
}

void devices_rumble(const Devices *devices, int device, double strength, double seconds)
{
    SDL_GameController *pad = devices->all[device].pad;
    const Uint16 level = (Uint16)(strength * UINT16_MAX);
    if (pad) SDL_GameControllerRumble(pad, level, level, (Uint32)(seconds * 1000));
}
