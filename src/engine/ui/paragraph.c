#include "engine/ui/paragraph.h"

#include "engine/base/scalar.h"
#include "engine/ui/font.h"

static const double LEADING = 1.9; /* capitals' heights from one line to the next */

typedef struct {
    int length; /* bytes */
    double width;
} Line;

static bool is_one_of(uint32_t character, const char *characters)
{
    while (*characters)
        if (text_next_character(&characters) == character) return true;
    return false;
}

/* Chinese and Japanese have no spaces, and a line may end almost anywhere in them. Korean has spaces. */
static bool is_unspaced(uint32_t character)
{
    return (character >= 0x2e80 && character < 0xa000) || (character >= 0xff00 && character < 0xfff0);
}

static bool may_break_between(uint32_t before, uint32_t after)
{
    static const char NEVER_FIRST[] = "、。，．・：；！？）」』】”’…ー～々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)%";
    static const char NEVER_LAST[] = "（「『【“‘(";
    if (after == ' ') return true;
    if (!is_unspaced(before) && !is_unspaced(after)) return before == '-' && after >= 'A';
    return !is_one_of(after, NEVER_FIRST) && !is_one_of(before, NEVER_LAST);
}

static Line first_line(TextStyle style, const char *text)
{
    Line line = {0, 0}, to_break = {0, 0};
    uint32_t previous = 0;
    for (const char *next = text; *next;) {
        const uint32_t character = text_next_character(&next);
        if (previous != ' ' && may_break_between(previous, character)) to_break = line;
        const double kerning = font_advance(previous, character, style.size) - font_advance(previous, 0, style.size);
        const double width = line.width + kerning + font_advance(character, 0, style.size);
        previous = character;
        const bool full = width > style.max_width || next - text >= MAX_TEXT;
        if (full && line.length > 0) return to_break.length > 0 ? to_break : line;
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
