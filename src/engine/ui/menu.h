/* A column of rows with one in focus, worked by keys, pad, mouse or finger alike. A screen describes its rows afresh
 * each frame; only the Focus lasts. */
#pragma once

#include "engine/ui/scroll.h"

typedef struct {
    int id; /* the screen's own number for it */
    char label[128];
    char value[128];     /* a row with a value is changed by left and right; one without is a button */
    const char *caption; /* a second line, which makes the row a tall card */
    char picture[48];    /* the embedded file that a card shows, if any */
    const char *about;   /* a sentence for when it is in focus */
    Colour accent;       /* if it has one of its own */
    bool shines;         /* its value is gold */
    bool indented;       /* it belongs to the row above */
    bool beside;         /* it shares the line of the row before, and left and right move between the two */
    bool opens;          /* its value is not stepped: choosing the row asks for a new one */
    bool starts;         /* its value is stepped, but accepting it or clicking its label chooses it */
    bool has_slider;
    double slider, slider_step; /* its place from 0 to 1, and how far a step moves that */
    bool has_badge;
    Badge badge;
} Row;

enum { MAX_ROWS = 32, NO_ROW = -1 };

typedef struct {
    double x, y, width, row_height;
    double height;   /* rows that do not fit are made lower, and then all but the last line scroll */
    double tap_size; /* no row is lower than this */
    bool compact;    /* as its page is. The last line then scrolls too, since there is a back button */
    bool previews;   /* a row that `opens` is shown by one tap, and chosen by a second */
    char move_keys[32], accept_key[32]; /* the prompts' labels, where only one player may use it; or empty */
    Colour accent;
    int count;
    Row rows[MAX_ROWS];
} Menu;

typedef struct {
    int row;      /* or NO_ROW */
    bool sliding; /* the mouse or a finger has hold of that row's slider */
    Scroll scroll;
    bool roams;           /* a finger has scrolled, so the focus may be out of view */
    int last_row, id;     /* where it was, from 1, and on what: it follows that when other rows come and go */
    float glow[MAX_ROWS]; /* eases to 1 for the row in focus, and to 0 for the rest */
} Focus;

typedef enum { OUTCOME_NONE, OUTCOME_MOVED, OUTCOME_CHOSEN, OUTCOME_CHANGED, OUTCOME_BACK } OutcomeKind;

typedef struct {
    OutcomeKind kind;
    int id;   /* of the row in focus */
    int step; /* for a change: -1 or 1, or more when a slider is moved by the mouse */
} Outcome;

/* Each returns the new row. A row's text is already translated. */
Row *menu_add_button(Menu *menu, int id, const char *label);
PRINTF_LIKE(4) Row *menu_add_choice(Menu *menu, int id, const char *label, const char *format, ...);

/* With the first row at the top. */
Rect menu_row_rect(const Menu *menu, int row);

/* The height that it needs to show every row. */
double menu_length(const Menu *menu);

Outcome menu_navigate(const Menu *menu, Focus *focus, Nav nav);

/* Scrolls to the focus, and moves its glow on by `seconds`. Call before each drawing. */
void menu_update(const Menu *menu, Focus *focus, double seconds);
void menu_draw(DrawList *list, const Menu *menu, const Focus *focus);
