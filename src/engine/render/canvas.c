#include "engine/render/canvas.h"

#include "engine/base/embedded.h"
#include "engine/render/gpu/batch.h"
#include "engine/render/gpu/textures.h"
#include "engine/ui/font.h"

#include <stdlib.h>
#include <string.h>

enum { SMALL_ATLAS = 1024, LARGE_ATLAS = 2048, GLYPH_SLOTS = 4096, LARGEST_GLYPH_SIZE = 200 };

typedef struct {
    FontGlyph shape;
    int size; /* 0 marks an empty slot */
    GlyphBox box;
    int x, y; /* in the atlas */
} Glyph;

/* Glyphs are rasterised on demand at exactly the size that they are shown at, so text is sharp in any window. */
typedef struct {
    GLuint atlas;
    int side; /* of the atlas, in pixels: small until it first fills up */
    int shelf_x, shelf_y, shelf_height;
    int count;
    Glyph slots[GLYPH_SLOTS];
} GlyphCache;

struct Canvas {
    GlyphCache glyphs;
    Textures pictures; /* apart from the scene's, so that no video setting changes them */
    Batch batch;
    const Shader *shader; /* that the batch so far is for */
};

static void glyph_cache_empty(GlyphCache *cache, int side)
{
    cache->side = side;
    /* Filtering reads a texel beyond a glyph, and a texture that is given no pixels may hold anything. */
    uint8_t *clear = calloc((size_t)side, (size_t)side);
    if (!clear) abort();
    glBindTexture(GL_TEXTURE_2D, cache->atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, clear);
    free(clear);
    memset(cache->slots, 0, sizeof cache->slots);
    cache->shelf_x = cache->shelf_y = cache->shelf_height = cache->count = 0;
}

/* Finds room on the current shelf of the atlas, or starts the next. */
static bool place(GlyphCache *cache, Glyph *glyph)
{
    if (cache->shelf_x + glyph->box.width > cache->side) {
        cache->shelf_y += cache->shelf_height;
        cache->shelf_x = cache->shelf_height = 0;
    }
    if (cache->shelf_y + glyph->box.height > cache->side || cache->count == GLYPH_SLOTS / 2) return false;
    glyph->x = cache->shelf_x;
    glyph->y = cache->shelf_y;
    cache->shelf_x += glyph->box.width;
    if (glyph->box.height > cache->shelf_height) cache->shelf_height = glyph->box.height;
    cache->count++;
    return true;
}

/* Returns NULL when the atlas is full. Draw what refers to it, empty it, and ask again. */
static const Glyph *glyph_cache_get(GlyphCache *cache, FontGlyph shape, int size)
{
    uint32_t slot = (uint32_t)(shape.index * 131 + size * 977) % GLYPH_SLOTS;
    for (; cache->slots[slot].size != 0; slot = (slot + 1) % GLYPH_SLOTS) {
        const Glyph *known = &cache->slots[slot];
        if (known->shape.face == shape.face && known->shape.index == shape.index && known->size == size) return known;
    }

    /* A clear border keeps neighbours from bleeding in when a glyph is slanted or scaled. */
    enum { BORDER = 2 };
    const GlyphBox ink = font_glyph_box(shape, size);
    Glyph glyph = {shape, size,
                   .box = {ink.left - BORDER, ink.top - BORDER, ink.width + 2 * BORDER, ink.height + 2 * BORDER}};
    if (!place(cache, &glyph)) return NULL;

    uint8_t *pixels = calloc((size_t)glyph.box.height, (size_t)glyph.box.width);
    if (!pixels) abort();
    font_rasterise(shape, size, &pixels[BORDER * glyph.box.width + BORDER], glyph.box.width);
    glBindTexture(GL_TEXTURE_2D, cache->atlas);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, glyph.x, glyph.y, glyph.box.width, glyph.box.height, GL_RED, GL_UNSIGNED_BYTE,
                    pixels);
    free(pixels);

    cache->slots[slot] = glyph;
    return &cache->slots[slot];
}

Canvas *canvas_create(void)
{
    Canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas) abort();
    glGenTextures(1, &canvas->glyphs.atlas);
    glyph_cache_empty(&canvas->glyphs, SMALL_ATLAS);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    batch_destroy(&canvas->batch);
    textures_destroy(&canvas->pictures);
    glDeleteTextures(1, &canvas->glyphs.atlas);
    free(canvas);
}

static void draw_batch(Canvas *canvas, Programs *programs)
{
    programs_use(programs, canvas->shader);
    batch_upload(&canvas->batch);
    batch_draw(&canvas->batch);
    mesh_clear(&canvas->batch.mesh);
}

static void flush(Canvas *canvas, Programs *programs)
{
    if (canvas->batch.mesh.index_count == 0) return;
    texture_bind(UNIT_ALBEDO, canvas->glyphs.atlas);
    draw_batch(canvas, programs);
}

/* It shares the glyphs' program, which saves compiling another before the first menu. The crop stays a little inside
 * the picture, whose edges would wrap round. */
