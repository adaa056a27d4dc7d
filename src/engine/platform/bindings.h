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

/* A pad's buttons and triggers. The same names stand for the jobs that they usually have, of which the first four are
 * CONTROL_A to CONTROL_D. */
typedef enum {
    PAD_BOTTOM,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_RIGHT_TRIGGER,
    PAD_LEFT_TRIGGER,
    PAD_TOP,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_PARTS
} PadPart;

/* Applies in a match. The menus always take the bottom button for yes and the right one for back. */
typedef struct {
    PadPart parts[PAD_PARTS]; /* that does each job */
    bool swaps_sticks;
} PadLayout;

/* Something asked of the program, as opposed to of a player in the game. The first five match the Controls. */
typedef enum {
    SIGNAL_UP,
    SIGNAL_LEFT,
    SIGNAL_DOWN,
    SIGNAL_RIGHT,
    SIGNAL_ACCEPT,
    SIGNAL_JOIN,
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
    SIGNAL_PAD_UNKNOWN,
    SIGNAL_FOCUS_LOST,
    SIGNAL_QUIT,
    SIGNAL_NONE,
} SignalKind;

enum { KEY_SETS = 4 };

/* The key's position; but one that the layout calls Esc, Enter, Backspace or Tab is that key, wherever it is. */
SDL_Scancode bindings_key_meant(SDL_Keysym key);

/* What a key means whatever it is bound to. The arrows and Enter always work the menus. */
SignalKind bindings_key_signal(SDL_Scancode key);

/* Whether a key pauses, changes the view or the like, and so cannot be bound. */
bool bindings_key_is_reserved(SDL_Scancode key);

SignalKind bindings_pad_signal(SDL_GameControllerButton button);

/* PAD_PARTS for the d-pad, Start and the like. */
PadPart bindings_pad_part(SDL_GameControllerButton button);

/* What is printed on a key in the layout that is in use. It lasts until the next call. */
const char *bindings_key_label(SDL_Scancode key);

typedef struct {
    char text[64];
} KeyList;

/* The labels of several keys, of which any that are unknown are left out. "Keypad" is said once. */
KeyList bindings_key_list(const SDL_Scancode keys[], int count);

const char *bindings_pad_label(SDL_GameControllerType type, PadPart part);
