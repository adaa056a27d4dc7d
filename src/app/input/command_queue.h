/* The keys, buttons and clicks that give orders in `classic` and `practice`. Orders wait here, and go to the game one a
 * tick. */
#pragma once

#include "app/input/seating.h"
#include "sports/shootout/view/panel.h"

enum { MAX_WAITING_ORDERS = 32 };

/* Starts as all zeros. */
typedef struct {
    PanelPress waiting[MAX_WAITING_ORDERS];
    int first, count;
    PanelPress held;  /* on the panel, by the mouse */
    double repeat_in; /* seconds */
    int demonstrations;
} Desk;

/* The order that a signal stands for in this game, or ORDER_NONE. */
PanelPress desk_translate(Desk *desk, const Frame *frame, const Couch *couch, Signal signal);

/* An order that does not fit is dropped. */
void desk_add(Desk *desk, PanelPress order);

/* Repeats a button or follows the slider while the mouse is held on it. Call once a frame. */
void desk_follow_mouse(Desk *desk, const Devices *devices, double seconds);

/* The oldest order, or ORDER_NONE. */
PanelPress desk_take(Desk *desk);
