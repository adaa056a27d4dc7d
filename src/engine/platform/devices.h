/* The keyboard, the pads, the touch screen and the mouse. It turns the system's events into the state of each device,
 * which games read through action maps, and into signals, for the menus. The keyboard counts as four devices: one for
 * each set of keys. */
#pragma once

#include "engine/base/error.h"
#include "engine/input/action_map.h"
#include "engine/platform/files.h"

typedef enum { DEVICE_KEYS, DEVICE_PAD, DEVICE_TOUCH } DeviceKind;

/* A player's set of keys is the device of their own number. */
enum { NO_DEVICE = -1, KEY_SETS = MAX_SEATS, MAX_PADS = 8, TOUCH_SCREEN = KEY_SETS + MAX_PADS, MAX_DEVICES };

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
    SIGNAL_CLICK, /* a mouse button has gone down, or a finger has lifted from where it came down */
    SIGNAL_DRAG,
    SIGNAL_RIGHT_CLICK,
    SIGNAL_TOUCH,  /* a finger has come down */
    SIGNAL_SCROLL, /* it has moved, having set out up or down. The pointer stays where it came down */
    SIGNAL_SLIDE,  /* the same for one that set out sideways, which the pointer follows */
    SIGNAL_LIFT,   /* after either of those */
    SIGNAL_ITEM,   /* one of several things on the screen has been clicked */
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
    bool connected;     /* a pad keeps its place for as long as it is; a touch screen is once it is known of */
    unsigned last_used; /* higher is more recent */

    /* Its bindings, which the owner of the Devices sets. A pad's apply in a match; the menus always take the bottom
     * button for yes and the right one for back. */
    Key keys[INPUT_COUNT];
    PadPart parts[PAD_BUTTONS];
    bool swaps_sticks;

    /* The rest is for pads. The touch screen has their sticks too. */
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

/* A finger points when it comes down. The on-screen controls may then give it another role, until it lifts. */
typedef enum {
    FINGER_UP,
    FINGER_POINTS,
    FINGER_SCROLLS,
    FINGER_SLIDES,
    FINGER_IGNORED,
    FINGER_PRESSES,
    FINGER_LEFT_STICK,
    FINGER_RIGHT_STICK,
    FINGER_DRAGS_BAT,
    FINGER_TURNS_CAMERA,
} FingerRole;

typedef struct {
    FingerRole role;
    int64_t id;
    double x, y, from_x, from_y; /* from 0 to 1 across and down the window. A stick's middle is where it came from */
    double seconds;              /* since it came down */
    int action;                  /* that it presses */
    double bat_x, bat_y, gain;   /* where the bat that it drags was, and how many times further than it that moves */
} Finger;

enum { MAX_FINGERS = 10, TOUCH_STICK_REACH = 46 /* to full tilt, in the window's units */ };

typedef struct {
    Finger fingers[MAX_FINGERS];
    bool tapped[MAX_INPUT_ACTIONS]; /* pressed since the last tick, even if let go again */
} Touch;

typedef struct {
    double dead_zone, rumble; /* from 0 to 1; its owner sets them */
    Device all[MAX_DEVICES];
    bool keys_held[KEY_COUNT], keys_tapped[KEY_COUNT];
    Pointer pointer;
    Touch touch;
    Path dropped_file; /* the last */
    unsigned uses;
} Devices;

typedef struct {
    SignalKind kind;
    int device;  /* that it came from or is about, or NO_DEVICE */
    double x, y; /* how far the pointer was dragged, in the window's units */
    int item;    /* which finger; or for SIGNAL_ITEM, which thing */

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

/* Whether the touch screen was the last thing to be used. On a phone it is so from the start. */
static inline bool devices_on_touch(const Devices *devices)
{
    return devices_latest(devices, ALL_DEVICES) == TOUCH_SCREEN;
}

/* The finger that has this role, or NULL. */
const Finger *devices_finger(const Devices *devices, FingerRole role);

/* Whether it is held, or has been since the last tick. */
bool devices_key_is_down(const Devices *devices, Key key);

/* The sum of a control over the pads and on-screen sticks in the set: from 0 to 1 for each. */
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
