/* An on-screen keyboard, for typing with a pad or the mouse. */
#pragma once

#include "engine/ui/menu.h"

/* Starts as all zeros. */
typedef struct {
    int column, row;
    int sheet; /* capitals, small letters, or those with accents */
} Keyboard;

typedef enum { PECK_NONE, PECK_MOVED, PECK_TYPED, PECK_DELETED, PECK_DONE } PeckKind;

typedef struct {
    PeckKind kind;
    char typed[5]; /* one character of UTF-8 */
} Peck;

Peck keyboard_navigate(Keyboard *keyboard, Rect area, Nav nav);
void keyboard_draw(DrawList *list, const Keyboard *keyboard, Rect area, Colour accent);
