/* What a page offers besides its rows, in the terms of the device in use: prompts for keys or a pad, or buttons for a
 * finger. Any text that they are given is already translated. */
#pragma once

#include "app/ui/page.h"
#include "engine/ui/prompt.h"

/* For the device that was used last. It is empty for the touch screen. */
const char *page_key_for(const Ui *ui, SignalKind kind);

/* Whether the page has buttons for a finger, the back button among them, in place of prompts for keys. */
bool page_has_buttons(const Ui *ui);

/* A prompt for a key or, if the page has them, a button. A click or a tap on it gives the page its signal. */
typedef struct {
    SignalKind signal; /* SIGNAL_NONE for a hint, which is never a button */
    const char *label;
    const char *key; /* optional, in place of the signal's own */
} PageButton;

enum { MAX_PAGE_BUTTONS = 8 };

/* The height that they take in this width. Prompts have one line, and buttons as many as they need. */
double page_buttons_height(const Ui *ui, double width, const PageButton buttons[], int count);
void page_draw_buttons(const Ui *ui, DrawList *list, Rect room, const PageButton buttons[], int count);

/* The same, on a bar along the bottom. The first gives the top of that. */
double page_bar_top(const Ui *ui, const PageButton buttons[], int count);
void page_draw_bar(const Ui *ui, DrawList *list, const PageButton buttons[], int count);

void page_draw_back_button(DrawList *list);
