/* What is written over a match: scores, meters, calls and the controls. It is drawn from a Frame alone. */
#pragma once

#include "engine/match/highlights.h"
#include "engine/ui/draw_list.h"

enum { MAX_LABEL = 64, MAX_PROMPTS = 10 };

/* Who is in a seat, and what is printed on the keys or buttons that they are using. */
typedef struct {
    char name[MAX_LABEL];
    Look look;
    bool human;
    bool taps;                                                 /* twice, in place of holding */
    char move[MAX_LABEL], across[MAX_LABEL], along[MAX_LABEL]; /* every direction; left and right; up and down */
    char a[MAX_LABEL], b[MAX_LABEL], c[MAX_LABEL], d[MAX_LABEL];

    /* In a game with controls of its own, these are listed instead. */
    struct {
        char key[MAX_LABEL];
        const char *action;
    } own[MAX_PROMPTS];
    int own_count;
} SeatLabels;

void seat_labels_add(SeatLabels *labels, const char *key, const char *action);

typedef struct {
    const Frame *frame;
    const SeatLabels *labels; /* one for each seat */
    bool legend;

    /* Where a point in the world appears, from 0 to 1 across and down. z is not above 0 if it is behind the eye. */
    Vec3 (*project)(const void *context, Vec3 point);
    const void *context;

    int record;                  /* the score to beat, or 0 */
    double pointer_x, pointer_y; /* from 0 to 1 across and down */
} Hud;

void hud_draw(DrawList *list, const Hud *hud);

enum { MAX_TIPS = 3 };

/* How the menus introduce a mode, or one of its games. */
typedef struct {
    const char *title, *caption;
    const char *tips[MAX_TIPS]; /* a mode has none */
} Card;

const Card *hud_mode_card(Mode mode);
const Card *hud_game_card(GameId game);

/* A name that stands without its mode's. */
const char *hud_game_name(GameId game);

enum { LESSON_PARTS = 3 };

/* A paragraph of How to Play. */
const char *hud_lesson(GameId game, int part);

/* The game's tips and each human's controls, in the lower right corner and no wider than `room`. */
void hud_draw_briefing(DrawList *list, GameId game, const SeatLabels labels[MAX_SEATS], double room);

/* The accent colour that a mode has in the menus. */
Colour hud_mode_colour(Mode mode);

/* The result and each seat's figures, in a column that stands on `foot`.  */
void hud_draw_summary(DrawList *list, const Frame *frame, const Highlights *highlights, const SeatLabels labels[],
                      double x, double foot, double width);
