#include "engine/render/renderer.h"

#include "engine/render/canvas.h"
#include "engine/render/gpu/target.h"
#include "engine/render/passes.h"
#include "engine/render/venue/signs.h"

#include <stdlib.h>
#include <string.h>

struct Renderer {
    Programs programs;
    Textures textures;
    Canvas canvas;
    Venue venues[VENUE_COUNT];
    Actors actors;
    Target shadow_map, mirror, scene, resolved, signs, scoreboard;
    GLuint no_vertices; /* an empty vertex array, for a shader that makes its own */
    Scoreboard shown;
    DrawList sheet;       /* scratch, for the signs and the scoreboard */
    GLint largest_target; /* pixels along a side */
    GLint most_samples;
    Error failure; /* empty, until the driver refuses a framebuffer */
};

Renderer *renderer_create(void)
{
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) abort();
    programs_create(&renderer->programs);
    canvas_create(&renderer->canvas);
    glGenVertexArrays(1, &renderer->no_vertices);
    GLint largest_texture = 0, largest_renderbuffer = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest_texture);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest_renderbuffer);
    renderer->largest_target = (GLint)min(largest_texture, largest_renderbuffer);
    glGetIntegerv(GL_MAX_SAMPLES, &renderer->most_samples);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer) return;
    target_destroy(&renderer->shadow_map);
    target_destroy(&renderer->mirror);
    target_destroy(&renderer->scene);
    target_destroy(&renderer->resolved);
    glDeleteVertexArrays(1, &renderer->no_vertices);
    target_destroy(&renderer->signs);
    target_destroy(&renderer->scoreboard);
    for (int i = 0; i < VENUE_COUNT; i++)
        venue_destroy(&renderer->venues[i]);
    actors_destroy(&renderer->actors);
    canvas_destroy(&renderer->canvas);
    textures_destroy(&renderer->textures);
    programs_destroy(&renderer->programs);
    free(renderer);
}

const char *renderer_name(void)
{
    return (const char *)glGetString(GL_RENDERER);
}

/* In WebGL, only reading a pixel waits for the drawing. */
void renderer_finish(void)
{
    uint8_t pixel[4];
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
}

bool renderer_is_software(void)
{
    static const char *const NAMES[] = {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strstr(renderer_name(), NAMES[i])) return true;
    return false;
}

bool renderer_check(const Renderer *renderer, Error *error)
{
    const Error *failure = *renderer->programs.failure.text ? &renderer->programs.failure : &renderer->failure;
    if (*failure->text) *error = *failure;
    return !*failure->text;
}

static void finish_pass(const RenderFrame *shot, Pass pass)
{
    if (!shot->after_pass) return;
    glFinish();
    shot->after_pass(shot->context, pass);
}

