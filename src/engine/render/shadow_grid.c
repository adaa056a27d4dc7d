#include "engine/render/shadow_grid.h"

static const float MARGIN = 0.005F; /* of the shadow map, for the taps that soften a shadow */

typedef struct {
    int first_row, last_row;
    uint64_t columns;
} Cells;

/* What lies beyond the shadow map reads its edge. */
static int cell_of(float place)
{
    return place > 0 ? (place < 1 ? (int)(place * SHADOW_GRID_SIZE) : SHADOW_GRID_SIZE - 1) : 0;
}

static Cells cells_under(const ShadowGrid *grid, const Mesh *mesh, int first)
{
    const mat4s *m = &grid->to_shadow_map;
    float low[2] = {INFINITY, INFINITY}, high[2] = {-INFINITY, -INFINITY};
    for (int i = first; i < first + QUAD_INDICES && i < mesh->index_count; i++) {
        const float *p = mesh->vertices[mesh->indices[i]].position;
        for (int axis = 0; axis < 2; axis++) {
            const float place =
                m->raw[0][axis] * p[0] + m->raw[1][axis] * p[1] + m->raw[2][axis] * p[2] + m->raw[3][axis];
            low[axis] = glm_min(low[axis], place);
            high[axis] = glm_max(high[axis], place);
        }
    }
    const uint64_t from_left = UINT64_MAX << cell_of(low[0] - MARGIN);
    const uint64_t to_right = UINT64_MAX >> (SHADOW_GRID_SIZE - 1 - cell_of(high[0] + MARGIN));
    return (Cells){cell_of(low[1] - MARGIN), cell_of(high[1] + MARGIN), from_left & to_right};
}

void shadow_grid_add_caster(ShadowGrid *grid, const Mesh *mesh)
{
    for (int first = 0; first < mesh->index_count; first += QUAD_INDICES) {
        const Cells cells = cells_under(grid, mesh, first);
        for (int row = cells.first_row; row <= cells.last_row; row++)
            grid->rows[row] |= cells.columns;
    }
}

bool shadow_grid_touches(const ShadowGrid *grid, const Mesh *mesh, int first)
{
    const Cells cells = cells_under(grid, mesh, first);
    for (int row = cells.first_row; row <= cells.last_row; row++)
        if (grid->rows[row] & cells.columns) return true;
    return false;
}
