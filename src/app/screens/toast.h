/* A message that appears for a moment over everything else. */
#pragma once

#include "engine/base/parse.h"
#include "engine/ui/draw_list.h"

typedef struct {
    Phrase phrase;
    double seconds_left;
} Toast;

/* It stays for long enough to be read. */
void toast_show(Toast *toast, Phrase phrase);

/* `y` is its top, and `seconds` the time since it was last drawn. */
void toast_draw(DrawList *list, Toast *toast, double y, double seconds);
