/* The place of something that is too long for its view. It follows a finger, and glides on after a flick. */
#pragma once

#include "engine/ui/draw_list.h"
#include "engine/ui/nav.h"

/* Starts as all zeros. */
typedef struct {
    double offset, speed; /* in units, and units a second */
    double pulled;        /* since the last update */
    bool held, caught;    /* by a finger; and that came down to stop it, not to choose */
} Scroll;

void scroll_follow(Scroll *scroll, Nav nav);

/* `overflow` is by how much it is too long. */
void scroll_update(Scroll *scroll, double overflow, double seconds);

/* The track is the height of the view. It draws nothing for what fits. */
void scroll_draw_bar(DrawList *list, const Scroll *scroll, Rect track, double overflow, Colour colour);
