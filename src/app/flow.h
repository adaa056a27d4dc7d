/* The ways from page to page and from match to match, which the screens call on. */
#pragma once

#include "app/app.h"

/* Opens the menu, or the match that the command line asked for. */
void flow_begin(App *app);

/* Plays on, unless the match is paused, and moves to the result or to the next display match when one is over. */
void flow_advance(App *app, double seconds);

void flow_push(App *app, const Screen *screen);
void flow_pop(App *app);

void flow_open_menu(App *app);
bool flow_is_in_menu(const App *app);

/* Whether the match has nothing over it but perhaps a popup. */
bool flow_is_playing(const App *app);

/* Puts a computer match of this mode behind the menu. */
void flow_choose_mode(App *app, Mode mode);

/* Starts that match again, with the settings as they now are. */
void flow_refresh_display(App *app);

/* Starts the chosen mode's line-up, with a new seed. */
void flow_start_match(App *app);

/* Does nothing unless a match is being played. */
void flow_pause(App *app);
bool flow_is_paused(const App *app);

/* Applies the change at once, and saves it. */
void flow_set(App *app, SettingId id, double value);
void flow_apply_settings(App *app);

/* Ends the wait for a key. One that is in use is swapped, Delete clears, and a reserved key or none changes nothing. */
void flow_bind(App *app, SDL_Scancode key);

/* Adopts the answer of the quality trial. */
void flow_settle_quality(App *app);

void flow_toast(App *app, Phrase phrase);
