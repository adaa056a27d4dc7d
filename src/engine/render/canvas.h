/* Draws a DrawList. */
#pragma once

#include "engine/render/glyph_cache.h"
#include "engine/render/gpu/batch.h"
#include "engine/render/gpu/programs.h"
#include "engine/ui/draw_list.h"

typedef struct {
    GlyphCache glyphs;
    Batch batch;
    ProgramId program; /* that the batch so far is for */
} Canvas;

void canvas_create(Canvas *canvas);
void canvas_destroy(Canvas *canvas);

/* Draws over the whole of the current viewport. */
void canvas_draw(Canvas *canvas, Programs *programs, const DrawList *list);
