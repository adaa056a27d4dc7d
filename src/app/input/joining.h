/* Pads that come and go, and presses that take a seat or a pad. */
#pragma once

#include "app/app.h"

/* For SIGNAL_PAD_ADDED, SIGNAL_PAD_LOST and SIGNAL_PAD_UNKNOWN. */
void joining_take_pad(App *app, Signal signal);

/* For any other signal, before a page sees it. Returns whether it was used up in taking a seat. */
bool joining_take_press(App *app, Signal signal);
