/* The embedded typeface. Sizes are the height of a capital letter, and text is UTF-8. */
#pragma once

#include "engine/base/text.h"

#include <stdint.h>

typedef struct {
    int left, top; /* from the pen on the baseline, with y down */
    int width, height;
} GlyphBox;

/* How far the pen moves from one character to the one that follows, which may be 0. */
double font_advance(uint32_t character, uint32_t next, double size);

double font_text_width(const char *text, double size);

GlyphBox font_glyph_box(uint32_t character, int size);

/* Writes a glyph's coverage into rows of `stride` bytes. */
void font_rasterise(uint32_t character, int size, uint8_t *pixels, int stride);
