/* The three passes over a scene: the shadow map, the floor's mirror image, and the picture itself. Each draws into
 * whatever framebuffer and viewport are current. Passes borrows all that it points to, for one pane of one frame. */
#pragma once

#include "engine/render/actors/actors.h"
#include "engine/render/gpu/textures.h"
#include "engine/render/projection.h"
#include "engine/render/shadow_grid.h"
#include "engine/render/venue/venue.h"

/* What the passes draw, and with what. */
typedef struct {
    Programs *programs;
    Textures *textures;
    GLuint signs, scoreboard;
    const Venue *venue;
    const Actors *actors;
    const Scene *scene;
    ShadowGrid *shadows; /* filled by the shadow pass, which only the first pane has */

    /* Optional: a triangle with no area, to draw with every shader and texture that a pass could come to use. A driver
     * finishes compiling a program only when it first draws with it, which would otherwise stall a frame in play. */
    const Batch *warm_up;

    SceneUniforms uniforms;
} Passes;

/* Fills in the uniforms that hold for every pass. */
void passes_begin(Passes *passes);

void passes_draw_shadows(Passes *passes);

/* `width` and `height` are those of the whole target, in pixels. */
void passes_draw_mirror(Passes *passes, const View *view, int width, int height);
void passes_draw_scene(Passes *passes, const View *view, int width, int height);
