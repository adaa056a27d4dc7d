/* Plays the real binary in a real window, with xdotool's keys and clicks. It needs a display of its own. */
#pragma once

#include "app/watcher.h"

/* The game logs to this file. */
#define WINDOW_LOG "events.jsonl"

/* Returns once the game is taking input. */
void window_driver_start(const char *arguments);

/* Asks the game to quit, and checks that it did so cleanly. A cmocka tear-down. */
int window_driver_stop(void **state);

/* Runs a chain of xdotool's commands. */
PRINTF_LIKE(1) void xdotool(const char *format, ...);

/* Waits for this much more game time, however slowly the machine draws. */
Sighting window_driver_wait(double seconds);

/* Waits until the game has taken every key and click sent so far, and has drawn a frame. */
void window_driver_catch_up(void);
