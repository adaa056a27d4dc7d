/* A coarse map of where shadows can fall, so that the rest of the floor and walls can skip the shadow map. It needs no
 * OpenGL. */
#pragma once

#include "engine/render/geometry/mesh.h"

#include <cglm/struct.h>

enum { SHADOW_GRID_SIZE = 64, QUAD_INDICES = 6 };

/* Starts with its matrix set, and no cell marked. */
typedef struct {
    mat4s to_shadow_map;
    uint64_t rows[SHADOW_GRID_SIZE]; /* a bit for each cell of the shadow map that holds part of a caster */
} ShadowGrid;

void shadow_grid_add_caster(ShadowGrid *grid, const Mesh *mesh);

/* Whether a shadow may fall on the two triangles whose indices begin at `first`. */
bool shadow_grid_touches(const ShadowGrid *grid, const Mesh *mesh, int first);
