#include "engine/ui/draw_list.h"

#include "engine/base/scalar.h"
#include "engine/ui/font.h"
#include "engine/ui/paragraph.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double PAGE_WIDTH = 1280, PAGE_HEIGHT = 720;
static const double NARROWEST = 0.75; /* of its natural width, that text is condensed to */

void draw_list_begin(DrawList *list, int pixel_width, int pixel_height)
{
    list->scale = min(pixel_width / PAGE_WIDTH, pixel_height / PAGE_HEIGHT);
    list->width = pixel_width / list->scale;
    list->height = pixel_height / list->scale;
    list->opacity = 1;
    list->compact = false;
    list->tap_size = 0;
    list->clip = (Rect){0};
    list->count = list->target_count = 0;
}

void draw_list_magnify(DrawList *list, double factor)
{
    list->scale *= factor;
    list->width /= factor;
    list->height /= factor;
}

static Rect clipped(const DrawList *list, Rect rect)
{
    if (list->clip.height <= 0) return rect;
    const double top = max(rect.y, list->clip.y), bottom = min(rect.y + rect.height, list->clip.y + list->clip.height);
    return (Rect){rect.x, top, rect.width, bottom - top};
}

/* A box or a picture is cropped to the clip. Text and badges are whole, or not there. */
static void add(DrawList *list, Draw draw)
{
    assert(list->count < MAX_DRAWS);
    Rect whole = draw.rect;
    if (draw.kind == DRAW_TEXT) whole.y -= whole.height / 2;
    const Rect seen = clipped(list, whole);
    if (seen.height < whole.height - 0.01) {
        if (seen.height <= 0 || draw.kind == DRAW_TEXT || draw.kind == DRAW_BADGE) return;
        draw.rect = seen;
        draw.rect.x -= draw.slant * (seen.y + seen.height / 2 - whole.y - whole.height / 2);
    }
    draw.left = colour_fade(draw.left, list->opacity);
    draw.right = colour_fade(draw.right, list->opacity);
    if (draw.left.a > 0 || draw.right.a > 0) list->draws[list->count++] = draw;
}

void draw_target(DrawList *list, Rect rect, int command, int item)
{
    assert(list->target_count < MAX_TARGETS);
    const Rect seen = clipped(list, rect);
    if (seen.height >= min(rect.height - 0.01, list->tap_size))
        list->targets[list->target_count++] = (TapTarget){seen, command, item};
}

const TapTarget *draw_list_find_target(const DrawList *list, double x, double y)
{
    for (int i = list->target_count - 1; i >= 0; i--)
        if (list->targets[i].command != NO_COMMAND && rect_holds(list->targets[i].rect, x, y)) return &list->targets[i];
    return NULL;
}

void draw_box(DrawList *list, Rect rect, double radius, Colour colour)
{
    draw_outline(list, rect, radius, 0, colour);
}

void draw_outline(DrawList *list, Rect rect, double radius, double width, Colour colour)
{
    add(list, (Draw){DRAW_BOX, rect, colour, colour, .radius = radius, .outline = width});
}

void draw_shade(DrawList *list, Rect rect, Colour left, Colour right)
{
    add(list, (Draw){DRAW_BOX, rect, left, right, .radius = 0});
}

void draw_plate(DrawList *list, Rect rect, Colour colour)
{
    add(list, (Draw){DRAW_BOX, rect, colour, colour, .radius = min(rect.height / 4, 5), .slant = SLANT});
}

void draw_badge(DrawList *list, Badge badge, double x, double y, double radius, double outline, Colour colour)
{
    add(list, (Draw){DRAW_BADGE, rect_centred(x, y, 2 * radius, 2 * radius), colour, colour, .outline = outline,
                     .badge = badge});
}

static double least_pixels(const DrawList *list)
{
    return clamp(floor(LEGIBLE_SIZE * list->scale + 1e-6), 1, list->compact ? INFINITY : LEAST_TEXT_PIXELS);
}

/* Sizes are whole pixels, so that capitals have crisp tops. */
static double size_on_page(const DrawList *list, double size, double most_pixels)
{
    return max(min(round(size * list->scale), most_pixels), least_pixels(list)) / list->scale;
}

void draw_picture(DrawList *list, Rect rect, const char *file, Colour tint)
{
    Draw draw = {.kind = DRAW_PICTURE, .rect = rect, .left = tint, .right = tint};
    text_append(draw.text, sizeof draw.text, file);
    add(list, draw);
}

double draw_text_width(const DrawList *list, const char *text, double size)
{
    return font_text_width(text, size_on_page(list, size, INFINITY));
}

static void cut_to_fit(char text[MAX_TEXT], double size, double room)
{
    static const char ELLIPSIS[] = "…";
    room -= font_text_width(ELLIPSIS, size);
    while (*text && (font_text_width(text, size) > room || strlen(text) + sizeof ELLIPSIS > MAX_TEXT))
        text_delete_last(text);
    memcpy(text + strlen(text), ELLIPSIS, sizeof ELLIPSIS);
}

double draw_text(DrawList *list, double x, double y, TextStyle style, const char *format, ...)
{
    Draw draw = {DRAW_TEXT, .left = style.colour, .slant = style.italic ? SLANT : 0, .swell = style.swell};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(draw.text, sizeof draw.text, format, arguments);
    va_end(arguments);

    const double room = style.max_width > 0 ? style.max_width + 0.01 : INFINITY;
    const double width_per_size = font_text_width(draw.text, 1);
    const double wrapped_size = max(0.55 * style.size, LEGIBLE_SIZE);
    if (style.wraps && list->compact && width_per_size * wrapped_size > room) {
        style.wraps = false;
        style.size = wrapped_size;
        const Rect block = paragraph_measure(style, draw.text);
        paragraph_draw(list, x, y - block.height / 2, style, draw.text);
        return block.width;
    }
    const double size = size_on_page(list, style.size, floor(room / width_per_size * list->scale));
    draw.cut = width_per_size * size * NARROWEST > room;
    if (draw.cut) cut_to_fit(draw.text, size, room);
    const double natural = draw.cut ? font_text_width(draw.text, size) : width_per_size * size;
    const double width = min(natural, room);
    draw.condensed = width < natural ? width / natural : 1;
    draw.rect = (Rect){x - width * (double)style.align / 2, y, width, size};

    if (style.shadowed) {
        Draw shadow = draw;
        shadow.left = colour_fade(COLOUR_INK, 0.75 * style.colour.a);
        shadow.rect.x += 0.7 + size / 24;
        shadow.rect.y += 1 + size / 16;
        add(list, shadow);
    }
    add(list, draw);
    return width;
}
