#include "engine/render/renderer.h"

#include "engine/render/canvas.h"
#include "engine/render/gpu/target.h"
#include "engine/render/passes.h"
#include "engine/render/post_process.h"
#include "engine/render/scene.h"
#include "engine/render/venue/signs.h"

#include <stdlib.h>
#include <string.h>

struct Renderer {
    Programs programs;
    Textures textures;
    Canvas *canvas;
    VenueCache venues;
    Actors actors;
    Target shadow_map, mirror, scene, signs, scoreboard;
    PostProcess post;
    ShadowGrid shadows;
    Batch warm_up;           /* see Passes */
    const GameScene *warmed; /* what the last frame drew, or NULL if the quality has changed since */
    int builds_warmed;       /* the venue cache's count, at that frame */
    Scoreboard shown;
    const char *sign_text; /* one of the texts on the sheet of signs; another means that the language has changed */
    DrawList sheet;        /* scratch, for the signs and the scoreboard */
    GLint max_target_size; /* pixels along a side */
    GLint max_samples;
    Error failure; /* empty, until the driver refuses a framebuffer */
};

Renderer *renderer_create(void)
{
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) abort();
    programs_create(&renderer->programs);
    renderer->canvas = canvas_create();
    for (int corner = 0; corner < 4; corner++)
        mesh_add_vertex(&renderer->warm_up.mesh, V3_ZERO, V3_UP, 0, 0, (Paint){.colour = COLOUR_BLACK});
    mesh_stitch(&renderer->warm_up.mesh, 1, 1);
    batch_upload(&renderer->warm_up);
    GLint largest_texture = 0, largest_renderbuffer = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest_texture);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest_renderbuffer);
    renderer->max_target_size = (GLint)min(largest_texture, largest_renderbuffer);
    glGetIntegerv(GL_MAX_SAMPLES, &renderer->max_samples);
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
    post_process_destroy(&renderer->post);
    batch_destroy(&renderer->warm_up);
    target_destroy(&renderer->signs);
    target_destroy(&renderer->scoreboard);
    venue_cache_destroy(&renderer->venues);
    actors_destroy(&renderer->actors);
    canvas_destroy(renderer->canvas);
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

