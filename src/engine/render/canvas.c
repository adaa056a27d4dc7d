#include "engine/render/canvas.h"

#include "engine/render/gpu/textures.h"

void canvas_create(Canvas *canvas)
{
    canvas->batch = (Batch){0};
    glyph_cache_create(&canvas->glyphs);
}

void canvas_destroy(Canvas *canvas)
{
    batch_destroy(&canvas->batch);
    glyph_cache_destroy(&canvas->glyphs);
}

static void flush(Canvas *canvas, Programs *programs)
{
    if (canvas->batch.mesh.index_count == 0) return;
    programs_use(programs, canvas->program);
    texture_bind(UNIT_ALBEDO, canvas->glyphs.atlas);
    batch_upload(&canvas->batch);
    batch_draw(&canvas->batch);
    mesh_clear(&canvas->batch.mesh);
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
static void add_glyph(Mesh *mesh, const Draw *draw, const Glyph *glyph, Vec3 pen, Vec3 middle, double zoom)
{
    for (int corner = 0; corner < 4; corner++) {
        const int across = corner & 1 ? glyph->box.width : 0, down = corner & 2 ? glyph->box.height : 0;
        Vec3 offset = v3_add_scaled(v3_sub(pen, middle), v3(glyph->box.left + across, glyph->box.top + down, 0), zoom);
        offset.x -= offset.y * draw->slant;
        mesh_add_vertex(mesh, v3_add_scaled(middle, offset, 1 + draw->swell), V3_ZERO,
                        (double)(glyph->x + across) / GLYPH_ATLAS_SIZE, (double)(glyph->y + down) / GLYPH_ATLAS_SIZE,
                        (Paint){.colour = draw->left});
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
        const Glyph *glyph = glyph_cache_get(&canvas->glyphs, character, cached_size);
        if (!glyph) {
            flush(canvas, programs);
            glyph_cache_empty(&canvas->glyphs);
            continue;
        }
        add_glyph(&canvas->batch.mesh, draw, glyph, v3(round(x), round(middle.y + size / 2), 0), middle,
                  size / cached_size);
        const uint32_t next = text_next_character(&text);
        x += font_advance(character, next, size);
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
        const ProgramId program = draw->kind == DRAW_TEXT ? PROGRAM_GLYPHS : PROGRAM_CANVAS;
        if (program != canvas->program) flush(canvas, programs);
        canvas->program = program;
        if (draw->kind == DRAW_TEXT)
            add_text(canvas, programs, draw, list->scale);
        else
            add_shape(&canvas->batch.mesh, draw, list->scale);
    }
    flush(canvas, programs);
}
