/* The on-screen controls of a match: a stick that appears under the left thumb, in some games another under the right,
 * and the game's buttons. It gives each finger its role, from which app/input reads the actions. */
#pragma once

#include "app/ui/page.h"

/* Call before the HUD is drawn, which then keeps clear. It draws nothing unless a seat is played by touch. */
void touch_controls_draw(const Ui *ui, DrawList *list);

/* For a finger that has come down, or has moved with no role. Returns what that amounts to: the signal of Pause or
 * Camera, SIGNAL_ITEM for a press of an action, or SIGNAL_NONE. */
Signal touch_controls_take(Ui *ui, Signal signal);
