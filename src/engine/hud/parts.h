/* The pieces that each mode's HUD is put together from. */
#pragma once

#include "engine/hud/hud.h"
#include "engine/ui/prompt.h"
#include "sports/interim.h"

#include <stddef.h>

enum { MAX_FIGURES = 8 };

/* One line of the summary. */
typedef struct {
    const char *name;
    char value[16];
} Figure;

/* One row in the table of games. Each list returns its length. A game with controls of its own lists none. */
struct GameHud {
    void (*draw)(DrawList *list, const Hud *hud);
    int (*list_controls)(const SeatLabels *labels, const char *steering, Prompt prompts[MAX_PROMPTS]);
    int (*list_figures)(const Frame *frame, int seat, Figure figures[MAX_FIGURES]);

    /* Optional. It is called last, for each seat, so that hints can take the room that is left. */
    void (*draw_hint)(DrawList *list, const Hud *hud, int seat);
};

const GameHud *game_hud(GameId game);

int hud_list_controls(GameId game, const SeatLabels *labels, const char *steering, Prompt prompts[MAX_PROMPTS]);

PRINTF_LIKE(2) Figure figure_make(const char *name, const char *format, ...);

/* A place on the page. */
typedef struct {
    double x, y;
    bool visible;
} Spot;

/* The label of the directions that move a seat: all four, or the two that its paddle slides along on the screen. */
const char *hud_steering(const Hud *hud, int seat);

Spot hud_spot(const DrawList *list, const Hud *hud, Vec3 point);

/* Draws a seat's plate at the top of the page, with its name and score. Returns the room under the name. */
Rect scoreboard_draw_seat(DrawList *list, const Hud *hud, int seat, bool lit);

PRINTF_LIKE(3) void scoreboard_draw_detail(DrawList *list, Rect room, const char *format, ...);

/* The box between the plates. */
void scoreboard_draw_middle(DrawList *list, int seat_count, const char *caption, const char *text, Colour colour);
void scoreboard_draw_rally(DrawList *list, const Frame *frame);

/* `filled` of `count` badges. */
void scoreboard_draw_pips(DrawList *list, Rect room, Look look, int filled, int count);

/* A strip under the scoreboard. */
void scoreboard_draw_notice(DrawList *list, const char *text, Colour colour);

/* Each human's controls, along the bottom of the picture. */
void legend_draw(DrawList *list, const Hud *hud);

/* Large words across the middle, which pop in at `age` 0 and are gone by `life`. `detail` may be empty. */
void calls_draw_banner(DrawList *list, const char *text, const char *detail, Colour colour, double age, double life);

/* Words that float up from a place in the world. */
void calls_draw_popup(DrawList *list, Spot spot, const char *text, double size, Colour colour, double age);

/* Marks a spot with a seat's badge, and says what to press in a bubble as near over it as there is room. */
void calls_draw_hint(DrawList *list, const Hud *hud, int seat, Spot spot, const Prompt prompts[], int count,
                     double opacity);
