#include "engine/platform/pads.h"

#include <string.h>

static const double POINTER_LINGERS = 2.5; /* seconds */

static Signal signal_of_kind(SignalKind kind)
{
    return (Signal){kind, NO_DEVICE, .part = PAD_PARTS};
}

static Signal take_key(Devices *devices, const SDL_KeyboardEvent *event)
{
    const SDL_Scancode key = bindings_key_meant(event->keysym);
    if (key == SDL_SCANCODE_UNKNOWN) return SILENCE;
    Signal signal = signal_of_kind(bindings_key_signal(key));
    signal.key = key;
    signal.symbol = event->keysym.sym;
    signal.shifted = event->keysym.mod & KMOD_SHIFT;
    signal.repeated = event->repeat;
    signal.pastes =
        (event->keysym.mod & (KMOD_CTRL | KMOD_GUI)) && (key == SDL_SCANCODE_V || event->keysym.sym == SDLK_v);
    for (int set = 0; set < KEY_SETS; set++)
        for (Control control = 0; control < CONTROL_COUNT; control++) {
            if (devices->keys[set][control] != key) continue;
            if (!event->repeat) device_set_control(devices, &devices->all[set], control, event->state);
            if (signal.kind == SIGNAL_NONE && control <= CONTROL_B) signal.kind = (SignalKind)control;
            signal.device = set;
            signal.is_button = control >= CONTROL_A && !event->repeat;
        }
    devices->keys_held[key] = event->state;
    devices->keys_tapped[key] |= event->state && !event->repeat;
    if (event->repeat && signal.kind > SIGNAL_RIGHT) signal.kind = SIGNAL_NONE;
    return event->state ? signal : SILENCE;
}

static Signal take_text(const SDL_TextInputEvent *event)
{
    Signal signal = SILENCE;
    SDL_strlcpy(signal.text, event->text, sizeof signal.text);
    return signal;
}

static Signal point(Devices *devices, SignalKind kind, Uint32 window, int x, int y)
{
    int width = 1, height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(window), &width, &height);
    devices->pointer =
        (Pointer){(double)x / width, (double)y / height, devices->pointer.held || kind == SIGNAL_CLICK,
                  ++devices->uses,   POINTER_LINGERS,    devices->pointer.tapped || kind == SIGNAL_CLICK};
    return signal_of_kind(kind);
}

/* The releases will go to another window. */
static Signal lose_focus(Devices *devices)
{
    devices_forget_buttons(devices);
    memset(devices->keys_held, 0, sizeof devices->keys_held);
    for (Device *device = devices->all; device < devices->all + MAX_DEVICES; device++) {
        memset(device->held, 0, sizeof device->held);
        memset(device->pulls, 0, sizeof device->pulls);
        memset(device->sticks, 0, sizeof device->sticks);
    }
    return signal_of_kind(SIGNAL_FOCUS_LOST);
}

Signal devices_take_event(Devices *devices, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return take_key(devices, &event->key);
    case SDL_TEXTINPUT: return take_text(&event->text);
    case SDL_JOYDEVICEADDED:
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION: return pads_take_event(devices, event);
    case SDL_MOUSEMOTION:
        if (event->motion.state & (SDL_BUTTON_MMASK | SDL_BUTTON_RMASK))
            return (Signal){SIGNAL_DRAG, NO_DEVICE, event->motion.xrel, event->motion.yrel, .part = PAD_PARTS};
        return point(devices, SIGNAL_POINT, event->motion.windowID, event->motion.x, event->motion.y);
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button != SDL_BUTTON_LEFT && event->button.button != SDL_BUTTON_RIGHT) return SILENCE;
        return point(devices, event->button.button == SDL_BUTTON_LEFT ? SIGNAL_CLICK : SIGNAL_RIGHT_CLICK,
                     event->button.windowID, event->button.x, event->button.y);
    case SDL_MOUSEBUTTONUP: devices->pointer.held = false; return SILENCE;
    case SDL_MOUSEWHEEL:
        return signal_of_kind(event->wheel.y == 0 ? SIGNAL_NONE : event->wheel.y > 0 ? SIGNAL_UP : SIGNAL_DOWN);
    case SDL_WINDOWEVENT: return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? lose_focus(devices) : SILENCE;
    case SDL_QUIT: return signal_of_kind(SIGNAL_QUIT);
    default: return SILENCE;
    }
}

static int is_down(const Device *device, Control control)
{
    return device->held[control] || device->tapped[control];
}

InputState devices_read(const Devices *devices, DeviceSet set)
{
    InputState hands = {.buttons = 0};
    for (int i = 0; i < MAX_DEVICES; i++) {
        const Device *device = &devices->all[i];
        if (!(set >> i & 1)) continue;
        hands.move.x += is_down(device, CONTROL_RIGHT) - is_down(device, CONTROL_LEFT);
        hands.move.y += is_down(device, CONTROL_UP) - is_down(device, CONTROL_DOWN);
        if (device->awake) pads_read(devices, device, &hands);
        for (Control control = CONTROL_A; control < CONTROL_COUNT; control++) {
            hands.buttons |= (uint8_t)(is_down(device, control) << (control - CONTROL_A));
            hands.taps |= (uint8_t)(device->tapped[control] << (control - CONTROL_A));
        }
    }
    return hands;
}

bool devices_key_is_down(const Devices *devices, SDL_Scancode key)
{
    return devices->keys_held[key] || devices->keys_tapped[key];
}

void devices_want_text(bool wanted)
{
    if (wanted && !SDL_IsTextInputActive()) SDL_StartTextInput();
    if (!wanted && SDL_IsTextInputActive()) SDL_StopTextInput();
}

void devices_rest_pointer(Devices *devices, double seconds)
{
    devices->pointer.shown_for -= seconds;
    SDL_ShowCursor(devices_show_pointer(devices));
}

void devices_forget_taps(Devices *devices)
{
    devices->pointer.tapped = false;
    memset(devices->keys_tapped, 0, sizeof devices->keys_tapped);
    for (int i = 0; i < MAX_DEVICES; i++)
        memset(devices->all[i].tapped, 0, sizeof devices->all[i].tapped);
}

void devices_forget_buttons(Devices *devices)
{
    devices->pointer.held = false;
    devices_forget_taps(devices);
    for (int i = 0; i < MAX_DEVICES; i++) {
        devices->all[i].leaning = SIGNAL_NONE;
        for (Control control = CONTROL_A; control < CONTROL_COUNT; control++)
            devices->all[i].held[control] = false;
    }
}

int devices_latest(const Devices *devices, DeviceSet set)
{
    int latest = NO_DEVICE;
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
    if (device < FIRST_PAD) return bindings_key_label(devices->keys[device][control]);
    const PadLayout *layout = &devices->all[device].layout;
    if (control < CONTROL_A) return layout->swaps_sticks ? "Right stick" : "Stick";
    return devices_part_label(devices, device, layout->parts[control - CONTROL_A]);
}
