/* A message that appears for a moment over everything else. Starts as all zeros. */
#pragma once

#include "engine/ui/draw_list.h"

typedef struct {
    Phrase phrase;
    double seconds_left;
    bool until_pad_press; /* it asks for one, which ends it */
} Toast;

/* It stays for long enough to be read. */
PRINTF_LIKE(2) void toast_show(Toast *toast, const char *format, ...);

void toast_update(Toast *toast, double seconds);

/* `y` is its top. */
void toast_draw(DrawList *list, const Toast *toast, double y);
