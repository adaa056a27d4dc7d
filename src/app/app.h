/* The game in its window. It owns the parts, hands each what it needs, and runs a frame: devices, flow, pages,
 * picture. A headless App runs the same way, with no devices and no sound, to take a screenshot or to play online. */
#pragma once

#include "app/play/quality_trial.h"
#include "app/ui/page.h"

typedef struct {
    const Options *options;
    SaveData saves;
    int warnings_shown;
    Devices devices;
    Toast toast;
    Flow flow;
    Ui ui;

    Window window;
    Size first_size;
    bool asked_fullscreen, was_fullscreen; /* what the window was last told, and last seen to be */
    Renderer *renderer;                    /* NULL if there is no picture, or a browser has lost its graphics */
    Audio *audio;                          /* NULL with no sound card */
    QualityTrial trial;                    /* stands in for video.quality while that is auto */
    bool quality_was_auto;
    double idle_seconds; /* since anything happened that could change a paused picture */
    DrawList overlay;
} App;

/* Both arguments must outlive it. Returns NULL if there is no display or no OpenGL 3.3, or the command cannot begin. */
App *app_open(const Options *options, const EventLog *log, Error *error);

/* The next three in turn, and then the drawing. Returns false when it is time to quit. */
bool app_frame(App *app, double seconds);

/* Reads the devices, and plays `seconds` of real time. */
void app_advance(App *app, double seconds);

/* For while there are no frames, or no graphics. It reads no devices. A match that cannot be seen pauses, but an online
 * session goes on. Returns whether there is one. */
bool app_stall(App *app, double seconds);

/* Moves the cameras and the pages' transitions on by `seconds`, for a picture of this size. */
void app_animate(App *app, Size size, double seconds);

/* Lays out that picture, changing nothing but the overlay. The result points into the App. */
RenderFrame app_compose(App *app);

/* Saves the picture as PNG. */
bool app_save_picture(App *app, const char *path, Error *error);

/* Ends the match, and saves the screenshot if one was asked for. */
bool app_close(App *app, Error *error);
