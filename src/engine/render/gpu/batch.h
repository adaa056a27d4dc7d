/* A mesh, together with its copy on the graphics card. */
#pragma once

#include "engine/render/geometry/mesh.h"

#include <cglm/struct.h>
#include <glad/gl.h>

/* A box round a run of a mesh's triangles. */
typedef struct {
    vec3s corners[2];
} Extent;

/* Starts as all zeros. */
typedef struct {
    Mesh mesh;
    GLuint array, buffers[2];
    Extent *extents; /* NULL until it is measured */
} Batch;

void batch_destroy(Batch *batch);

/* Sends the mesh as it now stands. */
void batch_upload(Batch *batch);

/* For a mesh that will not change: notes where each run of its triangles lies, so that those out of view cost nothing.
 */
void batch_measure(Batch *batch);

void batch_draw(const Batch *batch);
void batch_draw_in_view(const Batch *batch, const mat4s *view_projection);

/* Draws the indices from `first` up to, but not including, `end`. */
void batch_draw_part(const Batch *batch, int first, int end);
