/* The ways into an online session, from match to match within it, and out again. */
#pragma once

#include "app/app.h"

/* Each opens the lobby over the menu, or fails with the reason. */
bool flow_host(App *app, const LineUp *offer, Error *error);
bool flow_join(App *app, Address address, const LineUp *players, Error *error);

/* Goes back to the lobby from a result. */
void flow_open_lobby(App *app);

/* Does nothing if there is no session. */
void flow_leave_session(App *app);

/* Call before and after the match is advanced. */
void flow_hear_others(App *app);
void flow_tell_others(App *app);

/* Whether the match on show is the session's, and not a display behind its lobby. */
static inline bool flow_is_online(const App *app)
{
    return line_up_is_online(&app->live.play.line_up);
}
