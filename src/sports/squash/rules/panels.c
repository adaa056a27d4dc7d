#include "sports/squash/rules/panels.h"

#include "sports/squash/rules/sport.h"

static const double ROW_EDGES[PANEL_ROWS + 1] = {TIN_TOP, 1.15, 2.75, FRONT_OUT_LINE}; /* m */

Vec3 panel_half_size(Panels panels, int panel, double half_x)
{
    const int row = panel / panels.columns;
    return v3(half_x / panels.columns, (ROW_EDGES[row + 1] - ROW_EDGES[row]) / 2, 0);
}

Vec3 panel_centre(Panels panels, int panel, double half_x)
{
    const Vec3 half = panel_half_size(panels, panel, half_x);
    return v3((2 * (panel % panels.columns) + 1) * half.x - half_x, ROW_EDGES[panel / panels.columns] + half.y, 0);
}

bool panels_hit(Panels *panels, double half_x, int seat, Vec3 position, StepContext step)
{
    for (int panel = 0; panel < panels_count(*panels); panel++) {
        const Vec3 offset = v3_sub(position, panel_centre(*panels, panel, half_x));
        const Vec3 half = panel_half_size(*panels, panel, half_x);
        if (!panel_is_lit(*panels, panel) || fabs(offset.x) > half.x || fabs(offset.y) > half.y) continue;
        panels->lit &= ~(1 << panel);
        match_cue(step, EVENT_PANEL, seat, position);
        return true;
    }
    return false;
}
