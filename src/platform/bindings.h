/* Which keys and pad buttons do what. Keys are physical positions, so they hold on any layout. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef enum {
    CONTROL_UP,
    CONTROL_LEFT,
    CONTROL_DOWN,
    CONTROL_RIGHT,
    CONTROL_A,
    CONTROL_B,
    CONTROL_C,
    CONTROL_D,
    CONTROL_COUNT
} Control;

/* Something asked of the program, as opposed to of a player in the game. The first five match the Controls. */
typedef enum {
    SIGNAL_UP,
    SIGNAL_LEFT,
    SIGNAL_DOWN,
    SIGNAL_RIGHT,
    SIGNAL_ACCEPT,
    SIGNAL_BACK,   /* in a menu */
    SIGNAL_ESCAPE, /* back in a menu, and pause in a match */
    SIGNAL_START,  /* accept in a menu, and pause in a match */
    SIGNAL_CAMERA,
    SIGNAL_LEGEND,
    SIGNAL_INSET,
    SIGNAL_FULLSCREEN,
    SIGNAL_SCREENSHOT,
    SIGNAL_POINT,
    SIGNAL_CLICK,
    SIGNAL_DRAG,
    SIGNAL_RIGHT_CLICK,
    SIGNAL_PAD_ADDED,
    SIGNAL_PAD_LOST,
    SIGNAL_FOCUS_LOST,
    SIGNAL_QUIT,
    SIGNAL_NONE,
} SignalKind;

enum { KEY_SETS = 4 };

SDL_Scancode bindings_key(int set, Control control);

/* CONTROL_COUNT if the button is none of them. CONTROL_D is the right trigger, which is an axis. */
Control bindings_pad_control(SDL_GameControllerButton button);

/* Whether a key pauses, changes the view or the like, and so cannot be bound. */
bool bindings_key_is_reserved(SDL_Scancode key);

SignalKind bindings_key_signal(SDL_Scancode key);
SignalKind bindings_pad_signal(SDL_GameControllerButton button);

/* What is printed on a key in the layout that is in use. It lasts until the next call. */
const char *bindings_key_label(SDL_Scancode key);

typedef struct {
    char text[40];
} KeyList;

/* The labels of several keys, of which any that are unknown are left out. "Keypad" is said once. */
KeyList bindings_key_list(const SDL_Scancode keys[], int count);

/* For CONTROL_A to CONTROL_D. */
const char *bindings_pad_label(SDL_GameControllerType type, Control control);
