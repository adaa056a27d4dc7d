/* The stack of menu pages over the match. A Screen is one kind of page, and a Page is one that is open, with its own
 * state. A screen lists its rows afresh whenever it is asked. Time passes for it in `advance` and `animate`; `draw`
 * changes nothing. */
#pragma once

#include "app/flow/flow.h"
#include "app/ui/menu_scene.h"
#include "app/ui/page_layout.h"

typedef struct Screen Screen;

typedef struct {
    const Screen *screen;
    Focus focus;
    Scroll cards;                       /* of what is beside its rows, on a compact page */
    double age;                         /* seconds since it came to the top */
    double refused_at[MAX_DEVICES + 1]; /* its age at the last press that it was guarded against, by device */
    bool takes_every_key;               /* so a press there never changes who holds what. It starts as its screen's */
    GameId game;                        /* that it is about, which gives it its colour */
    int player;                         /* the same */
    void *state;                        /* its screen's `state_size` bytes, zeroed as it opens and freed as it closes */
} Page;

enum { MAX_PAGES = 8 };

typedef struct {
    /* What the pages work on. Its owner sets these, which must outlive it. `audio` may be NULL. */
    Flow *flow;
    SaveData *saves;
    Devices *devices;
    Toast *toast;
    Audio *audio;
    DrawList *canvas; /* for its size, and the targets that were last drawn on it */

    Page pages[MAX_PAGES];
    int depth;
    int state_changes; /* the flow's, when the pages were opened */
    MenuScene scene;
    bool hides_legend;
    double fade;     /* the darkness over the scene, from 1 after a change of venue to 0 */
    bool needs_fade; /* it is to start again */
} Ui;

struct Screen {
    double top;           /* of its first row, on a page 720 high */
    double guard_seconds; /* it takes no input for this long, because buttons may still be being mashed */
    size_t state_size;
    bool is_popup;    /* a small menu over the match, which goes on */
    bool is_first;    /* there is no going back from it */
    bool is_pause;    /* what paused the match also leaves it */
    bool previews;    /* as in a Menu */
    bool takes_joins; /* a press on a free device is for it to deal with */
    bool takes_every_key, takes_text;

    /* A screen with no rows has no `act`, and intercepts every signal. */
    void (*list_rows)(const Ui *ui, const Page *page, Menu *menu);
    void (*act)(Ui *ui, Page *page, Outcome outcome);
    void (*draw)(const Ui *ui, const Page *page, DrawList *list, const Menu *menu); /* all but the rows */

    /* The rest is optional. */
    void (*open)(Ui *ui, Page *page);
    void (*close)(Page *page);
    bool (*intercept)(Ui *ui, Page *page, Signal signal); /* sees it first, and returns whether it has dealt with it */
    void (*advance)(Ui *ui, Page *page, double seconds);  /* each frame, even under another page */
    void (*animate)(Ui *ui, Page *page, double seconds);  /* before each drawing */

    /* In place of the match, it shows the players standing in a row; or something of its own, while the match waits. */
    MenuSceneLayout (*arrange)(const Ui *ui, const Page *page);
    Viewer *(*viewer)(const Page *page);
};

/* The new page is about the chosen game and the first human, until its caller says otherwise. */
Page *ui_push(Ui *ui, const Screen *screen);

/* Frees the top page's state. Closing the last page goes back to the match. */
void ui_pop(Ui *ui);

/* Closes every page, to make way for those of the flow's present state. */
void ui_clear(Ui *ui);

/* There must be one. */
static inline Page *ui_top(Ui *ui)
{
    return &ui->pages[ui->depth - 1];
}

/* The top page's, or with no page one that has no parts. */
const Screen *ui_screen(const Ui *ui);

/* The one whose picture is shown. */
Viewer *ui_viewer(const Ui *ui);

Menu ui_menu(const Ui *ui, const Page *page);
Nav ui_nav(const Ui *ui, Signal signal);

/* The signal of the target under the pointer, or else the one that is given. */
Signal ui_target_signal(const Ui *ui, Signal signal);

/* Works a menu, with its sound. */
Outcome ui_navigate(const Ui *ui, const Menu *menu, Focus *focus, Signal signal);

/* Passes a signal to the top page. */
void ui_signal(Ui *ui, Signal signal);

/* Returns whether the signal was one for the cameras or the legend, which it has acted on. */
bool ui_work_camera(Ui *ui, Signal signal);

void ui_advance(Ui *ui, double seconds);

static inline Colour game_colour(GameId game)
{
    return HEX(sport_view(game_sport(game))->accent);
}
