/* The keyboard, the pads and the mouse. It turns SDL's events into the state of each device, for the game, and into
 * signals, for the menus. The keyboard counts as four devices, one for each set of keys. */
#pragma once

#include "engine/base/error.h"
#include "engine/platform/bindings.h"

enum { NO_DEVICE = -1, MAX_PADS = 8, FIRST_PAD = KEY_SETS, MAX_DEVICES = KEY_SETS + MAX_PADS };

/* One bit for each device. */
typedef unsigned DeviceSet;

#define ALL_PADS ((DeviceSet)((1U << MAX_PADS) - 1) << FIRST_PAD)

/* x is to the right and y up the screen, each from -1 to 1. */
typedef struct {
    double x, y;
} Stick;

typedef struct {
    bool held[CONTROL_COUNT];
    bool tapped[CONTROL_COUNT]; /* pressed since the last tick, even if let go again */
    unsigned last_used;         /* higher is more recent */

    /* The rest is for pads. A pad keeps its place for as long as it is plugged in. */
    SDL_GameController *pad;
    bool awake; /* a button has been pressed. Until then its sticks count for nothing: it may be a tilt sensor */
    PadLayout layout;
    double pulls[PAD_PARTS]; /* from 0 to 1 */
    Stick sticks[2];
    SignalKind leaning; /* the way that it is being held, which repeats in menus */
    double repeat_in;   /* seconds */
} Device;

typedef struct {
    double x, y; /* from 0 to 1 across and down the window */
    bool held;   /* its left button */
    unsigned last_used;
    double shown_for; /* seconds until it hides, unless it is used again */
    bool tapped;      /* that button was pressed since the last tick */
} Pointer;

/* Starts as all zeros. Its owner sets the keys, the dead zone, the rumble and each pad's layout. */
typedef struct {
    SDL_Scancode keys[KEY_SETS][CONTROL_COUNT];
    double dead_zone, rumble; /* from 0 to 1 */

    Device all[MAX_DEVICES];
    bool keys_held[SDL_NUM_SCANCODES], keys_tapped[SDL_NUM_SCANCODES];
    Pointer pointer;
    unsigned uses;
} Devices;

typedef struct {
    SignalKind kind;
    int device;  /* that it came from or is about, or NO_DEVICE */
    double x, y; /* how far the pointer was dragged, in the window's units */

    /* What was pressed, for those who want more than the kind. These may be set though that is SIGNAL_NONE. */
    bool is_button; /* of a pad, or one of a set's A to D; not a direction */
    SDL_Scancode key;
    SDL_Keycode symbol; /* what the layout prints on that key, without Shift */
    bool shifted, repeated, pastes;
    PadPart part;                            /* PAD_PARTS for none */
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE]; /* what was typed, or the name of an unknown pad */
} Signal;

/* What one player's hands are doing. */
typedef struct {
    Stick move, look;
    double triggers, shoulders; /* the right one less the left */
    uint8_t buttons, taps;      /* those down, and those pressed since the last tick; A is the lowest bit */
} InputState;

/* `mappings` is the path of a gamecontrollerdb.txt, which need not exist. Pads open even if it cannot be read. */
bool devices_open(const char *mappings, Error *error);
void devices_close(Devices *devices);

Signal devices_take_event(Devices *devices, const SDL_Event *event);

/* Returns the signal of a pad's direction that has been held long enough to repeat. Call once a frame. */
Signal devices_repeat(Devices *devices, double seconds);

InputState devices_read(const Devices *devices, DeviceSet set);
bool devices_key_is_down(const Devices *devices, SDL_Scancode key);

/* Typed characters are wanted only in a text field, because an input method may then take the letter keys. */
void devices_want_text(bool wanted);

/* Hides the pointer once it has been left alone for a while. Call once a frame. */
void devices_rest_pointer(Devices *devices, double seconds);

static inline bool devices_show_pointer(const Devices *devices)
{
    return devices->pointer.shown_for > 0 || devices->pointer.held;
}

/* Call after each tick has read them. */
void devices_forget_taps(Devices *devices);

/* Treats the buttons that are down as up, so that a press meant for a menu does not reach the game. */
void devices_forget_buttons(Devices *devices);

/* The member of the set that was used last, or its first if none has been. */
int devices_latest(const Devices *devices, DeviceSet set);

/* Whether the mouse was used more recently than any member of the set. */
bool devices_prefer_pointer(const Devices *devices, DeviceSet set);

/* What is printed on the key or button for a control. It lasts until the next call. */
const char *devices_label(const Devices *devices, int device, Control control);

/* What is printed on a part of this pad. */
const char *devices_part_label(const Devices *devices, int device, PadPart part);

void devices_rumble(const Devices *devices, int device, double strength, double seconds);
