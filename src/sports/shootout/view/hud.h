/* What the HUDs of the shootout's games have in common. */
#pragma once

#include "engine/hud/parts.h"

#define HEAD_ROOM 2.05 /* m */

/* Each seat's plate, with its shots made and tried, and its last call. */
void shootout_draw_seats(DrawList *list, const Hud *hud);

int shootout_list_figures(const Frame *frame, int seat, Figure figures[MAX_FIGURES]);
void shootout_draw_meter(DrawList *list, const Hud *hud, int seat);
