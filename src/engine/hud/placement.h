/* Keeps hints, meters, popups and legends off the players and off each other. */
#pragma once

#include "engine/hud/hud.h"

/* The part of the page that a seat's player, racket or paddle takes, with the badge over it. It is empty if none is
 * seen. */
Rect placement_of_player(const DrawList *list, const Hud *hud, int seat);

/* The place nearest to `wanted` that is on the page, below the scoreboard, and clear of the boxes drawn so far. Unless
 * `hud` is NULL, it is clear of the players too. */
Rect placement_find(const DrawList *list, const Hud *hud, Rect wanted);

/* The distance to the nearest player, which is negative if the box is over one. */
double placement_clearance(const DrawList *list, const Hud *hud, Rect box);
