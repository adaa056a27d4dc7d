/* The window and its OpenGL 3.3 context. It starts and stops SDL's video, so there is one at a time. */
#pragma once

#include "engine/base/error.h"

typedef struct {
    int width, height;
} Size;

typedef struct {
    Size size;     /* zeros choose one to suit the display; a window too large for it is shrunk */
    bool hidden;   /* for drawing off screen, which needs no display */
    bool uncapped; /* no waiting for the display between frames */
} WindowPlan;

typedef struct {
    struct SDL_Window *handle;
    void *context;
    bool uncapped;
    double presented_at;
} Window;

/* Leaves the context current, with its functions loaded. */
bool window_open(Window *window, WindowPlan plan, Error *error);
void window_close(Window *window);

/* In the units that it is asked for in, and in pixels, of which a dense display has more. */
Size window_size(const Window *window);
Size window_pixels(const Window *window);

/* The pixels in one of those units, or 1 with no window. */
double window_density(void);

bool window_is_minimised(const Window *window);
void window_set_fullscreen(Window *window, bool fullscreen);

/* Whether it is now, since the system or the browser may end fullscreen by itself. */
bool window_is_fullscreen(const Window *window);

/* Hides the window, and waits while the system shows a message in a box. */
void window_show_error(Window *window, const char *title, const char *text);

/* For a run with no window: whether Ctrl-C has been pressed since the first call. */
bool window_quit_requested(void);

/* Shows what has been drawn, no faster than the display can. */
void window_present(Window *window);

/* The size that a window takes on a display with this much room. */
Size window_fit(Size wanted, Size room);
