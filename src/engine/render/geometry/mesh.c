#include "engine/render/geometry/mesh.h"

#include <assert.h>
#include <stdlib.h>

void mesh_clear(Mesh *mesh)
{
    mesh->vertex_count = mesh->index_count = 0;
}

void mesh_free(Mesh *mesh)
{
    free(mesh->vertices);
    free(mesh->indices);
    *mesh = (Mesh){0};
}

static void *reserve(void *items, int *capacity, int needed, size_t item_size)
{
    if (needed <= *capacity) return items;
    *capacity = 2 * needed + 256;
    void *grown = realloc(items, (size_t)*capacity * item_size);
    if (!grown) abort();
    return grown;
}

void mesh_add_vertex(Mesh *mesh, Vec3 position, Vec3 normal, double u, double v, Paint paint)
{
    mesh->vertices = reserve(mesh->vertices, &mesh->vertex_capacity, mesh->vertex_count + 1, sizeof(Vertex));
    Vertex *vertex = &mesh->vertices[mesh->vertex_count++];
    *vertex = (Vertex){
        .position = {(float)position.x, (float)position.y, (float)position.z},
        .normal = {(float)normal.x, (float)normal.y, (float)normal.z},
        .uv = {(float)u, (float)v},
        .finish = {(uint8_t)(paint.gloss * 255), (uint8_t)(paint.glow * 255)},
    };
    colour_pack(paint.colour, vertex->colour);
}

void mesh_stitch(Mesh *mesh, int columns, int rows)
{
    const int stride = columns + 1, first = mesh->vertex_count - stride * (rows + 1);
    assert(first >= 0);
    const int corners[6] = {0, 1, stride + 1, 0, stride + 1, stride};
    mesh->indices =
        reserve(mesh->indices, &mesh->index_capacity, mesh->index_count + 6 * columns * rows, sizeof(uint32_t));
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            for (int corner = 0; corner < 6; corner++)
                mesh->indices[mesh->index_count++] = (uint32_t)(first + row * stride + column + corners[corner]);
}

static Vec3 to_vec3(const float v[3])
{
    return v3(v[0], v[1], v[2]);
}

void mesh_bake(Mesh *mesh, int first, double (*light)(Vec3 position, Vec3 normal))
{
    for (int i = first; i < mesh->vertex_count; i++) {
        Vertex *vertex = &mesh->vertices[i];
        const double scale = sqrt(light(to_vec3(vertex->position), to_vec3(vertex->normal)));
        for (int channel = 0; channel < 3; channel++)
            vertex->colour[channel] = (uint8_t)min(vertex->colour[channel] * scale + 0.5, 255);
    }
}
