/* A screen is one kind of menu page. It keeps nothing: it lists its rows from the App whenever it is asked. */
#pragma once

#include "app/settings.h"
#include "ui/menu.h"

typedef struct App App;

typedef struct {
    double top;         /* of its first row, on a page 720 high */
    double popup_width; /* if it is a small menu at the pointer instead */
    double row_height;
    double guard_seconds; /* it takes no input for this long, because buttons may still be being mashed */
    void (*list_rows)(const App *app, Menu *menu);
    void (*act)(App *app, Outcome outcome);
    void (*draw)(const App *app, DrawList *list, const Menu *menu); /* all but the rows */
} Screen;

extern const Screen TITLE_SCREEN, SETUP_SCREEN, RULES_SCREEN, RACKET_SCREEN, OPTIONS_SCREEN, PAUSE_SCREEN,
    RESULT_SCREEN;
extern const Screen PICTURE_POPUP, SUBJECT_POPUP;

#define SCREEN_LEFT 64.0

Menu screen_menu(const Screen *screen, const App *app);

/* A title above the rows. */
void screen_draw_heading(DrawList *list, const Menu *menu, const char *text);

/* A card in the lower right corner with each human's controls, and a few lines on how to play. */
void screen_draw_briefing(const App *app, DrawList *list);

/* A setting's row has the SettingId for its id. A screen numbers its other rows from here. */
enum { FIRST_OWN_ROW = SETTING_COUNT };

Row *screen_add_setting(const App *app, Menu *menu, SettingId id);

/* Returns whether the outcome was a change to a setting, which it has made. */
bool screen_change_setting(App *app, Outcome outcome);

/* A Screen's `act`, for a page of settings whose only button is Back. */
void screen_change_or_leave(App *app, Outcome outcome);

/* Adds the settings of the chosen game that do not belong to one seat. */
void screen_add_rules(const App *app, Menu *menu);
