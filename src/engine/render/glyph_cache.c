#include "engine/render/glyph_cache.h"

#include <stdlib.h>
#include <string.h>

void glyph_cache_create(GlyphCache *cache)
{
    glGenTextures(1, &cache->atlas);
    glBindTexture(GL_TEXTURE_2D, cache->atlas);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glyph_cache_empty(cache);
}

void glyph_cache_destroy(GlyphCache *cache)
{
    glDeleteTextures(1, &cache->atlas);
}

void glyph_cache_empty(GlyphCache *cache)
{
    /* Filtering reads a texel beyond a glyph, and a texture that is given no pixels may hold anything. */
    uint8_t *clear = calloc(GLYPH_ATLAS_SIZE, GLYPH_ATLAS_SIZE);
    if (!clear) abort();
    glBindTexture(GL_TEXTURE_2D, cache->atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, GLYPH_ATLAS_SIZE, GLYPH_ATLAS_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE, clear);
    free(clear);
    memset(cache->slots, 0, sizeof cache->slots);
    cache->shelf_x = cache->shelf_y = cache->shelf_height = cache->count = 0;
}

/* Finds room on the current shelf of the atlas, or starts the next. */
static bool place(GlyphCache *cache, Glyph *glyph)
{
    if (cache->shelf_x + glyph->box.width > GLYPH_ATLAS_SIZE) {
        cache->shelf_y += cache->shelf_height;
        cache->shelf_x = cache->shelf_height = 0;
    }
    if (cache->shelf_y + glyph->box.height > GLYPH_ATLAS_SIZE || cache->count == GLYPH_SLOTS / 2) return false;
    glyph->x = cache->shelf_x;
    glyph->y = cache->shelf_y;
    cache->shelf_x += glyph->box.width;
    if (glyph->box.height > cache->shelf_height) cache->shelf_height = glyph->box.height;
    cache->count++;
    return true;
}

const Glyph *glyph_cache_get(GlyphCache *cache, uint32_t character, int size)
{
    uint32_t slot = (character * 131 + (uint32_t)size * 977) % GLYPH_SLOTS;
    for (; cache->slots[slot].size != 0; slot = (slot + 1) % GLYPH_SLOTS)
        if (cache->slots[slot].character == character && cache->slots[slot].size == size) return &cache->slots[slot];

    /* A clear border keeps neighbours from bleeding in when a glyph is slanted or scaled. */
    enum { BORDER = 2 };
    const GlyphBox ink = font_glyph_box(character, size);
    Glyph glyph = {character, size,
                   .box = {ink.left - BORDER, ink.top - BORDER, ink.width + 2 * BORDER, ink.height + 2 * BORDER}};
    if (!place(cache, &glyph)) return NULL;

    uint8_t *pixels = calloc((size_t)glyph.box.height, (size_t)glyph.box.width);
    if (!pixels) abort();
    font_rasterise(character, size, &pixels[BORDER * glyph.box.width + BORDER], glyph.box.width);
    glBindTexture(GL_TEXTURE_2D, cache->atlas);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, glyph.x, glyph.y, glyph.box.width, glyph.box.height, GL_RED, GL_UNSIGNED_BYTE,
                    pixels);
    free(pixels);

    cache->slots[slot] = glyph;
    return &cache->slots[slot];
}
