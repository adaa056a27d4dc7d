/* A grid of targets on the front wall, for the Tour. They are numbered from the bottom left, row by row. */
#pragma once

#include "engine/match/match.h"
#include "sports/squash/rules/court.h"

/* The rows are where a drop or a kill, a drive, and a lob meet the wall. */
enum { ROW_LOW, ROW_MIDDLE, ROW_HIGH, PANEL_ROWS, MAX_PANEL_COLUMNS = 4, NO_PANEL = -1 };

/* All zeros for none. */
typedef struct {
    int columns;
    int lit; /* a bit for each */
} Panels;

static inline int panels_count(Panels panels)
{
    return panels.columns * PANEL_ROWS;
}

static inline bool panel_is_lit(Panels panels, int panel)
{
    return panels.lit & 1 << panel;
}

/* Its x and y, on a wall that is this wide. */
Vec3 panel_centre(Panels panels, int panel, double half_x);
Vec3 panel_half_size(Panels panels, int panel, double half_x);

/* For a seat's shot that meets the wall here. Puts out and reports the lit panel that it hits, and returns whether
 * there was one. */
bool panels_hit(Panels *panels, double half_x, int seat, Vec3 position, StepContext step);
