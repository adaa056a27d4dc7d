/* Where the parts of a page go. A desktop's has its rows on the left, and cards beside them. A phone's is compact: the
 * back button and the heading are along the top, every row is a finger high, and the cards are in a stack that scrolls,
 * beside the rows or, if the phone is upright, above them. */
#pragma once

#include "engine/ui/menu.h"

#define PAGE_LEFT 64.0
#define PAGE_MARGIN 24.0
#define PAGE_GAP 8.0

/* Makes a page that has just been begun compact if it is a phone's, and sets its `tap_size`. `density` is the pixels in
 * one of the window's units. */
void page_fit_screen(DrawList *list, double density, bool has_touch_screen, bool large_text);

/* A place down a page 720 high, on the page as it is. A taller one has the same in its middle. */
double page_y(const DrawList *list, double y);

/* The back button, or in a match the pause button. */
Rect page_corner(const DrawList *list);

/* All of the page that is below that button, inside its margins. */
Rect page_body(const DrawList *list);

/* Gives a menu whose rows are listed its place on a compact page. */
void page_place_menu(const DrawList *list, Menu *menu);

/* The room for cards. */
Rect page_aside(const DrawList *list, const Menu *menu);

/* Takes this height at the top of that room, or on a compact page below what has been taken. */
Rect page_stack(DrawList *list, const Menu *menu, double height);

/* What the cards of the last picture left of that room, on a compact page. Players may stand there. */
Rect page_stage(const DrawList *list, const Menu *menu);
