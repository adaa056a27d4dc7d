/* Everything that is drawn flat over the match: the HUD or the page on top, and the toast. */
#pragma once

#include "app/ui/page.h"

#define PAGE_ENTRY 0.2 /* seconds that a page takes to slide in */

/* Empties the list, and fits it to a picture of this many pixels. */
void overlay_begin(DrawList *list, Size size, bool large_text);

/* Fits the page to a phone if it is on one, and moves the transitions and the players behind a page on by `seconds`. */
void overlay_animate(Ui *ui, double seconds);

void overlay_draw(const Ui *ui, DrawList *list);
