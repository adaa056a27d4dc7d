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
} CommandQueue;

/* The order that a signal stands for in this game, or ORDER_NONE. */
PanelPress command_queue_translate(CommandQueue *command_queue, const Frame *frame, const LocalPlayers *local_players,
                                   Signal signal);

/* An order that does not fit is dropped. */
void command_queue_add(CommandQueue *command_queue, PanelPress order);

/* Repeats a button or follows the slider while the mouse is held on it. Call once a frame. */
void command_queue_follow_mouse(CommandQueue *command_queue, const Devices *devices, double seconds);

/* The oldest order, or ORDER_NONE. */
PanelPress command_queue_take(CommandQueue *command_queue);
