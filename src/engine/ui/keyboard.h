/* An on-screen keyboard, for typing with a pad, the mouse or a finger. In a narrow area it has more rows. */
#pragma once

#include "engine/ui/menu.h"

/* Starts as all zeros. */
typedef struct {
    int key;   /* in focus: the letters come first, row by row */
    int sheet; /* capitals, small letters, or those with accents */
} Keyboard;

typedef enum { KEY_RESULT_NONE, KEY_RESULT_MOVED, KEY_RESULT_TYPED, KEY_RESULT_DELETED, KEY_RESULT_DONE } KeyResultKind;

typedef struct {
    KeyResultKind kind;
    char typed[5]; /* one character of UTF-8 */
} KeyResult;

KeyResult keyboard_navigate(Keyboard *keyboard, Rect area, Nav nav);
void keyboard_draw(DrawList *list, const Keyboard *keyboard, Rect area, Colour accent);
