/* Draws a frame with OpenGL 3.3. A Renderer owns every GPU resource and keeps no pointer that it is given. A context
 * must be current, with its functions loaded, for as long as it lives. */
#pragma once

#include "engine/base/error.h"
#include "engine/render/projection.h"
#include "engine/render/scene_state.h"

typedef struct Renderer Renderer;

typedef enum { PASS_BUILD, PASS_SHADOWS, PASS_MIRROR, PASS_SCENE, PASS_RESOLVE, PASS_OVERLAY, PASS_COUNT } Pass;

/* One whole picture. */
typedef struct {
    int width, height; /* pixels */
    VideoSettings video;
    const Frame *frame;
    const Frame *ghost;      /* an earlier run to draw beside it, or NULL */
    const SceneState *state; /* advanced with that frame */
    /* Drawn in order, so an inset comes after the main view. With none, the overlay must cover everything. */
    const Pane *panes;
    int pane_count;
    const DrawList *overlay;

    /* Optional, for timing: called as each pass is finished. */
    void (*after_pass)(void *context, Pass pass);
    void *context;
} RenderFrame;

Renderer *renderer_create(void);
void renderer_destroy(Renderer *renderer);

/* The driver's name for the GPU. */
const char *renderer_name(void);

/* Waits until all that has been asked for is drawn. */
void renderer_finish(void);

/* Waits until the display has let go of the window, so that drawing can be timed alone. The window is left blank. */
void renderer_wait_for_display(Renderer *renderer);

/* Whether OpenGL runs on the CPU. */
bool renderer_is_software(void);

/* Returns false once the driver has refused a shader or a framebuffer, after which no picture can be trusted. */
bool renderer_check(const Renderer *renderer, Error *error);

/* Draws into the window. */
void renderer_draw(Renderer *renderer, const RenderFrame *request);

/* Draws off screen, and returns RGB rows from the top down, which the caller frees. */
uint8_t *renderer_capture(Renderer *renderer, const RenderFrame *request);