static void paint_sheet(Renderer *renderer, Target *target, int width, int height)
{
    target_fit(target, (TargetShape){width, height, 1, .has_colour = true}, &renderer->failure);
    glClearColor(0, 0, 0, 0);
    target_begin(target);
    canvas_draw(&renderer->canvas, &renderer->programs, &renderer->sheet);
    texture_bind(UNIT_ALBEDO, target->colour);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

static const Venue *prepare_set(Renderer *renderer, const Frame *frame)
{
    const Venue *venue = venue_for(renderer->venues, frame);
    if (!renderer->signs.framebuffer) {
        signs_draw_sheet(&renderer->sheet);
        paint_sheet(renderer, &renderer->signs, SIGN_SHEET_WIDTH, SIGN_SHEET_HEIGHT);
    }
    const Scoreboard board = scoreboard_of(frame);
    if (venue->layers[LAYER_SCOREBOARD].mesh.index_count > 0 && memcmp(&board, &renderer->shown, sizeof board) != 0) {
        renderer->shown = board;
        scoreboard_draw(&renderer->sheet, &board);
        paint_sheet(renderer, &renderer->scoreboard, SCOREBOARD_WIDTH, SCOREBOARD_HEIGHT);
    }
    return venue;
}

static int scaled(int pixels, double scale)
{
    return (int)max(ceil(pixels * scale), 1);
}

/* Starts drawing into one view's part of a target, cleared. */
static void begin_view(const Target *target, const View *view, Colour background, Channels channels)
{
    const Rect area = view->area;
    const int left = (int)round(area.x * target->shape.width),
              right = (int)round((area.x + area.width) * target->shape.width);
    const int top = (int)round((1 - area.y) * target->shape.height),
              bottom = (int)round((1 - area.y - area.height) * target->shape.height);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(left, bottom, right - left, top - bottom);
    glColorMask(channels != CHANNELS_CYAN, channels != CHANNELS_RED, channels != CHANNELS_RED, GL_TRUE);
    glClearColor(background.r, background.g, background.b, 1);
    glScissor(left, bottom, right - left, top - bottom);
    glEnable(GL_SCISSOR_TEST);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

static void draw_view(Renderer *renderer, const RenderFrame *shot, Passes *passes, const View *view)
{
    const Target *mirror = &renderer->mirror, *scene = &renderer->scene;
    if (shot->picture.reflections && !passes->venue->matte) {
        begin_view(mirror, view, passes->venue->background, CHANNELS_ALL);
        if (!passes->scene->pane->minor) passes_draw_mirror(passes, view, mirror->shape.width, mirror->shape.height);
        finish_pass(shot, PASS_MIRROR);
    }
    begin_view(scene, view, passes->venue->background, view->channels);
    texture_bind(UNIT_MIRROR, mirror->colour);
    texture_bind(UNIT_MIRROR_DEPTH, mirror->depth);
    passes_draw_scene(passes, view, scene->shape.width, scene->shape.height);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    finish_pass(shot, PASS_SCENE);
}

static void draw_pane(Renderer *renderer, const RenderFrame *shot, const Venue *venue, const Pane *pane)
{
    const Scene scene = {shot->frame,
                         shot->stage,
                         &shot->picture,
                         pane,
                         &pane->camera,
                         venue->lighting.sun,
                         quality_preset(shot->picture.quality).roundness * (pane->minor ? 3 : 5) / 5};
    Passes passes = {
        &renderer->programs, &renderer->textures, renderer->signs.colour, renderer->scoreboard.colour, venue,
        &renderer->actors,   .scene = &scene};
    actors_build(&renderer->actors, &scene);
    actors_upload(&renderer->actors);
    passes_begin(&passes);
    finish_pass(shot, PASS_BUILD);

    if (shot->picture.shadows && pane == shot->panes) {
        target_begin(&renderer->shadow_map);
        passes_draw_shadows(&passes);
        texture_bind(UNIT_SHADOW, renderer->shadow_map.depth);
        finish_pass(shot, PASS_SHADOWS);
    }

    View views[MAX_VIEWS_OF_PANE];
    const int count = views_of_pane(pane, (double)shot->width / shot->height, shot->picture.stereo, views);
    for (int i = 0; i < count; i++)
        draw_view(renderer, shot, &passes, &views[i]);
}

static void stretch_scene(Renderer *renderer, const RenderFrame *shot, GLuint framebuffer)
{
    const bool multisampled = renderer->scene.shape.samples > 1;
    if (multisampled) target_resolve(&renderer->scene, &renderer->resolved, &renderer->failure);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, shot->width, shot->height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    programs_use(&renderer->programs, PROGRAM_STRETCH);
    texture_bind(UNIT_ALBEDO, multisampled ? renderer->resolved.colour : renderer->scene.colour);
    glBindVertexArray(renderer->no_vertices);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

static void draw_panes(Renderer *renderer, const RenderFrame *shot, GLuint framebuffer)
{
    const QualityPreset preset = quality_preset(shot->picture.quality);
    const int width = min_int(scaled(shot->width, preset.scene_scale), renderer->largest_target);
    const int height = min_int(scaled(shot->height, preset.scene_scale), renderer->largest_target);
    const int samples = min_int(preset.samples, renderer->most_samples);
    const int shadow_size = min_int(preset.shadow_size, renderer->largest_target);
    target_fit(&renderer->scene, (TargetShape){width, height, samples, true, true}, &renderer->failure);
    target_fit(&renderer->mirror,
               (TargetShape){scaled(width, preset.mirror_scale), scaled(height, preset.mirror_scale), 1, true, true},
               &renderer->failure);
    target_fit(&renderer->shadow_map, (TargetShape){shadow_size, shadow_size, 1, false, true}, &renderer->failure);

    const Venue *venue = prepare_set(renderer, shot->frame);
    for (int i = 0; i < shot->pane_count; i++)
        draw_pane(renderer, shot, venue, &shot->panes[i]);
    stretch_scene(renderer, shot, framebuffer);
    finish_pass(shot, PASS_RESOLVE);
}

static void draw_into(Renderer *renderer, const RenderFrame *shot, GLuint framebuffer)
{
    const VideoSettings *picture = &shot->picture;
    const QualityPreset preset = quality_preset(picture->quality);
    programs_configure(&renderer->programs, picture->shadows ? preset.shadow_taps : 0,
                       picture->reflections ? preset.mirror_taps : 0);
    textures_configure(&renderer->textures, picture->quality, picture->texturing);
    if (shot->pane_count > 0) draw_panes(renderer, shot, framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);

    const int copies = picture->stereo == STEREO_SIDE_BY_SIDE ? 2 : 1;
    for (int copy = 0; copy < copies; copy++) {
        glViewport(copy * shot->width / copies, 0, shot->width / copies, shot->height);
        canvas_draw(&renderer->canvas, &renderer->programs, shot->overlay);
    }
    finish_pass(shot, PASS_OVERLAY);
}

void renderer_draw(Renderer *renderer, const RenderFrame *shot)
{
    draw_into(renderer, shot, 0);
}

uint8_t *renderer_capture(Renderer *renderer, const RenderFrame *shot)
{
    Target target = {0};
    target_fit(&target, (TargetShape){shot->width, shot->height, 1, .has_colour = true}, &renderer->failure);
    draw_into(renderer, shot, target.framebuffer);

    /* RGBA is the one format that every driver can read back. Each row is packed to RGB where it lies. */
    const size_t width = (size_t)shot->width;
    uint8_t *pixels = calloc(width, 3 * (size_t)shot->height + 1);
    if (!pixels) abort();
    for (int row = 0; row < shot->height; row++) {
        uint8_t *line = pixels + 3 * width * (size_t)row;
        glReadPixels(0, shot->height - 1 - row, shot->width, 1, GL_RGBA, GL_UNSIGNED_BYTE, line);
        for (size_t x = 0; x < width; x++)
            memmove(line + 3 * x, line + 4 * x, 3);
    }
    target_destroy(&target);
    return pixels;
}
