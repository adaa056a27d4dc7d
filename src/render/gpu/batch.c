#include "render/gpu/batch.h"

#include <stddef.h>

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

void batch_draw(const Batch *batch)
{
    batch_draw_part(batch, 0, batch->mesh.index_count);
}

void batch_draw_part(const Batch *batch, int first, int end)
{
    if (first == end) return;
    glBindVertexArray(batch->array);
    glDrawElements(GL_TRIANGLES, end - first, GL_UNSIGNED_INT, (const void *)((size_t)first * sizeof(uint32_t)));
}