/* A driver may put the wait off until the window is next cleared, drawn to or read. */
void renderer_wait_for_display(Renderer *renderer)
{
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    programs_set_scene(&renderer->programs, &(SceneUniforms){.opacity = 0});
    programs_use(&renderer->programs, &CANVAS_SHADER);
    batch_draw(&renderer->warm_up);
    renderer_finish();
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

static void finish_pass(const RenderFrame *request, Pass pass)
{
    if (!request->after_pass) return;
    glFinish();
    request->after_pass(request->context, pass);
}

static void render_sheet(Renderer *renderer, Target *target, int width, int height)
{
    target_fit(target, (TargetShape){width, height, .samples = 1, .has_colour = true}, &renderer->failure);
    glClearColor(0, 0, 0, 0);
    target_begin(target);
    canvas_draw(renderer->canvas, &renderer->programs, &renderer->sheet);
    texture_bind(UNIT_ALBEDO, target->colour);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

static int scaled(int pixels, double scale)
{
    return (int)max(ceil(pixels * scale), 1);
}

static const Venue *prepare_venue(Renderer *renderer, const Frame *frame, QualityPreset preset)
{
    const Venue *venue = venue_for(&renderer->venues, frame, preset.lavish);
    const double detail = min(preset.scene_scale, 1);
    const int width = scaled(SIGN_SHEET_WIDTH, detail), height = scaled(SIGN_SHEET_HEIGHT, detail);
    if (renderer->sign_text != theme_kit_name(0) || renderer->signs.shape.width != width) {
        renderer->sign_text = theme_kit_name(0);
        signs_draw_sheet(&renderer->sheet, width, height);
        render_sheet(renderer, &renderer->signs, width, height);
    }
    const Scoreboard board = scoreboard_of(frame);
    if (venue->layers[LAYER_SCOREBOARD].mesh.index_count > 0 && memcmp(&board, &renderer->shown, sizeof board) != 0) {
        renderer->shown = board;
        scoreboard_draw(&renderer->sheet, &board);
        render_sheet(renderer, &renderer->scoreboard, SCOREBOARD_WIDTH, SCOREBOARD_HEIGHT);
    }
    return venue;
}

/* Starts drawing into one view's part of a target, cleared. */
static void begin_view(const Target *target, const View *view, Colour background, Channels channels)
{
    const Viewport part = view_viewport(view, target->shape.width, target->shape.height);
    const float scale = target->shape.deep ? 1 / sqrtf(HDR_RANGE) : 1;
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(part.left, part.bottom, part.width, part.height);
    glColorMask(channels != CHANNELS_CYAN, channels != CHANNELS_RED, channels != CHANNELS_RED, GL_TRUE);
    glClearColor(background.r * scale, background.g * scale, background.b * scale, 1);
    glScissor(part.left, part.bottom, part.width, part.height);
    glEnable(GL_SCISSOR_TEST);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

/* With no GPU, an unfiltered reflection takes half the time. */
static void bind_mirror(const Target *mirror, const Venue *venue, QualityPreset preset)
{
    const GLint filter = preset.filter == FILTER_NEAREST && venue->faint_reflection ? GL_NEAREST : GL_LINEAR;
    texture_bind(UNIT_ALBEDO, mirror->colour);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    texture_bind(UNIT_MIRROR, mirror->colour);
    texture_bind(UNIT_DEPTH, mirror->depth);
}

static void draw_view(Renderer *renderer, const RenderFrame *request, Passes *passes, const View *view)
{
    const Target *mirror = &renderer->mirror, *scene = &renderer->scene;
    if (request->video.reflections && !passes->venue->matte) {
        begin_view(mirror, view, passes->venue->background, CHANNELS_ALL);
        if (!passes->scene->pane->minor) passes_draw_mirror(passes, view, mirror->shape.width, mirror->shape.height);
        finish_pass(request, PASS_MIRROR);
    }
    begin_view(scene, view, passes->venue->background, view->channels);
    bind_mirror(mirror, passes->venue, quality_preset(request->video.quality));
    passes_draw_scene(passes, view, scene->shape.width, scene->shape.height);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    finish_pass(request, PASS_SCENE);
}

/* Enough sides that the outline of a head at the camera's subject is within half a pixel of round, and never too few
 * for a face. With no GPU, triangles smaller than that cost much and show nothing. */
static int roundness_for(const Pane *pane, QualityPreset preset, int picture_height)
{
    if (pane->minor) return preset.roundness * 3 / 5;
    if (preset.lavish) return preset.roundness;
    const double pixels =
        HEAD_RADIUS * picture_height * pane->area.height / (2 * pane->camera.lens * pane->camera.focus);
    return (int)clamp(round(PI * sqrt(pixels)), LEAST_ROUNDNESS_FOR_A_FACE, preset.roundness);
}

static void draw_pane(Renderer *renderer, const RenderFrame *request, const Venue *venue, const Pane *pane,
                      bool warms_up)
{
    const int roundness = roundness_for(pane, quality_preset(request->video.quality), renderer->scene.shape.height);
    const Scene scene = {.frame = request->frame,
                         .ghost = request->ghost,
                         .state = request->state,
                         .video = &request->video,
                         .pane = pane,
                         .camera = &pane->camera,
                         .sun = venue->lighting.sun,
                         .aspect = request->width * pane->area.width / (request->height * pane->area.height),
                         .roundness = roundness};
    Passes passes = {.programs = &renderer->programs,
                     .textures = &renderer->textures,
                     .signs = renderer->signs.colour,
                     .scoreboard = renderer->scoreboard.colour,
                     .venue = venue,
                     .actors = &renderer->actors,
                     .scene = &scene,
                     .shadows = &renderer->shadows,
                     .warm_up = warms_up ? &renderer->warm_up : NULL};
    actors_build(&renderer->actors, &scene);
    actors_upload(&renderer->actors);
    passes_begin(&passes);
    finish_pass(request, PASS_BUILD);

    if (request->video.shadows && pane == request->panes) {
        target_begin(&renderer->shadow_map);
        passes_draw_shadows(&passes);
        texture_bind(UNIT_SHADOW, renderer->shadow_map.depth);
        finish_pass(request, PASS_SHADOWS);
    }

    View views[MAX_VIEWS_OF_PANE];
    const int count = views_of_pane(pane, (double)request->width / request->height, request->video.stereo, views);
    for (int i = 0; i < count; i++)
        draw_view(renderer, request, &passes, &views[i]);
}

/* Whether this is the first frame of its game, venue or quality, in which every program is to be used once. */
static bool begin_warm_up(Renderer *renderer, const Frame *frame)
{
    if (renderer->warmed == frame_scene(frame) && renderer->builds_warmed == renderer->venues.builds) return false;
    renderer->warmed = frame_scene(frame);
    renderer->builds_warmed = renderer->venues.builds;

    /* A driver has a program of its own for clearing part of a target, as an inset does. */
    begin_view(&renderer->scene, &(View){.area = {.width = 0.1, .height = 0.1}}, COLOUR_BLACK, CHANNELS_ALL);
    return true;
}

static void draw_panes(Renderer *renderer, const RenderFrame *request, GLuint framebuffer)
{
    const QualityPreset preset = quality_preset(request->video.quality);
    const int width = min_int(scaled(request->width, preset.scene_scale), renderer->max_target_size);
    const int height = min_int(scaled(request->height, preset.scene_scale), renderer->max_target_size);
    const int samples = min_int(preset.samples, renderer->max_samples);
    const int shadow_size = min_int(preset.shadow_size, renderer->max_target_size);
    target_fit(&renderer->scene,
               (TargetShape){width, height, samples, .has_colour = true, .has_depth = true, .deep = preset.lavish},
               &renderer->failure);
    target_fit(&renderer->mirror,
               (TargetShape){scaled(width, preset.mirror_scale), scaled(height, preset.mirror_scale), .samples = 1,
                             .has_colour = true, .has_depth = true, .deep = preset.lavish},
               &renderer->failure);
    target_fit(&renderer->shadow_map, (TargetShape){shadow_size, shadow_size, .samples = 1, .has_depth = true},
               &renderer->failure);

    const Venue *venue = prepare_venue(renderer, request->frame, preset);
    const bool warms_up = begin_warm_up(renderer, request->frame);
    for (int i = 0; i < request->pane_count; i++)
        draw_pane(renderer, request, venue, &request->panes[i], warms_up);
    post_process_draw(&renderer->post, &renderer->programs, request, &renderer->scene, framebuffer, &renderer->failure);
    finish_pass(request, PASS_RESOLVE);
}

static void draw_into(Renderer *renderer, const RenderFrame *request, GLuint framebuffer)
{
    const VideoSettings *video = &request->video;
    const QualityPreset preset = quality_preset(video->quality);
    const ShaderOptions options = {video->shadows ? preset.shadow_taps : 0, video->reflections ? preset.mirror_taps : 0,
                                   preset.lavish};
    if (programs_configure(&renderer->programs, options) || video->quality != renderer->textures.quality)
        renderer->warmed = NULL;
    textures_configure(&renderer->textures, video->quality, video->texturing);
    if (request->pane_count > 0) draw_panes(renderer, request, framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);

    const int copies = video->stereo == STEREO_SIDE_BY_SIDE ? 2 : 1;
    for (int copy = 0; copy < copies; copy++) {
        glViewport(copy * request->width / copies, 0, request->width / copies, request->height);
        canvas_draw(renderer->canvas, &renderer->programs, request->overlay);
    }
    finish_pass(request, PASS_OVERLAY);
}

void renderer_draw(Renderer *renderer, const RenderFrame *request)
{
    draw_into(renderer, request, 0);
}

uint8_t *renderer_capture(Renderer *renderer, const RenderFrame *request)
{
    Target target = {0};
    target_fit(&target, (TargetShape){request->width, request->height, .samples = 1, .has_colour = true},
               &renderer->failure);
    draw_into(renderer, request, target.framebuffer);

    /* RGBA is the one format that every driver can read back. Each row is packed to RGB where it lies. */
    const size_t width = (size_t)request->width;
    uint8_t *pixels = calloc(width, 3 * (size_t)request->height + 1);
    if (!pixels) abort();
    for (int row = 0; row < request->height; row++) {
        uint8_t *line = pixels + 3 * width * (size_t)row;
        glReadPixels(0, request->height - 1 - row, request->width, 1, GL_RGBA, GL_UNSIGNED_BYTE, line);
        for (size_t x = 0; x < width; x++)
            memmove(line + 3 * x, line + 4 * x, 3);
    }
    target_destroy(&target);
    return pixels;
}
