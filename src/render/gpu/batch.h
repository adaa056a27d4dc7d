/* A mesh, together with its copy on the graphics card. */
#pragma once

#include "render/geometry/mesh.h"

#include <glad/gl.h>

/* Starts as all zeros. */
typedef struct {
    Mesh mesh;
    GLuint array, buffers[2];
} Batch;

void batch_destroy(Batch *batch);

/* Sends the mesh as it now stands. */
void batch_upload(Batch *batch);

void batch_draw(const Batch *batch);

/* Draws the indices from `first` up to, but not including, `end`. */
void batch_draw_part(const Batch *batch, int first, int end);
