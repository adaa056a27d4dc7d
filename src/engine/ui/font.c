#include "engine/ui/font.h"

#include "engine/base/embedded.h"
#include "engine/base/scalar.h"

#include <stb_truetype.h>
#include <string.h>

/* In the order that they are asked. The second has the characters of everyday names, and the rest those of one
 * translation each. */
static const char *const FILES[] = {"font", "names.otf", "ja.otf", "ko.otf", "zh.otf"};
enum { MAIN_FACE, FACE_COUNT = COUNT_OF(FILES) };

static stbtt_fontinfo faces[FACE_COUNT];
static int preferred = MAIN_FACE;

/* The box of a missing character has two rows of hexadecimal digits. These are in capitals' heights. */
static const double DIGIT_SIZE = 0.42, DIGIT_PITCH = 0.46, ROW_PITCH = 0.54, BOX_MARGIN = 0.15, BOX_DEPTH = 0.13;

/* NULL until a late font has arrived. */
static const stbtt_fontinfo *face_at(int face)
{
    const EmbeddedFile *file = faces[face].data ? NULL : embedded_file(FILES[face]);
    if (file) stbtt_InitFont(&faces[face], file->bytes, 0);
    return faces[face].data ? &faces[face] : NULL;
}

/* Every face has the same em as the main one. */
static float scale_for(int face, double size)
{
    static double ems_per_capital;
    if (ems_per_capital == 0) {
        int capital;
        stbtt_GetCodepointBox(face_at(MAIN_FACE), 'H', NULL, NULL, NULL, &capital);
        ems_per_capital = 1 / (capital * (double)stbtt_ScaleForMappingEmToPixels(face_at(MAIN_FACE), 1));
    }
    return stbtt_ScaleForMappingEmToPixels(face_at(face), (float)(size * ems_per_capital));
}

void font_prefer(const char *file)
{
    preferred = MAIN_FACE;
    for (int face = 0; face < FACE_COUNT; face++)
        if (strcmp(FILES[face], file) == 0) preferred = face;
}

FontGlyph font_glyph(uint32_t character)
{
    for (int turn = 0; turn <= FACE_COUNT; turn++) {
        const int face = turn == 0 ? MAIN_FACE : turn == 1 ? preferred : turn - 1;
        const int index = face_at(face) ? stbtt_FindGlyphIndex(face_at(face), (int)character) : 0;
        if (index != 0) return (FontGlyph){face, index};
    }
    return (FontGlyph){NO_FACE, (int)character};
}

static int digits_a_row(FontGlyph missing)
{
    return missing.index > 0xffff ? 3 : 2;
}

static double box_width(FontGlyph missing)
{
    return digits_a_row(missing) * DIGIT_PITCH + 2 * BOX_MARGIN;
}

double font_advance(uint32_t character, uint32_t next, double size)
{
    if (character == 0) return 0;
    const FontGlyph glyph = font_glyph(character);
    if (glyph.face == NO_FACE) return (box_width(glyph) + BOX_MARGIN) * size;
    int advance;
    stbtt_GetGlyphHMetrics(face_at(glyph.face), glyph.index, &advance, NULL);
    if (next && glyph.face == MAIN_FACE)
        advance += stbtt_GetCodepointKernAdvance(face_at(MAIN_FACE), (int)character, (int)next);
    return advance * (double)scale_for(glyph.face, size);
}

double font_text_width(const char *text, double size)
{
    double width = 0;
    for (uint32_t character = text_next_character(&text); character;) {
        const uint32_t next = text_next_character(&text);
        width += font_advance(character, next, size);
        character = next;
    }
    return width;
}

static GlyphBox outline_box(FontGlyph glyph, double size)
{
    int left, top, right, bottom;
    const float scale = scale_for(glyph.face, size);
    stbtt_GetGlyphBitmapBox(face_at(glyph.face), glyph.index, scale, scale, &left, &top, &right, &bottom);
    return (GlyphBox){left, top, right - left, bottom - top};
}

GlyphBox font_glyph_box(FontGlyph glyph, int size)
{
    if (glyph.face != NO_FACE) return outline_box(glyph, size);
    const int height = (int)ceil((1 + 2 * BOX_DEPTH) * size);
    return (GlyphBox){0, (int)(BOX_DEPTH * size) - height, (int)ceil(box_width(glyph) * size), height};
}

static void rasterise_outline(FontGlyph glyph, double size, GlyphBox box, uint8_t *pixels, int stride)
{
    const float scale = scale_for(glyph.face, size);
    stbtt_MakeGlyphBitmap(face_at(glyph.face), pixels, box.width, box.height, stride, scale, scale, glyph.index);
}

/* The digits are cut out of a solid box, which stays plain to see at any size. */
static void rasterise_missing(FontGlyph missing, int size, uint8_t *pixels, int stride)
{
    const GlyphBox box = font_glyph_box(missing, size);
    const int columns = digits_a_row(missing);
    const Phrase digits = phrase_format("%0*X", 2 * columns, (unsigned)missing.index);
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < columns; column++) {
            const FontGlyph digit = font_glyph((uint8_t)digits.text[row * columns + column]);
            const int x = (int)((BOX_MARGIN + column * DIGIT_PITCH) * size);
            const int y = (int)((BOX_MARGIN + row * ROW_PITCH) * size);
            GlyphBox ink = outline_box(digit, DIGIT_SIZE * size);
            ink.width = min_int(ink.width, box.width - x);
            ink.height = min_int(ink.height, box.height - y);
            rasterise_outline(digit, DIGIT_SIZE * size, ink, &pixels[y * stride + x], stride);
        }
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            pixels[y * stride + x] ^= UINT8_MAX;
}

void font_rasterise(FontGlyph glyph, int size, uint8_t *pixels, int stride)
{
    if (glyph.face == NO_FACE)
        rasterise_missing(glyph, size, pixels, stride);
    else
        rasterise_outline(glyph, size, outline_box(glyph, size), pixels, stride);
}
