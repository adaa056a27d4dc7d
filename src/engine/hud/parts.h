/* How a game describes its HUD, and the pieces that it draws it from. A GameHud is constant data that its sport owns.
 * Text in a GameHud is English, marked with N_(); text that is passed to a function here is already translated. */
#pragma once

#include "engine/hud/hud.h"
#include "engine/ui/prompt.h"

enum { MAX_STATS = 8 };

/* One line of the summary. */
typedef struct {
    const char *name;
    char value[MAX_LABEL];
} Stat;

PRINTF_LIKE(2) Stat stat_make(const char *name, const char *format, ...);

/* What each control does, or NULL if it does nothing. In a game that `has_athletes`, the engine labels D. */
typedef struct {
    const char *move, *a, *b, *c, *d;
} ActionLabels;

/* An upright cylinder about a position, in metres. */
typedef struct {
    double above, below, radius;
} HudBounds;

struct GameHud {
    void (*draw)(DrawList *list, const Hud *hud);                           /* such as hud_draw_basic */
    int (*list_stats)(const Frame *frame, int seat, Stat stats[MAX_STATS]); /* such as hud_list_points */
    ActionLabels actions; /* empty only if every SeatLabels brings a list of its own */

    /* The rest is optional. */
    HudBounds body, bat; /* hints and legends keep clear of a seat's player, or if that is not visible, of its bat */
    bool hot_seat;       /* the seats take turns with one set of controls, and one first-person view */
    double legend_right, legend_bottom; /* the legend's limits, as shares of the page; 0 is the page's edge */

    bool is_dragged; /* on a touch screen a finger drags the seat's bat, in place of a stick */

    /* Changes the labels of the on-screen buttons to what they would do just now. */
    void (*relabel)(const Frame *frame, int seat, ActionLabels *actions);

    /* Where a seat moves along one line only, that line's direction in the world. */
    Vec3 (*move_axis)(int seat);

    /* Called last, for each seat, so that hints can take the room that is left. */
    void (*draw_hint)(DrawList *list, const Hud *hud, int seat);

    void (*draw_blank)(DrawList *list); /* as hud_draw_blank */

    /* The summary's last line, given the time played. Empty text leaves it to the engine. */
    Phrase (*describe_highlights)(const Highlights *highlights, const char *played);
};

static inline const GameHud *game_hud(GameId game)
{
    return game_view(game)->hud;
}

/* Enough for a simple game: the scores, the time and the countdown; and one stat, the score. */
void hud_draw_basic(DrawList *list, const Hud *hud);
int hud_list_points(const Frame *frame, int seat, Stat stats[MAX_STATS]);

/* A place on the page. */
typedef struct {
    double x, y;
    bool visible;
} Spot;

Spot hud_spot(const DrawList *list, const Hud *hud, Vec3 point);

/* The place nearest to `wanted` that is on the page, below the scoreboard, and clear of the boxes and targets so far.
 * Unless `hud` is NULL, it is clear of the players too. */
Rect placement_find(const DrawList *list, const Hud *hud, Rect wanted);

/* Whether it found one; if not, it gives the wanted place. */
bool placement_is_clear(const DrawList *list, const Hud *hud, Rect box);

/* The distance to the nearest player, which is negative if the box is over one. */
double placement_clearance(const DrawList *list, const Hud *hud, Rect box);

/* A seat's controls, as the legend lists them. Returns how many. */
int legend_list(const Hud *hud, int seat, Prompt prompts[MAX_PROMPTS]);

/* Each human's controls, along the bottom of the picture. hud_draw calls it. */
void legend_draw(DrawList *list, const Hud *hud);

/* How far down the page the scoreboard reaches, with its notice. An upright phone has it in several lines. */
double scoreboard_bottom(const DrawList *list);

/* Draws a seat's plate at the top of the page, with its name and score. Returns the room under the name. */
Rect scoreboard_draw_seat(DrawList *list, const Hud *hud, int seat, bool lit);

/* The same for a team, leaving out anyone who is hidden. Gives the room beside each of its two names. */
void scoreboard_draw_team(DrawList *list, const Hud *hud, int team, Rect rooms[2]);

PRINTF_LIKE(3) void scoreboard_draw_detail(DrawList *list, Rect room, const char *format, ...);

/* A row of `count` dots, of which the first `filled` are solid. */
void scoreboard_draw_pips(DrawList *list, Rect room, Look look, int filled, int count);

/* The box between the plates. Urgent text is red. */
void scoreboard_draw_middle(DrawList *list, const Frame *frame, const char *caption, const char *text, bool urgent);
void scoreboard_draw_rally(DrawList *list, const Frame *frame);
void scoreboard_draw_clock(DrawList *list, const Frame *frame);

/* A strip under the scoreboard. */
void scoreboard_draw_notice(DrawList *list, const char *text, Colour colour);

/* Large words across the middle, which pop in at `age` 0 and are gone by `life`. `detail` may be empty. */
void calls_draw_banner(DrawList *list, const char *text, const char *detail, Colour colour, double age, double life);

/* The banners of a timed game: 3, 2, 1, go, and time. */
void calls_draw_countdown(DrawList *list, const Frame *frame);

/* Words that float up from a place in the world. */
void calls_draw_popup(DrawList *list, Spot spot, const char *text, double size, Colour colour, double age);

/* Marks a spot with a seat's badge, and says what to press in a bubble as near over it as there is room. */
void calls_draw_hint(DrawList *list, const Hud *hud, int seat, Spot spot, const Prompt prompts[], int count,
                     double opacity);

/* A player's Meter, beside them, if it is visible. */
void calls_draw_meter(DrawList *list, const Hud *hud, int seat);
