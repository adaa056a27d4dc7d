#include "engine/ui/toast.h"

#include "engine/base/scalar.h"
#include "engine/ui/paragraph.h"

#include <string.h>

static const double NOTICING = 1.6, LETTERS_A_SECOND = 20;

void toast_show(Toast *toast, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(toast->phrase.text, sizeof toast->phrase.text, format, arguments);
    va_end(arguments);
    toast->until_pad_press = false;
    toast->seconds_left = NOTICING + text_length(toast->phrase.text) / LETTERS_A_SECOND;
}

void toast_update(Toast *toast, double seconds)
{
    toast->seconds_left = approach(toast->seconds_left, 0, seconds);
}

void toast_draw(DrawList *list, const Toast *toast, double y)
{
    const TextStyle style = {12, COLOUR_INK, .max_width = list->width / (draw_list_is_upright(list) ? 1 : 2) - 80};
    const Rect text = paragraph_measure(style, toast->phrase.text);
    const Rect box = {list->width - text.width - 56, y, text.width + 36, text.height + 16};
    list->opacity = ramp(toast->seconds_left, 0, 0.25);
    draw_box(list, box, 10, HEX(0xeef1fa));
    paragraph_draw(list, box.x + 18, box.y + 8, style, toast->phrase.text);
    list->opacity = 1;
}
