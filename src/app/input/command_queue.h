/* Turns presses and clicks into a game's commands, and holds them until the game takes them, one a tick. */
#pragma once

#include "app/input/party.h"

enum { MAX_WAITING_COMMANDS = 32 };

/* Starts as all zeros. */
typedef struct {
    Command waiting[MAX_WAITING_COMMANDS];
    int first, count;
    Command held;     /* by the mouse */
    double repeat_in; /* seconds */
    int presses[MAX_INPUT_ACTIONS];
} CommandQueue;

/* The command that a signal stands for in the frame's game, which is all zeros if there is none. */
Command command_queue_translate(CommandQueue *queue, const Frame *frame, LocalPlayers players, Signal signal);

/* One that does not fit is dropped. */
void command_queue_add(CommandQueue *queue, Command command);

/* Repeats a button or follows a slider while the mouse is held on it. Call once a frame. */
void command_queue_follow_mouse(CommandQueue *queue, Pointer pointer, double seconds);

/* The oldest, or all zeros. */
Command command_queue_take(CommandQueue *queue);
