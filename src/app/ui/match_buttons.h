/* The buttons that a mouse or a finger has over a match, for as long as the pointer shows. */
#pragma once

#include "engine/platform/devices.h"
#include "engine/ui/draw_list.h"

void match_buttons_draw(DrawList *list, Pointer pointer);

/* The signal of the button under the pointer, or SIGNAL_CLICK if there is none. */
SignalKind match_buttons_click(const DrawList *list, Pointer pointer);
