/* The game in its window: one match on show, with a stack of menu pages over it. With no page, the match is being
 * played. A headless App runs the same way, with no devices and no sound, in order to take a screenshot. */
#pragma once

#include "app/options.h"
#include "app/quality_trial.h"
#include "app/screens/screen.h"
#include "app/show.h"

enum { MAX_PAGES = 4 };

typedef struct {
    const Screen *screen;
    Focus focus;
    Pointer opened_at;
    double age; /* seconds since it came to the top */
} Page;

/* A line that appears for a moment over everything else. */
typedef struct {
    Phrase phrase;
    double seconds_left;
} Toast;

struct App {
    const Options *options;
    const EventLog *log;
    Settings settings;
    QualityTrial trial; /* stands in for video.quality while that is auto */
    bool told_of_failed_save;

    Window window;
    Renderer *renderer;
    Audio *audio; /* NULL with no sound card */
    Devices devices;

    Show show;
    Page pages[MAX_PAGES];
    int depth;
    Mode mode;                   /* the one that is chosen, or being played */
    LineUp line_ups[MODE_COUNT]; /* as they were last set up */
    int racket_seat;             /* whose racket is being set up */
    SettingId binding;           /* the one that is waiting for a key, or SETTING_COUNT */
    uint64_t next_seed;
    int ticks_left; /* of --seconds */
    bool legend, running;

    Toast toast;
    double curtain;      /* falls from 1 to 0 after a change of venue */
    double idle_seconds; /* since anything happened that could change a paused picture */
    DrawList overlay;
};

/* Both arguments must outlive it. Returns NULL if there is no display or no OpenGL 3.3. */
App *app_open(const Options *options, const EventLog *log, Error *error);

/* Reads the devices, plays `seconds` of real time and draws. Returns false when it is time to quit. */
bool app_frame(App *app, double seconds);

/* Saves the picture as it now stands, as PNG. */
bool app_save_picture(App *app, const char *path, Error *error);

/* Ends the match, and saves the screenshot if one was asked for, which is all that can fail. */
bool app_close(App *app, Error *error);
