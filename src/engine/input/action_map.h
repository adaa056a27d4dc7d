/* An action map lists what a player can do in a game, with the default key and the pad control for each. Games read
 * actions, never devices. Each action that has a name is a setting, so its key can be rebound. */
#pragma once

#include "engine/input/keys.h"
#include "engine/match/ids.h"

/* What a pad offers to an action map. A player may move those up to PAD_LOOK_CLICK to other buttons. */
typedef enum {
    PAD_NONE,
    PAD_A,
    PAD_B,
    PAD_C,
    PAD_D,
    PAD_LESS, /* analogue */
    PAD_EXTRA,
    PAD_ZOOM_OUT,
    PAD_ZOOM_IN,
    PAD_MOVE_CLICK,
    PAD_LOOK_CLICK,
    PAD_MORE, /* PAD_D's button or trigger, read as analogue */
    PAD_MOVE_UP,
    PAD_MOVE_LEFT,
    PAD_MOVE_DOWN,
    PAD_MOVE_RIGHT,
    PAD_LOOK_UP,
    PAD_LOOK_LEFT,
    PAD_LOOK_DOWN,
    PAD_LOOK_RIGHT,
    PAD_CAMERA, /* the button that otherwise changes the camera, and Tab too */
} PadControl;

enum { PAD_BUTTONS = PAD_LOOK_CLICK - PAD_A + 1 };

typedef struct {
    const char *name, *label; /* of its setting; NULL if no key does it */
    Key keys[MAX_SEATS];      /* the default for each player, or the first for everyone */
    PadControl pad;
    Key spare_keys[MAX_SEATS]; /* they do it too, until one of the map's spare keys is bound to something */
    char character;            /* typing this does it too */
} InputAction;

/* A line of the legend. */
typedef struct {
    const char *label;
    int count, actions[4]; /* with none, it stands for Shift */
    bool is_range;         /* from the first to the second */
} LegendLine;

/* An on-screen button. A map's first four are round, under the right thumb, and the rest are in a row. */
typedef struct {
    const char *label;
    int action;
    const char *sign; /* optional: drawn over the label */
} TouchButton;

/* After a map's own actions: whether a finger is dragging the seat's bat, and where to, from 0 to 1 across and down. */
enum { INPUT_DRAGS = 45, INPUT_DRAG_X, INPUT_DRAG_Y, MAX_INPUT_ACTIONS };

typedef struct {
    const char *group; /* of its settings; a player's number is added if it is `per_player` */
    const char *title; /* of their page */
    const InputAction *actions;
    int count;
    bool per_player;
    const char *swap_notice; /* then: a key was taken from the action %s of player %d */
    bool digits_on_keypad;   /* a digit on the top row answers to the keypad too */

    /* Each ends in a line with no label. DEFAULT_ACTIONS has none, because each game's HUD names those. */
    const LegendLine *key_legend, *pad_legend;
    const TouchButton *touch_buttons; /* the touch screen's sticks are those of the pad's legend */
} ActionMap;

/* Four directions and four buttons, which most games use and which also work the menus. */
typedef enum {
    INPUT_UP,
    INPUT_LEFT,
    INPUT_DOWN,
    INPUT_RIGHT,
    INPUT_A,
    INPUT_B,
    INPUT_C,
    INPUT_D,
    INPUT_COUNT
} DefaultAction;

/* src/sports/ defines these, because their labels say what each button does across the sports. */
extern const ActionMap DEFAULT_ACTIONS;

typedef struct {
    const char *name, *label, *about;
} PadButtonText;

extern const PadButtonText PAD_BUTTON_TEXTS[PAD_BUTTONS];
extern const char ASSIST_TEXT[];
