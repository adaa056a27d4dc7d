/* Changes to the settings while the game runs. Each applies at once and is saved. */
#pragma once

#include "app/app.h"

void preferences_apply(App *app);

void preferences_change(App *app, const Settings *changed);
void preferences_set(App *app, SettingId id, double value);

/* Ends the wait for a key or a button. One that is in use is swapped, Delete clears a key, and anything else that
 * cannot be bound changes nothing. */
void preferences_bind(App *app, Signal signal);

/* Puts back the usual values of the settings that are marked, and of any key that would then clash. */
void preferences_restore(App *app, const bool marked[SETTING_COUNT]);

/* Saves the party. The second also saves the mode and game that are chosen. */
void preferences_remember(App *app);
void preferences_remember_game(App *app);

/* Turns the fullscreen setting off if the system or the browser has ended it. Call once a frame. */
void preferences_follow_window(App *app);

/* Saves the window's size, if the player has changed it. */
void preferences_remember_window(App *app);

/* Says so the first time. */
void preferences_tell_of_failed_save(App *app, const Error *error);
