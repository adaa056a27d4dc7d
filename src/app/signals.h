/* Passes what the players do to the page on top, or to the match if there is none, and follows pads as they come and
 * go. */
#pragma once

#include "app/ui/page.h"

void signals_route(Ui *ui, Signal signal);

/* Turns the orbit camera by the pads' other stick, unless the game has a use for that. Call once a frame. */
void signals_turn_camera(Ui *ui, double seconds);
