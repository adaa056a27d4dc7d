/* A screen is one kind of menu page. It keeps nothing: it lists its rows from the App whenever it is asked. */
#pragma once

#include "app/play/record_rules.h"
#include "app/play/viewer.h"
#include "app/screens/menu_scene.h"
#include "engine/ui/keyboard.h"
#include "engine/ui/prompt.h"

typedef struct App App;
typedef struct Screen Screen;

/* What is asked before something is thrown away. */
typedef struct {
    const char *heading, *loss; /* a question, and a sentence on what will go */
    const char *yes;
    void (*proceed)(App *app); /* called once the question's page has closed */
} Question;

/* A screen that is open. */
typedef struct {
    const Screen *screen;
    Focus focus;
    Keyboard keyboard;
    Pointer opened_at;
    double age; /* seconds since it came to the top */

    /* What it is about, for the screens that care. */
    Section section;
    GameId game;
    int player;
    const Question *question;
} Page;

struct Screen {
    double top;           /* of its first row, on a page 720 high */
    double popup_width;   /* if it is a small menu at the pointer instead */
    double guard_seconds; /* it takes no input for this long, because buttons may still be being mashed */
    bool wants_every_key; /* so a press there never changes who holds what */
    bool wants_text;

    /* A screen with no rows has no `act`, and intercepts every signal. */
    void (*list_rows)(const App *app, const Page *page, Menu *menu);
    void (*act)(App *app, Page *page, Outcome outcome);
    void (*draw)(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds); /* all but the rows */

    /* Optional. Sees a signal first, and returns whether it has dealt with it. */
    bool (*intercept)(App *app, Page *page, Signal signal);

    /* Optional. Puts the players behind it, in place of the match. */
    MenuSceneLayout (*arrange)(const App *app, const Page *page);

    /* Optional, together. It shows something of its own, and the match waits. */
    Viewer *(*viewer)(App *app);
    void (*advance)(App *app, double seconds);
};

extern const Screen TITLE_SCREEN, SETUP_SCREEN, HOW_TO_SCREEN, PLAYERS_SCREEN, NAME_SCREEN, CUP_SCREEN, PODIUM_SCREEN,
    RECORDS_SCREEN, OPTIONS_SCREEN, CONTROLS_SCREEN, SECTION_SCREEN, KEY_TEST_SCREEN, PAUSE_SCREEN, RESULT_SCREEN;
extern const Screen REPLAYS_SCREEN, WATCH_SCREEN, INSTANT_REPLAY_SCREEN;
extern const Screen ONLINE_SCREEN, ADDRESS_SCREEN, PASSWORD_SCREEN, FINDER_SCREEN, LOBBY_SCREEN;
extern const Screen QUESTION_SCREEN, PICTURE_POPUP, SUBJECT_POPUP;

#define SCREEN_LEFT 64.0
#define SCREEN_MARGIN 24.0

/* A place down a page 720 high, on the page as it is. A taller one has the same in its middle. */
double screen_y(const DrawList *page, double y);

Menu screen_menu(const App *app, const Page *page);

Nav screen_nav(const App *app, Signal signal);

/* Works a menu, with its sound. */
Outcome screen_navigate(App *app, const Menu *menu, Focus *focus, Signal signal);

/* The room to the right of the rows. */
Rect screen_aside(const DrawList *list, const Menu *menu);

/* A title above the rows. */
void screen_draw_heading(DrawList *list, const Menu *menu, const char *text);

/* A card at the top of that room, with this height inside its margins. Returns that inside. */
Rect screen_draw_card(DrawList *list, const Menu *menu, double height);

/* A card there with a paragraph on it. */
void screen_draw_note(DrawList *list, const Menu *menu, Colour colour, const char *text);

/* Minutes and seconds. */
Phrase screen_duration(int ticks);

/* A card in the lower right corner with each human's controls, and a few lines on how to play. */
void screen_draw_briefing(const App *app, DrawList *list, const Menu *menu, const LineUp *line_up);

/* An empty ring for none. Each has as many marks as its rank, so that colour is not the only signal. */
void screen_draw_medal(DrawList *list, Medal medal, double x, double y, double radius);

/* For the device that was used last. */
const char *screen_key_for(const App *app, SignalKind kind);

/* The line of prompts along the bottom. The second is for a page with no shade behind it. */
void screen_draw_footer(DrawList *list, const Prompt prompts[], int count);
void screen_draw_footer_on_bar(DrawList *list, const Prompt prompts[], int count);

/* Which of that line's prompts has been clicked, or `count` for none. */
int screen_footer_clicked(const DrawList *list, const Prompt prompts[], int count, Nav nav);

/* Gives a row a player's colour and badge. */
void screen_mark_row(const App *app, Row *row, int player);

/* Such as "Human" or "Easy CPU". */
Phrase screen_level_name(Level level);

/* One step to the left or right, and round again. */
static inline int screen_cycled(int value, int step, int low, int high)
{
    const int count = high - low + 1;
    return low + (value - low + step + count) % count;
}

/* A setting's row has the SettingId for its id. A screen numbers its other rows from here. */
enum { FIRST_OWN_ROW = SETTING_COUNT };

Row *screen_add_setting(const App *app, Menu *menu, SettingId id);

/* Returns whether the outcome was a change to a setting, which it has made. */
bool screen_change_setting(App *app, Outcome outcome);

/* A Screen's `act`, for a page of settings whose only button is Back. */
void screen_change_or_leave(App *app, Page *page, Outcome outcome);
