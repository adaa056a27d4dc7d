/* Private to platform/: the part of Devices that follows fingers. */
#pragma once

#include "engine/platform/pads.h"

/* Whether this is a phone or a tablet, which only a browser can say before it is touched. */
bool touch_is_main_pointer(void);

/* Whether it is a mouse event that SDL has made up from a finger's. */
bool touch_is_echo(const SDL_Event *event);

Signal touch_take_event(Devices *devices, const SDL_TouchFingerEvent *event);
