/* The game in its window: one match on live, with a stack of menu pages over it. With no page, the match is being
 * played. A headless App runs the same way, with no devices and no sound, in order to take a screenshot or to play
 * online. */
#pragma once

#include "app/cli/options.h"
#include "app/cup/cup.h"
#include "app/play/awards.h"
#include "app/play/live_match.h"
#include "app/play/quality_trial.h"
#include "app/play/replay_player.h"
#include "app/screens/screen.h"
#include "app/screens/toast.h"
#include "app/storage/replay_library.h"
#include "sports/interim.h"

enum { MAX_PAGES = 8 };

/* The join screen, where each human has a cursor of their own. */
typedef struct {
    Focus focuses[MAX_SEATS];          /* of each card */
    int cards[MAX_SEATS];              /* the card that each player's cursor is on */
    double seconds, cheers[MAX_SEATS]; /* its clock, and when each card's player last had cause to cheer */
    bool for_caveman;                  /* it was opened from that mode's page */
} JoinPage;

/* What the online pages keep. */
typedef struct {
    char address[sizeof(Address)]; /* as it was typed */
    Password password;
    LanBrowser finder;
    Error trouble; /* why the last session ended, or did not begin */
    bool scripted; /* the session is the command line's */
    int awaited;   /* the seat that is holding the match up, or NO_SEAT */
    SeatSet gone;  /* those whose leaving has been told of */
} OnlineForm;

struct App {
    const Options *options;
    const EventLog *log;
    Settings settings;
    QualityTrial trial; /* stands in for video.quality while that is auto */
    RecordBook records;
    Warnings warnings;
    int warnings_shown;
    bool told_of_failed_save;
    Error failure; /* empty, unless the run must end with it */

    Window window;
    Size first_size;
    bool asked_fullscreen, was_fullscreen; /* what the window was last told, and last seen to be */
    Renderer *renderer;
    Audio *audio; /* NULL with no sound card */
    Devices devices;

    Party party;
    unsigned unplugged;       /* a bit for each player whose lost pad the match is paused for */
    Mode mode;                /* the one that is chosen, or being played */
    GameId games[MODE_COUNT]; /* as they were last chosen */
    int ball_counts[MODE_COUNT];
    int first_up; /* the player who takes the first seat, when a game has too few for everyone */
    Cup cup;
    bool in_cup; /* the match is one of its fixtures */

    LiveMatch live;
    Awards awards;
    uint64_t next_seed;
    int ticks_left; /* of --seconds */
    bool legend, running;

    int matches_begun;
    bool recorded_as_asked;     /* the last went to --record's file */
    ReplayLocation last_replay; /* its name is empty if that is not on the shelf */
    ReplayLibrary replay_library;
    ReplayPlayer replay_player;
    Online *online; /* NULL with no session */
    OnlineForm online_form;

    Page pages[MAX_PAGES];
    int depth;
    JoinPage lobby;
    MenuScene menu_scene;
    SettingId binding; /* the one that is waiting for a key or a button, or SETTING_COUNT */
    Toast toast;
    double curtain;      /* falls from 1 to 0 after a change of venue */
    double idle_seconds; /* since anything happened that could change a paused picture */
    DrawList overlay;
};

/* Both arguments must outlive it. Returns NULL if there is no display or no OpenGL 3.3, or if the command cannot begin.
 */
App *app_open(const Options *options, const EventLog *log, Error *error);

/* Reads the devices, plays `seconds` of real time and draws. Returns false when it is time to quit. */
bool app_frame(App *app, double seconds);

/* The same, without the drawing. */
void app_advance(App *app, double seconds);

/* Lays out the picture as it now stands, `seconds` after the last. The shot points into the App. */
RenderFrame app_compose(App *app, Size size, double seconds);

/* Saves that picture as PNG. */
bool app_save_picture(App *app, const char *path, Error *error);

/* Quits, with the first such error. */
void app_fail(App *app, const Error *error);

/* The one whose picture is shown. */
Viewer *app_viewer(App *app);

/* Ends the match, and saves the screenshot if one was asked for. */
bool app_close(App *app, Error *error);

static inline LocalPlayers app_local_players(const App *app)
{
    return (LocalPlayers){&app->settings, &app->party, &app->devices};
}
