/* Draws a DrawList. */
#pragma once

#include "render/glyph_cache.h"
#include "render/gpu/batch.h"
#include "render/gpu/programs.h"
#include "ui/draw_list.h"

typedef struct {
    GlyphCache glyphs;
    Batch batch;
    ProgramId program; /* that the batch so far is for */
} Canvas;

void canvas_create(Canvas *canvas);
void canvas_destroy(Canvas *canvas);

/* Draws over the whole of the current viewport. */
void canvas_draw(Canvas *canvas, Programs *programs, const DrawList *list);
