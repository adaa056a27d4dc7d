/* Text that is wrapped into lines. */
#pragma once

#include "engine/ui/draw_list.h"

/* Both wrap at the style's `max_width`, between words where they can. */
Rect paragraph_measure(TextStyle style, const char *text);

/* `y` is the top. Returns the height. */
double paragraph_draw(DrawList *list, double x, double y, TextStyle style, const char *text);
