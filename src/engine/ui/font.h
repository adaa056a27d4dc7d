/* The embedded typeface, and those behind it for Chinese, Japanese and Korean. A character that none has is drawn as
 * its number in a box, so that no two look alike. Sizes are the height of a capital letter, and text is UTF-8. */
#pragma once

#include "engine/base/text.h"

#include <stdint.h>

/* Has that embedded font asked before the other languages', since each has its own shapes for the characters that they
 * share. With any other name, none is preferred. */
void font_prefer(const char *file);

/* How far the pen moves from one character to the one that follows, which may be 0. */
double font_advance(uint32_t character, uint32_t next, double size);

double font_text_width(const char *text, double size);

/* One shape, which never changes. A character's may, with the language or when a late font arrives. */
typedef struct {
    int face; /* or NO_FACE, and then the index is the character */
    int index;
} FontGlyph;

enum { NO_FACE = -1 };

FontGlyph font_glyph(uint32_t character);

typedef struct {
    int left, top; /* from the pen on the baseline, with y down */
    int width, height;
} GlyphBox;

GlyphBox font_glyph_box(FontGlyph glyph, int size);

/* Writes a glyph's coverage into rows of `stride` bytes, which start as zeros. */
void font_rasterise(FontGlyph glyph, int size, uint8_t *pixels, int stride);
