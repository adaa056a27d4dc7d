/* The three passes over a scene: the shadow map, the floor's mirror image, and the picture itself. Each draws into
 * whatever framebuffer and viewport are current. Passes borrows all that it points to, for one pane of one frame. */
#pragma once

#include "engine/render/actors/actors.h"
#include "engine/render/gpu/textures.h"
#include "engine/render/projection.h"
#include "engine/render/venue/venue.h"

/* What the passes draw, and with what. */
typedef struct {
    Programs *programs;
    Textures *textures;
    GLuint signs, scoreboard;
    const Venue *venue;
    const Actors *actors;
    const Scene *scene;

    SceneUniforms uniforms;
} Passes;

/* Fills in the uniforms that hold for every pass. */
void passes_begin(Passes *passes);

void passes_draw_shadows(Passes *passes);

/* `width` and `height` are those of the whole target, in pixels. */
void passes_draw_mirror(Passes *passes, const View *view, int width, int height);
void passes_draw_scene(Passes *passes, const View *view, int width, int height);