static void paint_picture(Canvas *canvas, Programs *programs, const Draw *draw, double scale)
{
    static const double ASPECT = 16.0 / 9, CROP = 0.96;
    const EmbeddedFile *file = embedded_find(draw->text);
    if (!file) return;
    const Rect rect = draw->rect;
    const double height = max(rect.height, rect.width / ASPECT) / CROP;
    flush(canvas, programs);
    for (int corner = 0; corner < 4; corner++) {
        const double x = (corner & 1 ? 0.5 : -0.5) * rect.width, y = (corner & 2 ? 0.5 : -0.5) * rect.height;
        const Vec3 place = {round((rect.x + rect.width / 2 + x) * scale), round((rect.y + rect.height / 2 + y) * scale),
                            0};
        mesh_add_vertex(&canvas->batch.mesh, place, V3_X, 0.5 + x / (height * ASPECT), 0.5 + y / height,
                        (Paint){.colour = draw->left});
    }
    mesh_stitch(&canvas->batch.mesh, 1, 1);
    textures_use(&canvas->pictures, (Texture){file->name, TEXTURE_OF_BALL});
    draw_batch(canvas, programs);
}

static void add_shape(Mesh *mesh, const Draw *draw, double scale)
{
    /* Edges are put on whole pixels, so that boxes are crisp and neighbours meet with no seam. */
    const double left = round(draw->rect.x * scale), right = round((draw->rect.x + draw->rect.width) * scale);
    const double top = round(draw->rect.y * scale), bottom = round((draw->rect.y + draw->rect.height) * scale);
    const bool badge = draw->kind == DRAW_BADGE;
    const double half_x = badge ? draw->rect.width * scale / 2 : (right - left) / 2;
    const double half_y = badge ? half_x : (bottom - top) / 2;
    const Vec3 form = {half_x, half_y,
                       badge ? -1.0 - (double)draw->badge : min(draw->radius * scale, min(half_x, half_y))};
    const double margin = badge ? 1 + 0.3 * half_x : 1;
    for (int corner = 0; corner < 4; corner++) {
        const double u = (corner & 1 ? 1 : -1) * (half_x + margin), v = (corner & 2 ? 1 : -1) * (half_y + margin);
        const Vec3 position = {(left + right) / 2 + u - v * draw->slant, (top + bottom) / 2 + v, draw->outline * scale};
        mesh_add_vertex(mesh, position, form, u, v, (Paint){.colour = corner & 1 ? draw->right : draw->left});
    }
    mesh_stitch(mesh, 1, 1);
}

/* `pen` is on the baseline. Slanting and swelling are about `middle`. */
static void add_glyph(Canvas *canvas, const Draw *draw, const Glyph *glyph, Vec3 pen, Vec3 middle, double zoom)
{
    Mesh *mesh = &canvas->batch.mesh;
    const double side = canvas->glyphs.side;
    for (int corner = 0; corner < 4; corner++) {
        const int across = corner & 1 ? glyph->box.width : 0, down = corner & 2 ? glyph->box.height : 0;
        const Vec3 from_pen = {(glyph->box.left + across) * draw->condensed, glyph->box.top + down, 0};
        Vec3 offset = v3_add_scaled(v3_sub(pen, middle), from_pen, zoom);
        offset.x -= offset.y * draw->slant;
        mesh_add_vertex(mesh, v3_add_scaled(middle, offset, 1 + draw->swell), V3_ZERO, (glyph->x + across) / side,
                        (glyph->y + down) / side, (Paint){.colour = draw->left});
    }
    mesh_stitch(mesh, 1, 1);
}

static void add_text(Canvas *canvas, Programs *programs, const Draw *draw, double scale)
{
    const double size = draw->rect.height * scale;
    const int cached_size = (int)min(round(size), LARGEST_GLYPH_SIZE);
    const Vec3 middle = v3_scale(v3(draw->rect.x + draw->rect.width / 2, draw->rect.y, 0), scale);
    double x = draw->rect.x * scale;

    const char *text = draw->text;
    for (uint32_t character = text_next_character(&text); character;) {
        const Glyph *glyph = glyph_cache_get(&canvas->glyphs, font_glyph(character), cached_size);
        if (!glyph) {
            flush(canvas, programs);
            glyph_cache_empty(&canvas->glyphs, LARGE_ATLAS);
            continue;
        }
        add_glyph(canvas, draw, glyph, v3(round(x), round(middle.y + size / 2), 0), middle, size / cached_size);
        const uint32_t next = text_next_character(&text);
        x += font_advance(character, next, size) * draw->condensed;
        character = next;
    }
}

void canvas_draw(Canvas *canvas, Programs *programs, const DrawList *list)
{
    const SceneUniforms scene = {
        .viewport = {{0, 0, (float)(1 / (list->width * list->scale)), (float)(1 / (list->height * list->scale))}}};
    programs_set_scene(programs, &scene);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);

    for (const Draw *draw = list->draws; draw < list->draws + list->count; draw++) {
        const Shader *shader = draw->kind == DRAW_TEXT || draw->kind == DRAW_PICTURE ? &GLYPH_SHADER : &CANVAS_SHADER;
        if (shader != canvas->shader) flush(canvas, programs);
        canvas->shader = shader;
        if (draw->kind == DRAW_TEXT)
            add_text(canvas, programs, draw, list->scale);
        else if (draw->kind == DRAW_PICTURE)
            paint_picture(canvas, programs, draw, list->scale);
        else
            add_shape(&canvas->batch.mesh, draw, list->scale);
    }
    flush(canvas, programs);
}
