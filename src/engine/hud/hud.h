/* The HUD: the scores, meters, calls and controls that are drawn over a match, and the cards before and after it.
 * It keeps no state. Each call reads a Frame and adds shapes to the caller's DrawList. A game lays out its own HUD
 * from the pieces in parts.h. */
#pragma once

#include "engine/match/highlights.h"
#include "engine/match/view.h"
#include "engine/ui/prompt.h"

enum { MAX_LABEL = 64 /* bytes */, MAX_PROMPTS = 10 };

/* Who is in a seat, and what is printed on the keys or buttons that they are using. All of it is
 * already translated. */
typedef struct {
    char name[MAX_LABEL];
    Look look;
    bool human;
    bool on_touch; /* plays with the on-screen controls, which take the place of a legend */
    bool taps;     /* taps a button twice, in place of holding it */
    char move[MAX_LABEL], across[MAX_LABEL], along[MAX_LABEL]; /* every direction; left and right; up and down */
    char a[MAX_LABEL], b[MAX_LABEL], c[MAX_LABEL], d[MAX_LABEL];

    const char *signature; /* what D does, if the seat has a signature move */

    /* If there are any, these are listed in place of the game's ActionLabels. */
    struct {
        char key[MAX_LABEL];
        const char *action;
    } own[MAX_PROMPTS];
    int own_count;
} SeatLabels;

/* Copies `key`, but only points to `action`. */
void seat_labels_add(SeatLabels *labels, const char *key, const char *action);

typedef struct {
    const Frame *frame;
    const SeatLabels *labels; /* one for each seat */
    bool legend;              /* whether to show the controls */

    /* Where a point in the world appears, from 0 to 1 across and down. z is not above 0 if it is behind the eye. */
    Vec3 (*project)(const void *context, Vec3 point);
    const void *context;

    int record;                  /* the score to beat, or 0 */
    double pointer_x, pointer_y; /* from 0 to 1 across and down */
} Hud;

void hud_draw(DrawList *list, const Hud *hud);

/* Covers any part of the picture that a first-person view leaves for the HUD, when the HUD is not drawn. */
void hud_draw_blank(DrawList *list, GameId game);

/* A seat's controls. Returns how many. */
int hud_list_controls(GameId game, const SeatLabels *labels, Prompt prompts[MAX_PROMPTS]);

/* What moves a seat: its keys or stick, or a finger that drags it. */
const char *hud_move_label(GameId game, const SeatLabels *labels);

/* The game's tips and each human's controls, in the lower right corner and no wider than `room`. It gives up
 * tips rather than reach above that. On a compact page it hangs from the top of the room. Returns its height. */
double hud_draw_briefing(DrawList *list, GameId game, const SeatLabels labels[MAX_SEATS], Rect room);

/* With its headline. */
double hud_summary_height(const Frame *frame);

/* The result and each seat's stats, in a panel whose bottom edge is at `foot`. */
void hud_draw_summary(DrawList *list, const Frame *frame, const Highlights *highlights, const SeatLabels labels[],
                      double x, double foot, double width);
