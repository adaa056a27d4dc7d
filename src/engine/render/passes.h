/* The three passes over a scene: from the light, from under the floor, and from the eye. Each draws into whatever
 * framebuffer and viewport are current. */
#pragma once

#include "engine/render/actors/actors.h"
#include "engine/render/gpu/textures.h"
#include "engine/render/venue/venue.h"
#include "engine/render/view.h"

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
