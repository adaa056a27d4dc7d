/* Everything that is drawn flat over the match: the HUD or the page on top, and the toast. */
#pragma once

#include "app/app.h"

#define PAGE_ENTRY 0.2 /* seconds that a page takes to slide in */

/* Fills the app's overlay, and moves its transitions on by `seconds`. */
void overlay_draw(App *app, Size size, double seconds);
