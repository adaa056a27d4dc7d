#include "engine/platform/pads.h"
#include "engine/platform/touch.h"

#include <stdlib.h>
#include <string.h>

static const double POINTER_LINGERS = 2.5; /* seconds */

_Static_assert((int)KEY_COUNT == (int)SDL_NUM_SCANCODES && (int)KEYPAD_0 == (int)SDL_SCANCODE_KP_0,
               "a Key is a scancode");

Devices devices_create(void)
{
    Devices devices = {.uses = 0};
    for (int set = 0; set < KEY_SETS; set++)
        devices.all[set] = (Device){.kind = DEVICE_KEYS, .number = set, .connected = true};
    for (int pad = 0; pad < MAX_PADS; pad++)
        devices.all[KEY_SETS + pad] = (Device){.kind = DEVICE_PAD, .number = pad};
    devices.all[TOUCH_SCREEN] = (Device){.kind = DEVICE_TOUCH, .connected = touch_is_main_pointer()};
    if (devices.all[TOUCH_SCREEN].connected) devices_mark_used(&devices, TOUCH_SCREEN);
    return devices;
}

SignalKind key_signal(Key key)
{
    switch (key) {
    case KEY_UP: return SIGNAL_UP;
    case KEY_LEFT: return SIGNAL_LEFT;
    case KEY_DOWN: return SIGNAL_DOWN;
    case KEY_RIGHT: return SIGNAL_RIGHT;
    case KEY_ENTER:
    case KEYPAD_ENTER: return SIGNAL_ACCEPT;
    case KEY_BACKSPACE: return SIGNAL_BACK;
    case KEY_ESCAPE: return SIGNAL_ESCAPE;
    case KEY_TAB: return SIGNAL_CAMERA;
    case KEY_F1: return SIGNAL_LEGEND;
    case KEY_F2: return SIGNAL_INSET;
    case KEY_F11: return SIGNAL_FULLSCREEN;
    case KEY_F12: return SIGNAL_SCREENSHOT;
    default: return SIGNAL_NONE;
    }
}

bool key_is_reserved(Key key)
{
    return key_signal(key) >= SIGNAL_ESCAPE && key_signal(key) != SIGNAL_NONE;
}

/* The key's position; but one that the layout calls Esc, Enter, Backspace or Tab is that key, wherever it is. */
static Key key_of(SDL_Keysym key)
{
    switch (key.sym) {
    case SDLK_ESCAPE: return KEY_ESCAPE;
    case SDLK_RETURN: return KEY_ENTER;
    case SDLK_BACKSPACE: return KEY_BACKSPACE;
    case SDLK_TAB: return KEY_TAB;
    default: return (Key)key.scancode;
    }
}

/* With Shift, only the top row counts, as on a US keyboard. */
static char character_of(SDL_Keysym key)
{
    static const char PLAIN[] = "1234567890-=", SHIFTED[] = "!@#$%^&*()_+";
    if (key.sym == SDLK_KP_PLUS) return '+';
    if (key.sym <= ' ' || key.sym > '~') return 0;
    if (!(key.mod & KMOD_SHIFT)) return (char)key.sym;
    const char *place = strchr(PLAIN, key.sym);
    return SHIFTED[place ? (size_t)(place - PLAIN) : strlen(SHIFTED)];
}

static Signal take_key(Devices *devices, const SDL_KeyboardEvent *event)
{
    const Key key = key_of(event->keysym);
    if (key == KEY_NONE) return NO_SIGNAL;
    if (!event->repeat) devices->keys_held[key] = event->state;
    if (!event->state) return NO_SIGNAL;
    devices->keys_tapped[key] |= !event->repeat;

    Signal signal = signal_of(key_signal(key), NO_DEVICE);
    signal.key = key;
    signal.character = character_of(event->keysym);
    signal.shifted = event->keysym.mod & KMOD_SHIFT;
    signal.repeated = event->repeat;
    signal.pastes = (event->keysym.mod & (KMOD_CTRL | KMOD_GUI)) && (key == KEY_V || event->keysym.sym == SDLK_v);
    for (int set = 0; set < KEY_SETS; set++)
        for (DefaultAction action = 0; action < INPUT_COUNT; action++) {
            if (devices->all[set].keys[action] != key) continue;
            if (!event->repeat) devices_mark_used(devices, set);
            if (signal.kind == SIGNAL_NONE && action <= INPUT_B) signal.kind = (SignalKind)action;
            signal.device = set;
            signal.is_button = action >= INPUT_A && !event->repeat;
        }
    if (event->repeat && signal.kind > SIGNAL_RIGHT) signal.kind = SIGNAL_NONE;
    return signal;
}

