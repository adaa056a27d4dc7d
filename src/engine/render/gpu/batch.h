/* A mesh, together with its copy on the GPU. A Batch owns both. */
#pragma once

#include "engine/render/geometry/mesh.h"

#include <cglm/struct.h>
#include <glad/gl.h>

/* The bounding box of a chunk of a mesh's triangles. */
typedef struct {
    vec3s corners[2];
} ChunkBounds;

/* Starts as all zeros. */
typedef struct {
    Mesh mesh;
    GLuint array, buffers[2];
    ChunkBounds *bounds; /* NULL until batch_find_bounds */
} Batch;

void batch_destroy(Batch *batch);

/* Copies the mesh to the GPU. */
void batch_upload(Batch *batch);

/* For a mesh that will not change: lets batch_draw_in_view cull each chunk of its triangles. */
void batch_find_bounds(Batch *batch);

void batch_draw(const Batch *batch);
void batch_draw_in_view(const Batch *batch, const mat4s *view_projection);

/* Draws the indices from `first` up to, but not including, `end`. */
void batch_draw_part(const Batch *batch, int first, int end);
