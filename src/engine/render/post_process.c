#include "engine/render/post_process.h"

#include "engine/render/gpu/textures.h"

typedef enum { COPY, OCCLUSION, BLOOM_BRIGHT, BLOOM_DOWN, BLOOM_UP, COMPOSITE, COMPOSITE_BLURRED } Step;

const Shader POST_SHADERS[POST_SHADER_COUNT] = {
    [COPY] = {"screen.glsl", .variant = "COPY"},
    [OCCLUSION] = {"screen.glsl", .fragment_file = "occlusion.glsl"},
    [BLOOM_BRIGHT] = {"screen.glsl", "bloom.glsl", "BRIGHT"},
    [BLOOM_DOWN] = {"screen.glsl", .fragment_file = "bloom.glsl"},
    [BLOOM_UP] = {"screen.glsl", "bloom.glsl", "UP"},
    [COMPOSITE] = {"screen.glsl", .fragment_file = "composite.glsl"},
    [COMPOSITE_BLURRED] = {"screen.glsl", "composite.glsl", "BLUR"},
};

void post_process_destroy(PostProcess *post)
{
    target_destroy(&post->resolved);
    target_destroy(&post->occlusion);
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        target_destroy(&post->bloom_down[level]);
        if (level > 0) target_destroy(&post->bloom_up[level - 1]);
    }
    glDeleteVertexArrays(1, &post->no_vertices);
}

static void draw_step(Programs *programs, Step step, GLuint framebuffer, Viewport viewport, const Target *source)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(viewport.left, viewport.bottom, viewport.width, viewport.height);
    programs_use(programs, &POST_SHADERS[step]);
    texture_bind(UNIT_ALBEDO, source->colour);
    glDrawArrays(GL_TRIANGLES, 0, 6);
}

static void draw_copy(Programs *programs, const RenderFrame *request, const Target *scene, GLuint framebuffer)
{
    /* The margin is just over the part of a texel by which the outermost pixels would read past the edge. */
    const double x = max(1.0 / scene->shape.width - 1.0 / request->width, 0),
                 y = max(1.0 / scene->shape.height - 1.0 / request->height, 0);
    programs_set_scene(programs, &(SceneUniforms){.viewport = {{(float)(0.6 * x), (float)(0.6 * y)}}});
    draw_step(programs, COPY, framebuffer, (Viewport){.width = request->width, .height = request->height}, scene);
    glFlush(); /* llvmpipe leaves its fast path for any tile that the overlay is waiting to be drawn on */
}

static void draw_bloom_level(Programs *programs, Step step, Target *target, TargetShape shape, const Target *source,
                             Error *failure)
{
    target_fit(target, shape, failure);
    draw_step(programs, step, target->framebuffer, (Viewport){.width = shape.width, .height = shape.height}, source);
}

static void draw_bloom(PostProcess *post, Programs *programs, const Target *scene, Error *failure)
{
    const Target *last = scene;
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        const TargetShape half = {(last->shape.width + 1) / 2, (last->shape.height + 1) / 2, .samples = 1,
                                  .has_colour = true, .deep = true};
        draw_bloom_level(programs, level ? BLOOM_DOWN : BLOOM_BRIGHT, &post->bloom_down[level], half, last, failure);
        last = &post->bloom_down[level];
    }
    for (int level = BLOOM_LEVELS - 2; level >= 0; level--) {
        const Target *same_size = &post->bloom_down[level];
        texture_bind(UNIT_BLOOM, last->colour);
        draw_bloom_level(programs, BLOOM_UP, &post->bloom_up[level], same_size->shape, same_size, failure);
        last = &post->bloom_up[level];
    }
    texture_bind(UNIT_BLOOM, last->colour);
}

static void look_through(Programs *programs, const RenderFrame *request, const View *view, double sharp)
{
    const SceneUniforms uniforms = {
        .from_clip = view_unprojection(view),
        .viewport = {{0, 0, 1 / (float)request->width, 1 / (float)request->height}},
        .lens = {{view->projection.m00 * (float)view->area.width / 2,
                  view->projection.m11 * (float)view->area.height / 2, (float)sharp}},
    };
    programs_set_scene(programs, &uniforms);
}

/* Each pane's depth is read through its own camera. Red-cyan views share their pixels, and only the last one's depth is
 * left, so they do without contact shade; and no stereo view is blurred, since the eyes choose what to look at. */
static void draw_lavish(PostProcess *post, Programs *programs, const RenderFrame *request, const Target *scene,
                        GLuint framebuffer, Error *failure)
{
    const int width = scene->shape.width, height = scene->shape.height;
    const Stereo stereo = request->video.stereo;
    draw_bloom(post, programs, scene, failure);
    target_fit(&post->occlusion, (TargetShape){width, height, .samples = 1, .has_colour = true}, failure);
    glClearColor(1, 1, 1, 1);
    target_begin(&post->occlusion);
    texture_bind(UNIT_DEPTH, scene->depth);
    texture_bind(UNIT_OCCLUSION, post->occlusion.colour);

    for (const Pane *pane = request->panes; pane < request->panes + request->pane_count; pane++) {
        View views[MAX_VIEWS_OF_PANE];
        const int count = views_of_pane(pane, (double)request->width / request->height, stereo, views);
        for (const View *view = views; view < views + count; view++) {
            look_through(programs, request, view, pane->camera.sharp);
            if (view->channels == CHANNELS_ALL)
                draw_step(programs, OCCLUSION, post->occlusion.framebuffer, view_viewport(view, width, height), scene);

            /* One pixel with blur, which is then covered, has the driver ready for the first close-up. */
            const Viewport whole = view_viewport(view, request->width, request->height);
            const bool blurred = pane->camera.sharp > 0 && stereo == STEREO_OFF;
            draw_step(programs, COMPOSITE_BLURRED, framebuffer,
                      blurred ? whole : (Viewport){whole.left, whole.bottom, 1, 1}, scene);
            if (!blurred) draw_step(programs, COMPOSITE, framebuffer, whole, scene);
        }
    }
}

void post_process_draw(PostProcess *post, Programs *programs, const RenderFrame *request, const Target *scene,
                       GLuint framebuffer, Error *failure)
{
    if (scene->shape.samples > 1) {
        target_resolve(scene, &post->resolved, failure);
        scene = &post->resolved;
    }
    if (!post->no_vertices) glGenVertexArrays(1, &post->no_vertices);
    glBindVertexArray(post->no_vertices);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    if (scene->shape.deep)
        draw_lavish(post, programs, request, scene, framebuffer, failure);
    else
        draw_copy(programs, request, scene, framebuffer);
}
