/* What the HUDs of the shootout's five games share. */
#pragma once

#include "sports/basketball/view/hud.h"

#define OVER_HEAD 2.05 /* m */

/* The fields of a GameHud that are the same in each. */
#define SHOOTOUT_HUD                                                                 \
    .list_stats = shootout_list_stats, .body = {.above = OVER_HEAD, .radius = 0.45}, \
    .describe_highlights = basketball_describe_highlights

/* Each seat's plate, with its shots made and tried, and its last call. */
void shootout_draw_seats(DrawList *list, const Hud *hud);

/* That call alone. */
void shootout_draw_call(DrawList *list, const Hud *hud, int seat);

/* The letters that a seat has taken at horse. */
const char *shootout_spell(int letters);

int shootout_list_stats(const Frame *frame, int seat, Stat stats[MAX_STATS]);
