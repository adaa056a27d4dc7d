/* Passes what the player does to the page on top, or to the match if there is none. */
#pragma once

#include "app/app.h"

/* Takes every event that is waiting. `seconds` is the time since the last call. */
void signals_poll(App *app, double seconds);

/* Returns whether the signal was one for the cameras or the legend, which it has acted on. */
bool signals_work_camera(App *app, Signal signal);