static Signal take_text(SignalKind kind, const char *text)
{
    Signal signal = signal_of(kind, NO_DEVICE);
    SDL_utf8strlcpy(signal.text, text, sizeof signal.text);
    return signal;
}

static Signal take_dropped_file(Devices *devices, char *path)
{
    devices->dropped_file = path_format("%s", path);
    SDL_free(path);
    return signal_of(SIGNAL_FILE_DROPPED, NO_DEVICE);
}

static Signal point(Devices *devices, SignalKind kind, Uint32 window, int x, int y)
{
    int width = 1, height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(window), &width, &height);
    devices->pointer = (Pointer){
        .x = (double)x / width,
        .y = (double)y / height,
        .held = devices->pointer.held || kind == SIGNAL_CLICK,
        .tapped = devices->pointer.tapped || kind == SIGNAL_CLICK,
        .last_used = ++devices->uses,
        .shown_for = POINTER_LINGERS,
    };
    devices->all[TOUCH_SCREEN].last_used = 0;
    return signal_of(kind, NO_DEVICE);
}

/* The releases will go to another window. */
static Signal lose_focus(Devices *devices)
{
    devices_forget_buttons(devices);
    memset(devices->keys_held, 0, sizeof devices->keys_held);
    memset(devices->touch.fingers, 0, sizeof devices->touch.fingers);
    for (Device *device = devices->all; device < devices->all + MAX_DEVICES; device++) {
        memset(device->held, 0, sizeof device->held);
        memset(device->pulls, 0, sizeof device->pulls);
        memset(device->sticks, 0, sizeof device->sticks);
    }
    return signal_of(SIGNAL_FOCUS_LOST, NO_DEVICE);
}

static Signal take_event(Devices *devices, const SDL_Event *event)
{
    if (touch_is_echo(event)) return NO_SIGNAL;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return take_key(devices, &event->key);
    case SDL_TEXTINPUT: return take_text(SIGNAL_NONE, event->text.text);
    case SDL_TEXTEDITING: return take_text(SIGNAL_COMPOSING, event->edit.text);
    case SDL_DROPFILE: return take_dropped_file(devices, event->drop.file);
    case SDL_DROPTEXT: SDL_free(event->drop.file); return NO_SIGNAL;
    case SDL_JOYDEVICEADDED:
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION: return pads_take_event(devices, event);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return touch_take_event(devices, &event->tfinger);
    case SDL_MOUSEMOTION:
        if (event->motion.state & (SDL_BUTTON_MMASK | SDL_BUTTON_RMASK))
            return (Signal){.kind = SIGNAL_DRAG,
                            .device = NO_DEVICE,
                            .x = event->motion.xrel,
                            .y = event->motion.yrel,
                            .part = PAD_PARTS};
        return point(devices, SIGNAL_POINT, event->motion.windowID, event->motion.x, event->motion.y);
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button != SDL_BUTTON_LEFT && event->button.button != SDL_BUTTON_RIGHT) return NO_SIGNAL;
        return point(devices, event->button.button == SDL_BUTTON_LEFT ? SIGNAL_CLICK : SIGNAL_RIGHT_CLICK,
                     event->button.windowID, event->button.x, event->button.y);
    case SDL_MOUSEBUTTONUP: devices->pointer.held = false; return NO_SIGNAL;
    case SDL_MOUSEWHEEL:
        return signal_of(event->wheel.y == 0 ? SIGNAL_NONE : event->wheel.y > 0 ? SIGNAL_UP : SIGNAL_DOWN, NO_DEVICE);
    case SDL_WINDOWEVENT:
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? lose_focus(devices)
                                                                 : signal_of(SIGNAL_WINDOW_CHANGED, NO_DEVICE);
    case SDL_QUIT: return signal_of(SIGNAL_QUIT, NO_DEVICE);
    default: return NO_SIGNAL;
    }
}

