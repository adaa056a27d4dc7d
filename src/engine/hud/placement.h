/* Keeps hints, meters, popups and legends off the players and off each other. It keeps no state: it reads what is
 * already in the DrawList, so what is drawn first has first pick. It avoids at most 48 boxes. */
#pragma once

#include "engine/hud/hud.h"

/* The place nearest to `wanted` that is on the page, below the scoreboard, and clear of the boxes drawn so far. Unless
 * `hud` is NULL, it is clear of the players too. */
Rect placement_find(const DrawList *list, const Hud *hud, Rect wanted);

/* The distance to the nearest player, which is negative if the box is over one. */
double placement_clearance(const DrawList *list, const Hud *hud, Rect box);
