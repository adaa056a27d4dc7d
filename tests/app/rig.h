/* The whole App in this process, drawn off screen and very small, with virtual pads and a clock that the test turns. */
#pragma once

#include "app/app.h"
#include "app/watcher.h"

#define RIG_LOG "events.jsonl"

/* `arguments` are split at spaces. */
App *rig_open(const char *arguments);

/* A cmocka tear-down. */
int rig_close(void **state);

/* Runs frames of a tenth of a second or less. */
void rig_run(double seconds);

SDL_Joystick *rig_plug_pad(void);
void rig_unplug_pad(SDL_Joystick *pad);
void rig_tap(SDL_Joystick *pad, SDL_GameControllerButton button);

/* x is to the right, and y up. */
void rig_tilt(SDL_Joystick *pad, double x, double y);

void rig_key(SDL_Scancode key, bool down);

/* Moves the mouse to a place from 0 to 1 across and down, and clicks a button unless that is 0. */
void rig_point(double x, double y, Uint8 button);
