/* The keyboard, the pads and the mouse. It turns the system's events into the state of each device, which games read
 * through action maps, and into signals, for the menus. The keyboard counts as four devices: one for each set of keys.
 */
#pragma once

#include "engine/base/error.h"
#include "engine/input/action_map.h"
#include "engine/platform/files.h"

typedef enum { DEVICE_KEYS, DEVICE_PAD } DeviceKind;

/* A player's set of keys is the device of their own number. */
enum { NO_DEVICE = -1, KEY_SETS = MAX_SEATS, MAX_PADS = 8, MAX_DEVICES = KEY_SETS + MAX_PADS };

/* One bit for each device. */
typedef unsigned DeviceSet;

#define ALL_DEVICES (~0U)

/* A pad's buttons and triggers, in the order of the controls that they have by default. */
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

/* Something asked of the program, as opposed to of a player in the game. The first six match the DefaultActions. */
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
    SIGNAL_WINDOW_CHANGED,
    SIGNAL_FILE_DROPPED,
    SIGNAL_COMPOSING, /* an input method has changed the text that it has not yet entered */
    SIGNAL_QUIT,
    SIGNAL_NONE,
} SignalKind;

/* x is to the right and y up the screen, each from -1 to 1. */
typedef struct {
    double x, y;
} Stick;

/* The same for any two pads of one model. */
typedef struct {
    uint8_t bytes[16];
} PadModel;

typedef struct {
    DeviceKind kind;
    int number;         /* among those of its kind, from 0 */
    bool connected;     /* a pad keeps its place for as long as it is */
    unsigned last_used; /* higher is more recent */

    /* Its bindings, which the owner of the Devices sets. A pad's apply in a match; the menus always take the bottom
     * button for yes and the right one for back. */
    Key keys[INPUT_COUNT];
    PadPart parts[PAD_BUTTONS];
    bool swaps_sticks;

    /* The rest is for pads. */
    void *controller; /* SDL's, with its type */
    int type;
    PadModel model;
    bool awake; /* a button has been pressed. Until then its sticks count for nothing: it may be a tilt sensor */
    bool held[INPUT_COUNT], tapped[INPUT_COUNT]; /* the second is: pressed since the last tick, even if let go again */
    double pulls[PAD_PARTS];                     /* from 0 to 1 */
    Stick sticks[2];
    SignalKind direction; /* that it is being held in, which repeats in menus */
    double repeat_in;     /* seconds */
} Device;

typedef struct {
    double x, y;       /* from 0 to 1 across and down the window */
    bool held, tapped; /* its left button */
    unsigned last_used;
    double shown_for; /* seconds until it hides, unless it is used again */
} Pointer;

typedef struct {
    double dead_zone, rumble; /* from 0 to 1; its owner sets them */
    Device all[MAX_DEVICES];
    bool keys_held[KEY_COUNT], keys_tapped[KEY_COUNT];
    Pointer pointer;
    Path dropped_file; /* the last */
    unsigned uses;
} Devices;

typedef struct {
    SignalKind kind;
    int device;  /* that it came from or is about, or NO_DEVICE */
    double x, y; /* how far the pointer was dragged, in the window's units */

    /* What was pressed, for those who want more than the kind. These may be set though that is SIGNAL_NONE. */
    bool is_button; /* of a pad, or one of a set's A to D; not a direction */
    Key key;
    char character; /* that the key types. It is not taken from text input, which would bring up an input method */
    bool shifted, repeated, pastes;
    PadPart part;  /* PAD_PARTS for none */
    char text[32]; /* what was typed, or the name of an unknown pad */
} Signal;

/* With no bindings and no pads. */
Devices devices_create(void);

/* Starts to look for pads. `mappings` is the path of a gamecontrollerdb.txt, which need not exist. Pads work even if
 * it cannot be read. */
bool devices_open(const char *mappings, Error *error);
void devices_close(Devices *devices);

/* Takes the next event that is waiting. Returns false if there is none. */
bool devices_poll(Devices *devices, Signal *signal);

/* Call once a frame. Hides an idle pointer, and returns the signal of a pad's direction that is due to repeat. */
Signal devices_update(Devices *devices, double seconds);

/* Those of one kind, connected or not. */
DeviceSet devices_of_kind(const Devices *devices, DeviceKind kind);

static inline bool devices_is_pad(const Devices *devices, int device)
{
    return device != NO_DEVICE && devices->all[device].kind == DEVICE_PAD;
}

/* The member of the set that was used last, or its first if none has been. */
int devices_latest(const Devices *devices, DeviceSet set);

void devices_mark_used(Devices *devices, int device);

/* Whether it is held, or has been since the last tick. */
bool devices_key_is_down(const Devices *devices, Key key);

/* The sum of a control over the pads in the set: from 0 to 1 for each. */
double devices_read_pads(const Devices *devices, DeviceSet set, PadControl control);

/* Whether a default action has been pressed since the last tick. */
bool devices_was_tapped(const Devices *devices, DeviceSet set, DefaultAction action);

/* Call after each tick has read them. */
void devices_forget_taps(Devices *devices);

/* Treats the buttons that are down as up, so that a press meant for a menu does not reach the game. */
void devices_forget_buttons(Devices *devices);

static inline bool devices_show_pointer(const Devices *devices)
{
    return devices->pointer.shown_for > 0 || devices->pointer.held;
}

/* Typed characters are wanted only in a text field, because an input method may then take the letter keys. */
void devices_want_text(bool wanted);

/* The caller frees it. */
char *devices_read_clipboard(void);

void devices_rumble(const Devices *devices, int device, double strength, double seconds);

/* The part that a pad has for a control up to PAD_MORE. */
static inline PadPart pad_part_of(const Device *pad, PadControl control)
{
    return pad->parts[(control == PAD_MORE ? PAD_D : control) - PAD_A];
}

/* What a key means whatever it is bound to. The arrows and Enter always work the menus. */
SignalKind key_signal(Key key);

/* Whether a key pauses, changes the view or the like, and so cannot be bound. */
bool key_is_reserved(Key key);
