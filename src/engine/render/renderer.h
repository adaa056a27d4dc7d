/* Draws a frame with OpenGL 3.3. A context must be current, with its functions loaded, for as long as a Renderer lives.
 */
#pragma once

#include "engine/base/error.h"
#include "engine/render/stage.h"
#include "engine/render/view.h"

typedef struct Renderer Renderer;

typedef enum { PASS_BUILD, PASS_SHADOWS, PASS_MIRROR, PASS_SCENE, PASS_RESOLVE, PASS_OVERLAY, PASS_COUNT } Pass;

/* One whole picture. */
typedef struct {
    int width, height; /* pixels */
    VideoSettings picture;
    const Frame *frame;
    const SceneState *stage;
    const Pane *
        panes; /* drawn in order, so an inset comes after the main view; with none, the overlay must cover everything */
    int pane_count;
    const DrawList *overlay;

    /* Optional, for timing: called as each pass is finished. */
    void (*after_pass)(void *context, Pass pass);
    void *context;
} RenderFrame;

Renderer *renderer_create(void);
void renderer_destroy(Renderer *renderer);

/* The driver's name for the graphics card. */
const char *renderer_name(void);

/* Waits until all that has been asked for is drawn. */
void renderer_finish(void);

/* Whether OpenGL is being done on the processor. */
bool renderer_is_software(void);

/* Returns false once the driver has refused a shader or a framebuffer, after which no picture can be trusted. */
bool renderer_check(const Renderer *renderer, Error *error);

/* Draws into the window. */
void renderer_draw(Renderer *renderer, const RenderFrame *shot);

/* Draws off screen, and returns RGB rows from the top down, which the caller frees. */
uint8_t *renderer_capture(Renderer *renderer, const RenderFrame *shot);
