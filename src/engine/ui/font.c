#include "engine/ui/font.h"

#include "engine/base/embedded.h"

#include <stb_truetype.h>
#include <stddef.h>

typedef struct {
    stbtt_fontinfo info;
    int capital_height;
} Font;

static const Font *font(void)
{
    static Font loaded;
    if (loaded.capital_height == 0) {
        stbtt_InitFont(&loaded.info, embedded_file("font")->bytes, 0);
        stbtt_GetCodepointBox(&loaded.info, 'H', NULL, NULL, NULL, &loaded.capital_height);
    }
    return &loaded;
}

static float scale_for(double size)
{
    return (float)(size / font()->capital_height);
}

double font_advance(uint32_t character, uint32_t next, double size)
{
    int advance;
    stbtt_GetCodepointHMetrics(&font()->info, (int)character, &advance, NULL);
    if (next) advance += stbtt_GetCodepointKernAdvance(&font()->info, (int)character, (int)next);
    return advance * (double)scale_for(size);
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

GlyphBox font_glyph_box(uint32_t character, int size)
{
    int left, top, right, bottom;
    stbtt_GetCodepointBitmapBox(&font()->info, (int)character, scale_for(size), scale_for(size), &left, &top, &right,
                                &bottom);
    return (GlyphBox){left, top, right - left, bottom - top};
}

void font_rasterise(uint32_t character, int size, uint8_t *pixels, int stride)
{
    const GlyphBox box = font_glyph_box(character, size);
    stbtt_MakeCodepointBitmap(&font()->info, pixels, box.width, box.height, stride, scale_for(size), scale_for(size),
                              (int)character);
}
