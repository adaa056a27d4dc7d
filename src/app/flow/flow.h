/* The program's state, and the ways from one state to the next. There is always one match: the players' own, or in the
 * menus a computer match on display. The flow knows nothing of pages; they follow its state. */
#pragma once

#include "app/cli/options.h"
#include "app/cup/cup.h"
#include "app/online/online_cup.h"
#include "app/play/awards.h"
#include "app/play/recording.h"
#include "app/play/selection.h"
#include "engine/replay/replay.h"
#include "engine/ui/toast.h"

typedef enum {
    STATE_MENU,
    STATE_CUP, /* between its rounds, or after the last */
    STATE_LOBBY,
    STATE_PLAYING,
    STATE_PAUSED, /* online, the match goes on */
    STATE_INSTANT_REPLAY,
    STATE_RESULT,
} State;

/* Where STATE_MENU opens. */
typedef enum { MENU_AT_TITLE, MENU_AT_SETUP, MENU_AT_TOUR, MENU_AT_ONLINE } MenuStart;

typedef struct {
    /* Its owner sets these, which must outlive it. `audio` may be NULL. */
    const Options *options;
    const EventLog *log;
    SaveData *saves;
    Devices *devices;
    Toast *toast;
    Audio *audio;

    State state;
    MenuStart menu_start;
    int state_changes;  /* counts each entry to a state, even the same one */
    bool venue_changed; /* whoever fades the picture in clears it */
    bool running;
    Error failure; /* empty, unless the run must end with it */

    Party party;
    unsigned unplugged; /* a bit for each player whose lost pad the match is paused for */
    Selection selection;
    Cup cup;
    bool in_cup;        /* the match is one of its rounds, or is about to be */
    bool cup_is_online; /* and its players are the roster's, not the party's. The podium may outlast the session */
    Roster roster;

    bool in_tour; /* the match is a leg of this event, or is about to be */
    struct {
        TourEvent event;
        bool is_daily;
        uint64_t daily_seed;
        int leg, wins;
        int stars_before; /* the most that any profile had as it began, which tells what it has unlocked */
        bool is_slowed;   /* a drill's first try */
        Path friends_ghost;
        Replay *ghost; /* NULL with none */
    } tour;
    Opponent matched; /* the one that "Find me a match" has found, while `selection.is_matched` */

    LiveMatch live;
    Award awards[MAX_SEATS];
    bool awards_settled;
    MatchRecording recording;
    int matches_begun;
    uint64_t next_seed;
    int ticks_left; /* of --seconds */

    Online *online; /* NULL with no session */
    struct {
        char address[sizeof(Phrase)]; /* or a code, as it was typed */
        Password password;
        Error error;   /* why the last session ended, or did not begin */
        bool scripted; /* the session is the command line's */
        int awaited;   /* the seat that is holding the match up, or NO_SEAT */
        SeatSet gone;  /* those whose leaving has been told of */
    } connection;
} Flow;

/* Takes the players and the game from the command line, or else as they were saved. It enters no state. */
void flow_begin(Flow *flow);

/* Lets go of the match and the session. */
void flow_end(Flow *flow);

/* For the files of this folder alone. */
void flow_enter(Flow *flow, State state);

/* Quits, with the first such error. */
void flow_fail(Flow *flow, const Error *error);

/* Plays on, unless the match is paused, and moves to whatever state comes of it. The players steer the match only if
 * they `have_controls`, and are not working a page. */
void flow_advance(Flow *flow, double seconds, bool have_controls);

static inline bool flow_is_in_menus(const Flow *flow)
{
    return flow->state <= STATE_LOBBY;
}

/* Whether the match is the session's, and not the one on display behind its lobby. */
static inline bool flow_is_online(const Flow *flow)
{
    return line_up_is_online(&flow->live.play.line_up);
}

static inline bool flow_is_frozen(const Flow *flow)
{
    return flow->state == STATE_PAUSED && !flow_is_online(flow);
}

static inline LocalPlayers flow_players(const Flow *flow)
{
    return (LocalPlayers){.settings = &flow->saves->settings, .party = &flow->party, .devices = flow->devices};
}

static inline Viewer *flow_viewer(Flow *flow)
{
    return flow->state == STATE_INSTANT_REPLAY ? &flow->live.instant_replay.viewer : &flow->live.viewer;
}

/* The party in the chosen game, or in the cup's next round. */
LineUp flow_line_up(const Flow *flow);

/* Saves the party, and with the second the chosen game too. */
void flow_remember_party(Flow *flow);
void flow_remember_game(Flow *flow);

/* Leaves the match, and any session. */
void flow_open_menu(Flow *flow, MenuStart start);

/* Leaves the match, but not the session. */
void flow_open_lobby(Flow *flow);

/* Chooses a game, and puts a computer match of it behind the menu. */
void flow_choose_game(Flow *flow, GameId game);

/* Starts that match again, with the settings as they now are. */
void flow_restart_display(Flow *flow);

/* Starts flow_line_up(), with a new seed. */
void flow_start_match(Flow *flow);

/* Shows and records the Play that has just been started. */
void flow_show_match(Flow *flow);

/* Ends the match if it has not ended, and keeps its records. */
void flow_leave_match(Flow *flow);

/* Does nothing if there is no session. */
void flow_leave_session(Flow *flow);

/* Each does nothing in a state that it does not apply to. The second also ends an instant replay. */
void flow_pause(Flow *flow);
void flow_resume(Flow *flow);
