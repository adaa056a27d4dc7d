/* The keyboard, the pads and the mouse. It turns SDL's events into the state of each device, for the game, and into
 * signals, for the menus. The keyboard counts as four devices, one for each set of keys. */
#pragma once

#include "platform/bindings.h"

#include <stdbool.h>

enum { MAX_PADS = 4, FIRST_PAD = KEY_SETS, MAX_DEVICES = KEY_SETS + MAX_PADS };

/* One bit for each device. */
typedef unsigned DeviceSet;

#define ALL_PADS ((DeviceSet)((1U << MAX_PADS) - 1) << FIRST_PAD)

/* x is to the right and y up the screen, each from -1 to 1. */
typedef struct {
    double x, y;
} Tilt;

typedef struct {
    SDL_GameController *pad; /* NULL for keys, and for a place with no pad in it */
    bool held[CONTROL_COUNT];
    bool tapped[CONTROL_COUNT]; /* pressed since the last tick, even if let go again */
    Tilt sticks[2];
    SignalKind leaning; /* the way that it is being held, which repeats in menus */
    double repeat_in;   /* seconds */
    unsigned last_used; /* higher is more recent */
} Device;

typedef struct {
    double x, y; /* from 0 to 1 across and down the window */
    bool held;   /* its left button */
    unsigned last_used;
} Pointer;

typedef struct {
    Device all[MAX_DEVICES];
    bool keys_held[SDL_NUM_SCANCODES], keys_tapped[SDL_NUM_SCANCODES];
    Pointer pointer;
    unsigned uses;
} Devices;

typedef struct {
    SignalKind kind;
    int device;  /* the pad that was added or lost */
    double x, y; /* how far the pointer was dragged, in the window's units */

    /* What was pressed, for games with controls of their own. These may be set though the kind is SIGNAL_NONE. */
    SDL_Scancode key;
    bool shifted, repeated, from_pad;
    SDL_GameControllerButton button;
    char typed;
} Signal;

/* What one player's hands are doing. */
typedef struct {
    Tilt move, look;
    double triggers, shoulders; /* the right one less the left */
    uint8_t buttons;            /* A is the lowest bit */
} Hands;

void devices_open(Devices *devices);
void devices_close(Devices *devices);

Signal devices_take_event(Devices *devices, const SDL_Event *event);

/* Returns the signal of a direction that has been held long enough to repeat. Call once a frame. */
Signal devices_repeat(Devices *devices, double seconds);

Hands devices_read(const Devices *devices, DeviceSet set);
bool devices_key_is_down(const Devices *devices, SDL_Scancode key);

/* Typed characters are wanted only where a game asks for them, because they can bring up an input method. */
void devices_want_text(bool wanted);

/* Call after each tick has read them. */
void devices_forget_taps(Devices *devices);

/* Treats the buttons that are down as up, so that a press meant for a menu does not reach the game. */
void devices_forget_buttons(Devices *devices);

/* The member of the set that was used last, or its first if none has been. */
int devices_latest(const Devices *devices, DeviceSet set);

/* Whether the mouse was used more recently than any member of the set. */
bool devices_prefer_pointer(const Devices *devices, DeviceSet set);

/* It lasts until the next call. */
const char *devices_label(const Devices *devices, int device, Control control);

void devices_rumble(const Devices *devices, int device, double strength, double seconds);
