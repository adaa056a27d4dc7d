/* Pause and Camera, over a match. Each is a target, which gives the signal of its key. */
#pragma once

#include "engine/platform/devices.h"
#include "engine/ui/draw_list.h"

void match_buttons_draw_for_mouse(DrawList *list, Pointer pointer);
void match_buttons_draw_for_finger(DrawList *list);
