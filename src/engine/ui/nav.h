/* What a player asks of a menu, whatever they ask it with. */
#pragma once

typedef enum {
    NAV_NONE,
    NAV_UP,
    NAV_DOWN,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_ACCEPT,
    NAV_BACK,
    NAV_POINT,
    NAV_CLICK,
    NAV_DRAG, /* pointing, with the button held */
} NavKind;

/* A finger's click and drag are a mouse's, but for that it chooses as it lifts. */
typedef enum { GESTURE_NONE, GESTURE_TOUCH, GESTURE_TAP, GESTURE_SCROLL, GESTURE_SLIDE, GESTURE_LIFT } Gesture;

typedef struct {
    NavKind kind;
    double x, y; /* where the pointer is, in the page's units */
    Gesture gesture;
    double pull; /* how far down a scrolling finger has moved */
} Nav;
