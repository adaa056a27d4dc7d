/* The ways from page to page and from match to match, which the screens call on. */
#pragma once

#include "app/app.h"
#include "sports/interim.h"

/* Opens the menu, or the replay or session that the command line asked for. A match is left to flow_start_match. */
bool flow_begin(App *app, Error *error);

/* Lets go of the match, the replay and the session. */
void flow_end(App *app);

/* Plays on, unless the match is paused, and moves to the result or to the next display match when one is over. */
void flow_advance(App *app, double seconds);

/* The new page is about the chosen game and the first human, until its caller says otherwise. */
Page *flow_push(App *app, const Screen *screen);
void flow_push_section(App *app, Section section);
void flow_pop(App *app);

/* Asks before something is thrown away. The question must outlive its page. A match waits, as if paused. */
void flow_ask(App *app, const Question *question);

/* There must be one. */
static inline Page *flow_top(App *app)
{
    return &app->pages[app->depth - 1];
}

/* Leaves the match, and any session. */
void flow_open_menu(App *app);

/* Puts the first page in place of all others. */
void flow_push_title(App *app);

/* Takes over the replay. `log` may be NULL. */
void flow_watch(App *app, Replay *replay, const EventLog *log);

bool flow_is_in_menu(const App *app);

/* Goes to the join screen, with the cast of the mode whose page it is opened from. */
void flow_open_players(App *app);

/* Goes to the cup's standings, or to its podium. Fixtures with no human in them are played at once, unseen. */
void flow_open_cup(App *app);

/* The same, with a new cup for the party. */
void flow_open_new_cup(App *app);

/* Whether the match has nothing over it but perhaps a popup. */
bool flow_is_playing(const App *app);

/* Puts a computer match of this mode behind the menu. */
void flow_choose_mode(App *app, Mode mode);

/* Starts that match again, with the settings as they now are. */
void flow_refresh_display(App *app);

/* The party in the chosen game, or in the cup's next fixture. */
LineUp flow_line_up(const App *app);

/* Starts that line-up, with a new seed. */
void flow_start_match(App *app);

/* Shows and records the Play that has just been started. */
void flow_show_match(App *app);

/* Ends the match if it has not ended, and keeps its records. */
void flow_leave_match(App *app);

/* Does nothing unless a match is being played. */
void flow_pause(App *app);

/* Online, the pause page holds nothing still. */
bool flow_is_paused(const App *app);
