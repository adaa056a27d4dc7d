#include "engine/ui/prompt.h"

#include "engine/base/scalar.h"
#include "engine/ui/font.h"

static const double KEY_SIZE = 11, ACTION_SIZE = 12, CAP_HEIGHT = 24, GAP = 8, SPACING = 20;

static double cap_width(const char *key)
{
    return *key ? max(font_text_width(key, KEY_SIZE) + 14, CAP_HEIGHT) : 0;
}

double prompts_width(const Prompt prompts[], int count)
{
    double width = -SPACING;
    for (int i = 0; i < count; i++)
        width += cap_width(prompts[i].key) + GAP + font_text_width(prompts[i].action, ACTION_SIZE) + SPACING;
    return width;
}

/* What share of its natural width each action's text may take. */
static double text_share(const Prompt prompts[], int count, double room)
{
    double text = 0;
    for (int i = 0; i < count; i++)
        text += font_text_width(prompts[i].action, ACTION_SIZE);
    return clamp(1 - (prompts_width(prompts, count) - room) / text, 0.1, 1);
}

void prompts_draw(DrawList *list, double x, double y, double room, const Prompt prompts[], int count)
{
    const double share = text_share(prompts, count, room);
    for (int i = 0; i < count; i++) {
        const double width = cap_width(prompts[i].key), text = share * font_text_width(prompts[i].action, ACTION_SIZE);
        draw_box(list, (Rect){x, y - CAP_HEIGHT / 2, width, CAP_HEIGHT}, 6, HEX(0xe8ecf7));
        draw_text(list, x + width / 2, y, (TextStyle){KEY_SIZE, COLOUR_INK, .align = ALIGN_CENTRE}, "%s",
                  prompts[i].key);
        draw_text(
            list, x + width + GAP, y,
            (TextStyle){ACTION_SIZE, COLOUR_WHITE, .shadowed = true, .max_width = share < 1 ? text : 0, .wraps = true},
            "%s", prompts[i].action);
        x += width + GAP + text + SPACING;
    }
}

double prompts_offset(const Prompt prompts[], int count, double room, int index)
{
    const double share = text_share(prompts, count, room);
    double offset = 0;
    for (int i = 0; i < index; i++)
        offset += cap_width(prompts[i].key) + GAP + share * font_text_width(prompts[i].action, ACTION_SIZE) + SPACING;
    return offset;
}

static int fitting(const Prompt prompts[], int count, double room)
{
    while (count > 1 && prompts_width(prompts, count) > room)
        count--;
    return count;
}

Rect prompts_measure(const Prompt prompts[], int count, double room)
{
    Rect size = {0, 0, 0, 0};
    for (int first = 0; first < count;) {
        const int on_line = fitting(prompts + first, count - first, room);
        size.width = max(size.width, prompts_width(prompts + first, on_line));
        size.height += PROMPT_LINE;
        first += on_line;
    }
    return size;
}

void prompts_draw_block(DrawList *list, Rect block, const Prompt prompts[], int count)
{
    for (int first = 0, line = 0; first < count; line++) {
        const int on_line = fitting(prompts + first, count - first, block.width);
        prompts_draw(list, block.x, block.y + (line + 0.5) * PROMPT_LINE, block.width, prompts + first, on_line);
        first += on_line;
    }
}
