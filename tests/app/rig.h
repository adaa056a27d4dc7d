/* The whole App in this process, drawn off screen and very small, with virtual pads and a clock that the test turns. */
#pragma once

#include "app/app.h"
#include "app/screens/screens.h"
#include "app/watcher.h"

#include <SDL.h>

#define RIG_LOG "events.jsonl"

/* `arguments` are split at spaces. */
App *rig_open(const char *arguments);

/* Closes the App and opens another, which finds what that one saved. */
App *rig_reopen(const char *arguments);

/* A cmocka tear-down. */
int rig_close(void **state);

/* Runs frames of a tenth of a second or less. */
void rig_run(double seconds);

/* Lays out the picture at this size, `seconds` after the last, on the pages of the flow's present state. */
RenderFrame rig_compose(Size size, double seconds);

/* The setting that has this key. */
SettingId rig_setting(const char *key);

/* Plays the match out headless, with the computer at the humans' controls, until its result can be answered. */
void rig_finish_match(void);

/* Every pad is of the same model. Plugging and unplugging also run a frame. */
SDL_Joystick *rig_attach_pad(void);
void rig_detach_pad(SDL_Joystick *pad);
SDL_Joystick *rig_plug_pad(void);
void rig_unplug_pad(SDL_Joystick *pad);
void rig_tap(SDL_Joystick *pad, SDL_GameControllerButton button);

/* Taps a button for each letter: A, B, X, S for Start, and ^ v < > for the d-pad. */
void rig_script(SDL_Joystick *pad, const char *letters);

/* Moves down to the row with this label, and chooses it. With no pad, it uses the arrow keys and Enter. */
void rig_choose(SDL_Joystick *pad, const char *label);

/* Runs the match until its countdown or serve is over. */
void rig_wait_for_play(void);

/* Clicks the middle of the last text in the picture that reads so. */
void rig_click_text(const char *text);

/* The last text in the picture that reads so, or NULL. */
const Draw *rig_find_text(const char *text);

/* The strength that a pad was last asked for. */
int rig_rumble(void);

/* x is to the right, and y up. */
void rig_tilt(SDL_Joystick *pad, double x, double y);

void rig_key(SDL_Scancode key, bool down);
void rig_tap_key(SDL_Scancode key);
void rig_type(const char *text);
void rig_window_event(SDL_WindowEventID event);

/* Moves the mouse to a place from 0 to 1 across and down, and clicks a button unless that is 0. */
void rig_point(double x, double y, Uint8 button);

/* Sends SDL_FINGERDOWN, SDL_FINGERMOTION or SDL_FINGERUP at a place on the page, with the mouse event that SDL makes up
 * from it. No frame runs. */
void rig_finger(Uint32 type, int finger, double x, double y);

/* Taps a place on the page, or the middle of the last text in the picture that reads so, within one frame. */
void rig_touch(double x, double y);
void rig_touch_text(const char *text);

/* Drags a finger from a place on the page, rests it, and lifts it. */
void rig_swipe(double x, double y, double across, double down);
