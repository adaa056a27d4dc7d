/* Glyphs, rasterised on demand at exactly the size that they are shown at, so text is sharp in any window. */
#pragma once

#include "engine/ui/font.h"

#include <glad/gl.h>
#include <stdbool.h>

enum { GLYPH_ATLAS_SIZE = 2048, GLYPH_SLOTS = 4096, LARGEST_GLYPH_SIZE = 200 };

typedef struct {
    uint32_t character;
    int size; /* 0 marks an empty slot */
    GlyphBox box;
    int x, y; /* in the atlas */
} Glyph;

typedef struct {
    GLuint atlas;
    int shelf_x, shelf_y, shelf_height;
    int count;
    Glyph slots[GLYPH_SLOTS];
} GlyphCache;

void glyph_cache_create(GlyphCache *cache);
void glyph_cache_destroy(GlyphCache *cache);

/* Returns NULL when the atlas is full. Draw what refers to it, empty it, and ask again. */
const Glyph *glyph_cache_get(GlyphCache *cache, uint32_t character, int size);
void glyph_cache_empty(GlyphCache *cache);
