/* Flat shapes and text to be drawn, in order. Positions are in units, from the top left, of a page that is at least
 * 1280 by 720 however large or small the window is, unless it is magnified. */
#pragma once

#include "engine/base/text.h"
#include "engine/base/translate.h"
#include "engine/ui/theme.h"

typedef struct {
    double x, y, width, height;
} Rect;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    double size; /* of a capital */
    Colour colour;
    Align align;
    bool italic, shadowed;
    double max_width; /* longer text is set smaller, then condensed, and at last cut; 0 for no limit */
    bool wraps;       /* on a compact page it takes more lines, about the same middle, rather than become tiny */
    double swell;     /* for a pop: 0.5 draws it half as large again */
} TextStyle;

typedef enum { DRAW_BOX, DRAW_BADGE, DRAW_TEXT, DRAW_PICTURE } DrawKind;

enum { MAX_DRAWS = 512, MAX_TEXT = 256, MAX_TARGETS = 64, NO_COMMAND = -1 };

typedef struct {
    DrawKind kind;
    Rect rect;           /* for text, the left end of its middle line, and its width and size */
    Colour left, right;  /* a box may shade from one to the other */
    double radius;       /* of a box's corners */
    double outline;      /* the width of a hollow shape's edge; 0 fills it */
    double slant, swell; /* sideways, per unit of height; and as in TextStyle */
    double condensed;    /* the share of its natural width that text is drawn at */
    Badge badge;
    bool cut;            /* the text ends in an ellipsis, for want of room */
    char text[MAX_TEXT]; /* or a picture's file */
} Draw;

/* Something on the page that takes a click or a tap. Hints keep clear of it. */
typedef struct {
    Rect rect;
    int command, item; /* what that means to the list's owner; or NO_COMMAND, if whoever drew it deals with that */
} TapTarget;

typedef struct {
    double width, height;
    double scale;    /* pixels per unit */
    bool compact;    /* it is a phone's: at least 440 across either way, and no text is under LEGIBLE_SIZE */
    double tap_size; /* the least width and height of a target, or 0 if there are no fingers to think of */
    double opacity;  /* applies to whatever is added next */
    Rect clip;       /* so does this, unless it has no height: what is above or below it is cut off */
    double stacked;  /* the height of the cards that have been put one below another */
    int count, target_count;
    Draw draws[MAX_DRAWS];
    TapTarget targets[MAX_TARGETS];
} DrawList;

/* The lean of italics and of the plates that go with them. */
#define SLANT 0.18

/* No capital is drawn under 7 pixels high, which is a font size of 9.6. On a page of LEGIBLE_SCALE pixels a unit that
 * is LEGIBLE_SIZE units, so a layout that has room for text of that size has room for all of it. On a smaller scale
 * text shrinks with the page. */
#define LEAST_TEXT_PIXELS 7.0
#define LEGIBLE_SCALE 0.6
#define LEGIBLE_SIZE (LEAST_TEXT_PIXELS / LEGIBLE_SCALE)

/* Empties the list, and fits the page to a picture of this many pixels. */
void draw_list_begin(DrawList *list, int pixel_width, int pixel_height);

/* Makes the page smaller, so that all that is drawn on it is larger. */
void draw_list_magnify(DrawList *list, double factor);

/* A phone that is held upright. */
static inline bool draw_list_is_upright(const DrawList *list)
{
    return list->compact && list->width < list->height;
}

/* One that the clip leaves too little of is left out. */
void draw_target(DrawList *list, Rect rect, int command, int item);

/* The last that has a command and holds this point, or NULL. */
const TapTarget *draw_list_find_target(const DrawList *list, double x, double y);

void draw_box(DrawList *list, Rect rect, double radius, Colour colour);
void draw_outline(DrawList *list, Rect rect, double radius, double width, Colour colour);
void draw_shade(DrawList *list, Rect rect, Colour left, Colour right);
void draw_plate(DrawList *list, Rect rect, Colour colour);
void draw_badge(DrawList *list, Badge badge, double x, double y, double radius, double outline, Colour colour);

/* Fills the rectangle with the middle of an embedded picture, which is 16 wide by 9 high. */
void draw_picture(DrawList *list, Rect rect, const char *file, Colour tint);

/* The width that text of this size takes on this page, with no `max_width`. */
double draw_text_width(const DrawList *list, const char *text, double size);

/* `y` is half way up a capital. Returns the width. */
PRINTF_LIKE(5) double draw_text(DrawList *list, double x, double y, TextStyle style, const char *format, ...);

static inline bool rect_holds(Rect rect, double x, double y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline Rect rect_centred(double x, double y, double width, double height)
{
    return (Rect){x - width / 2, y - height / 2, width, height};
}
