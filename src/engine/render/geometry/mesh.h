/* Triangles built on the CPU, in the world's coordinates. A Mesh owns its arrays. A venue is built once; players, balls
 * and effects are built again for each frame, which needs no skinning, instancing or model matrices. */
#pragma once

#include "engine/base/vec3.h"
#include "engine/ui/theme.h"

#include <stdbool.h>

/* Every shader reads this one layout, though flat shapes put their own parameters where a solid has its normal. */
typedef struct {
    float position[3], normal[3], uv[2];
    uint8_t colour[4], finish[4];
} Vertex;

/* Starts as all zeros. It grows as needed, and keeps its memory when cleared. */
typedef struct {
    Vertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count;
    int vertex_capacity, index_capacity;
} Mesh;

typedef struct {
    Colour colour;
    double gloss, glow; /* from 0 to 1 */
} Paint;

void mesh_clear(Mesh *mesh);
void mesh_free(Mesh *mesh);

void mesh_add_vertex(Mesh *mesh, Vec3 position, Vec3 normal, double u, double v, Paint paint);

/* Joins the last (columns + 1) * (rows + 1) vertices, given row by row. The front is the side from which columns run
 * to the right when rows run up. */
void mesh_stitch(Mesh *mesh, int columns, int rows);

/* Bakes light into the vertices from `first` on. `light` returns a gain. */
void mesh_bake(Mesh *mesh, int first, double (*light)(Vec3 position, Vec3 normal));