bool devices_poll(Devices *devices, Signal *signal)
{
    SDL_Event event;
    if (!SDL_PollEvent(&event)) return false;
    *signal = take_event(devices, &event);
    return true;
}

Signal devices_update(Devices *devices, double seconds)
{
    devices->pointer.shown_for -= seconds;
    for (int finger = 0; finger < MAX_FINGERS; finger++)
        devices->touch.fingers[finger].seconds += seconds;
    SDL_ShowCursor(devices_show_pointer(devices));
    return pads_repeat(devices, seconds);
}

DeviceSet devices_of_kind(const Devices *devices, DeviceKind kind)
{
    DeviceSet set = 0;
    for (int device = 0; device < MAX_DEVICES; device++)
        if (devices->all[device].kind == kind) set |= 1U << device;
    return set;
}

void devices_mark_used(Devices *devices, int device)
{
    devices->all[device].last_used = ++devices->uses;
}

bool devices_was_tapped(const Devices *devices, DeviceSet set, DefaultAction action)
{
    for (int i = 0; i < MAX_DEVICES; i++) {
        const Device *device = &devices->all[i];
        const bool tapped = device->kind == DEVICE_KEYS  ? devices->keys_tapped[device->keys[action]]
                            : device->kind == DEVICE_PAD ? device->tapped[action]
                                                         : devices->touch.tapped[action];
        if (tapped && (set >> i & 1)) return true;
    }
    return false;
}

bool devices_key_is_down(const Devices *devices, Key key)
{
    return devices->keys_held[key] || devices->keys_tapped[key];
}

void devices_want_text(bool wanted)
{
    if (wanted && !SDL_IsTextInputActive()) SDL_StartTextInput();
    if (!wanted && SDL_IsTextInputActive()) SDL_StopTextInput();
}

char *devices_read_clipboard(void)
{
    char *text = SDL_GetClipboardText(), *copy = strdup(text);
    SDL_free(text);
    if (!copy) abort();
    return copy;
}

void devices_forget_taps(Devices *devices)
{
    devices->pointer.tapped = false;
    memset(devices->keys_tapped, 0, sizeof devices->keys_tapped);
    memset(devices->touch.tapped, 0, sizeof devices->touch.tapped);
    for (int i = 0; i < MAX_DEVICES; i++)
        memset(devices->all[i].tapped, 0, sizeof devices->all[i].tapped);
}

void devices_forget_buttons(Devices *devices)
{
    devices->pointer.held = false;
    devices_forget_taps(devices);
    for (Finger *finger = devices->touch.fingers; finger < devices->touch.fingers + MAX_FINGERS; finger++) {
        if (finger->role == FINGER_PRESSES) finger->role = FINGER_IGNORED;
        if (finger->role == FINGER_POINTS) finger->role = FINGER_SLIDES; /* it taps nothing, but may become a stick */
    }
    for (Device *device = devices->all; device < devices->all + MAX_DEVICES; device++) {
        device->direction = SIGNAL_NONE;
        for (DefaultAction action = INPUT_A; action < INPUT_COUNT; action++)
            device->held[action] = devices->keys_held[device->keys[action]] = false;
    }
}

int devices_latest(const Devices *devices, DeviceSet set)
{
    int latest = NO_DEVICE;
    for (int i = 0; i < MAX_DEVICES; i++)
        if ((set >> i & 1) && (latest < 0 || devices->all[i].last_used > devices->all[latest].last_used)) latest = i;
    return latest;
}
