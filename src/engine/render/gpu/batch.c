#include "engine/render/gpu/batch.h"

#include <stddef.h>
#include <stdlib.h>

enum { CHUNK = 120 }; /* indices */

/* How far a shader may move a vertex each way, in metres: a spectator is raised from a seat. */
static const vec3s SWAY_BACK = {{0.5F, 0.1F, 0.5F}}, SWAY_ON = {{0.5F, 1.5F, 0.5F}};

static void create(Batch *batch)
{
    static const struct {
        GLint count;
        GLenum type;
        size_t offset;
    } ATTRIBUTES[] = {
        {3, GL_FLOAT, offsetof(Vertex, position)},
        {3, GL_FLOAT, offsetof(Vertex, normal)},
        {2, GL_FLOAT, offsetof(Vertex, uv)},
        {4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour)},
        {4, GL_UNSIGNED_BYTE, offsetof(Vertex, finish)},
    };
    glGenVertexArrays(1, &batch->array);
    glGenBuffers(2, batch->buffers);
    glBindVertexArray(batch->array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch->buffers[1]);
    for (GLuint i = 0; i < COUNT_OF(ATTRIBUTES); i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, ATTRIBUTES[i].count, ATTRIBUTES[i].type, GL_TRUE, sizeof(Vertex),
                              (const void *)ATTRIBUTES[i].offset);
    }
}

void batch_destroy(Batch *batch)
{
    mesh_free(&batch->mesh);
    free(batch->bounds);
    glDeleteVertexArrays(1, &batch->array);
    glDeleteBuffers(2, batch->buffers);
    *batch = (Batch){0};
}

void batch_upload(Batch *batch)
{
    const Mesh *mesh = &batch->mesh;
    if (mesh->index_count == 0) return;
    if (!batch->array) create(batch);
    glBindVertexArray(batch->array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, mesh->vertex_count * (GLsizeiptr)sizeof(Vertex), mesh->vertices, GL_DYNAMIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh->index_count * (GLsizeiptr)sizeof(uint32_t), mesh->indices,
                 GL_DYNAMIC_DRAW);
}

void batch_find_bounds(Batch *batch)
{
    const Mesh *mesh = &batch->mesh;
    batch->bounds = calloc((size_t)mesh->index_count / CHUNK + 1, sizeof(ChunkBounds));
    if (!batch->bounds) abort();
    for (int i = 0; i < mesh->index_count; i++) {
        const float *position = mesh->vertices[mesh->indices[i]].position;
        const vec3s point = {{position[0], position[1], position[2]}};
        vec3s *corners = batch->bounds[i / CHUNK].corners;
        if (i % CHUNK == 0) corners[0] = corners[1] = point;
        corners[0] = glms_vec3_minv(corners[0], glms_vec3_sub(point, SWAY_BACK));
        corners[1] = glms_vec3_maxv(corners[1], glms_vec3_add(point, SWAY_ON));
    }
}

void batch_draw_in_view(const Batch *batch, const mat4s *view_projection)
{
    vec4s planes[6];
    glms_frustum_planes(*view_projection, planes);
    const int count = batch->mesh.index_count;
    int first = 0;
    for (int start = 0; batch->bounds && start < count; start += CHUNK) {
        if (glms_aabb_frustum(batch->bounds[start / CHUNK].corners, planes)) continue;
        batch_draw_part(batch, first, start);
        first = start + CHUNK;
    }
    batch_draw_part(batch, first, count);
}

void batch_draw(const Batch *batch)
{
    batch_draw_part(batch, 0, batch->mesh.index_count);
}

void batch_draw_part(const Batch *batch, int first, int end)
{
    if (first >= end) return;
    glBindVertexArray(batch->array);
    glDrawElements(GL_TRIANGLES, end - first, GL_UNSIGNED_INT, (const void *)((size_t)first * sizeof(uint32_t)));
}
