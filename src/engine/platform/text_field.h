/* The place on a page where the player types. A desktop puts its input method's list of candidates beside it. A browser
 * lays a field of its own over it, since only that brings up an input method or a phone's keyboard. */
#pragma once

#include "engine/platform/window.h"
#include "engine/ui/draw_list.h"

typedef struct {
    Rect rect; /* from 0 to 1 across and down the window */
    const char *text, *hint;
} TextField;

/* Call each frame. Returns whether the browser's field has been edited since, and then gives the whole of its text. */
bool text_field_show(TextField field, Phrase *edited);

void text_field_hide(void);
