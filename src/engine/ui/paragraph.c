#include "engine/ui/paragraph.h"

#include "engine/base/scalar.h"
#include "engine/ui/font.h"

static const double LEADING = 1.9; /* capitals' heights from one line to the next */

typedef struct {
    int length; /* bytes */
    double width;
} Line;

static Line first_line(TextStyle style, const char *text)
{
    Line line = {0, 0}, to_space = {0, 0};
    uint32_t previous = 0;
    for (const char *next = text; *next;) {
        if (*next == ' ') to_space = line;
        const uint32_t character = text_next_character(&next);
        const double kerning = font_advance(previous, character, style.size) - font_advance(previous, 0, style.size);
        const double width = line.width + kerning + font_advance(character, 0, style.size);
        previous = character;
        const bool full = width > style.max_width || next - text >= MAX_TEXT;
        if (full && line.length > 0) return to_space.length > 0 ? to_space : line;
        line = (Line){(int)(next - text), width};
    }
    return line;
}

static const char *after(const char *text, Line line)
{
    return text + line.length + (text[line.length] == ' ');
}

Rect paragraph_measure(TextStyle style, const char *text)
{
    style.size = max(style.size, LEGIBLE_SIZE);
    Rect size = {0, 0, 0, 0};
    for (; *text; text = after(text, first_line(style, text))) {
        size.width = max(size.width, first_line(style, text).width);
        size.height += LEADING * style.size;
    }
    return size;
}

double paragraph_draw(DrawList *list, double x, double y, TextStyle style, const char *text)
{
    style.size = max(style.size, LEGIBLE_SIZE);
    int count = 0;
    for (; *text; count++) {
        const Line line = first_line(style, text);
        draw_text(list, x, y + (count + 0.5) * LEADING * style.size, style, "%.*s", line.length, text);
        text = after(text, line);
    }
    return count * LEADING * style.size;
}
