#include "engine/render/passes.h"

#include "sports/interim.h"

static const TextureId BALL_TEXTURES[MODE_COUNT] = {TEXTURE_BASKETBALL, TEXTURE_SQUASH_BALL, TEXTURE_PONG_BALL,
                                                    TEXTURE_BASKETBALL};

static const double PENUMBRA = 0.012; /* m between the taps that soften a shadow */

static vec4s widen(Vec3 v, double w)
{
    return glms_vec4(to_floats(v), (float)w);
}

/* The map covers half of the arena, so in games that roam the whole court it follows the ball, in steps. */
static mat4s light_matrix(const Passes *passes)
{
    const Lighting *lighting = &passes->venue->lighting;
    const Frame *frame = passes->scene->frame;
    Vec3 centre = lighting->shadow_centre;
    if (frame->game == GAME_CLASSIC || frame->game == GAME_PRACTICE || game_mode(frame->game) == MODE_CAVEMAN)
        centre.x = clamp(round(frame->balls[0].position.x / 4) * 4, -8, 8);
    const float reach = (float)lighting->shadow_reach;
    return glms_mat4_mul(
        glms_ortho(-reach, reach, -reach, reach, 1, 28),
        glms_lookat(to_floats(v3_add_scaled(centre, lighting->sun, 16)), to_floats(centre), to_floats(V3_X)));
}

void passes_begin(Passes *passes)
{
    const Lighting *lighting = &passes->venue->lighting;
    const Frame *frame = passes->scene->frame;
    const mat4s to_texture = glms_scale_uni(glms_translate_make((vec3s){{0.5F, 0.5F, 0.5F}}), 0.5F);
    passes->uniforms = (SceneUniforms){
        .to_shadow_map = glms_mat4_mul(to_texture, light_matrix(passes)),
        .sun = widen(lighting->sun, PENUMBRA / (2 * lighting->shadow_reach)),
        .sun_light = widen(lighting->sun_light, 0),
        .sky_light = widen(lighting->sky_light, 0),
        .ground_light = widen(lighting->ground_light, 0),
        .seconds = (float)frame->time,
        .excitement = (float)passes->scene->stage->effects.excitement,
        .opacity = 1,
    };
    for (const BallView *ball = frame->balls; ball < frame->balls + MAX_BALLS; ball++) {
        if (!ball->visible) continue;
        const Colour colour = effects_ball_colour(ball);
        passes->uniforms.lamp = widen(ball->position, ball->size);
        passes->uniforms.lamp_light = widen(v3(square(colour.r), square(colour.g), square(colour.b)), 0);
        break;
    }
}

static void set_enabled(GLenum capability, bool enabled)
{
    if (enabled)
        glEnable(capability);
    else
        glDisable(capability);
}

/* Solid things hide what is behind them and have a back to cull. The rest are blended over them. */
static void begin_phase(bool solid)
{
    glEnable(GL_DEPTH_TEST);
    glDepthMask(solid);
    set_enabled(GL_CULL_FACE, solid);
    set_enabled(GL_BLEND, !solid);
}

static void draw(Passes *passes, ProgramId program, const Batch *batch)
{
    if (batch->mesh.index_count == 0) return;
    programs_use(passes->programs, program);
    batch_draw_in_view(batch, &passes->uniforms.view_projection);
}

static void draw_layer(Passes *passes, ProgramId program, Layer layer)
{
    draw(passes, program, &passes->venue->layers[layer]);
}

static void draw_textured(Passes *passes, ProgramId program, TextureId texture, const Batch *batch)
{
    if (batch->mesh.index_count > 0) textures_use(passes->textures, texture);
    draw(passes, program, batch);
}

static void look_from(Passes *passes, const View *view, int width, int height)
{
    passes->uniforms.view_projection = view_matrix(view);
    passes->uniforms.eye = widen(view->eye, 1);
    passes->uniforms.viewport = (vec4s){{0, 0, 1 / (float)width, 1 / (float)height}};
    programs_set_scene(passes->programs, &passes->uniforms);
}

void passes_draw_shadows(Passes *passes)
{
    passes->uniforms.view_projection = light_matrix(passes);
    programs_set_scene(passes->programs, &passes->uniforms);
    begin_phase(true);
    glCullFace(GL_FRONT); /* a lit surface is never in the map, so it cannot shadow itself */
    draw(passes, PROGRAM_DEPTH, &passes->actors->rough);
    draw(passes, PROGRAM_DEPTH, &passes->actors->balls);
    draw_layer(passes, PROGRAM_DEPTH, LAYER_PROPS);
    glCullFace(GL_BACK);
    glDisable(GL_CULL_FACE);
    draw(passes, PROGRAM_DEPTH, &passes->actors->cords);
}

static void draw_equipment(Passes *passes)
{
    draw_textured(passes, PROGRAM_SOLID_TEXTURED, BALL_TEXTURES[game_mode(passes->scene->frame->game)],
                  &passes->actors->balls);
    draw_layer(passes, PROGRAM_SOLID, LAYER_PROPS);
}

static void draw_surroundings(Passes *passes, bool in_full)
{
    const Batch *layers = passes->venue->layers;
    draw_textured(passes, passes->venue->wall_program, TEXTURE_PLASTER, &layers[LAYER_WALLS]);
    draw_layer(passes, PROGRAM_BACKDROP, LAYER_BACKDROP);
    if (in_full) {
        draw_layer(passes, PROGRAM_BACKDROP, LAYER_STANDS);
        draw_textured(passes, PROGRAM_BACKDROP_TEXTURED, TEXTURE_PANELS, &layers[LAYER_PANELS]);
    }

    begin_phase(false);
    glEnable(GL_CULL_FACE);
    if (in_full) draw_layer(passes, PROGRAM_CROWD, LAYER_CROWD);
    texture_bind(UNIT_ALBEDO, passes->signs);
    draw_layer(passes, PROGRAM_BACKDROP_TEXTURED, LAYER_SIGNS);
    texture_bind(UNIT_ALBEDO, passes->scoreboard);
    draw_layer(passes, PROGRAM_BACKDROP_TEXTURED, LAYER_SCOREBOARD);
    glDisable(GL_CULL_FACE);
    draw_layer(passes, PROGRAM_SPRITE, LAYER_GLOWS);
}

void passes_draw_mirror(Passes *passes, const View *view, int width, int height)
{
    const View mirrored = view_mirrored(view);

    /* The floor looks the mirror up across the whole target, of which this view may be only a part. */
    const Rect area = view->area;
    const mat4s to_area =
        glms_scale(glms_translate_make(to_floats(v3(2 * area.x + area.width - 1, 1 - 2 * area.y - area.height, 0))),
                   to_floats(v3(area.width, area.height, 1)));
    passes->uniforms.from_mirror = glms_mat4_inv(glms_mat4_mul(to_area, view_matrix(&mirrored)));
    look_from(passes, &mirrored, width, height);

    glFrontFace(GL_CW);
    begin_phase(true);
    draw(passes, PROGRAM_SOLID, &passes->actors->rough);
    draw_equipment(passes);
    draw_surroundings(passes, quality_preset(passes->scene->picture->quality).mirrors_hall);
    draw(passes, PROGRAM_SPRITE, &passes->actors->sprites);
    glFrontFace(GL_CCW);
    glDepthMask(GL_TRUE);
}

static void draw_player(Passes *passes, int seat)
{
    const int *starts = passes->actors->player_starts;
    if (starts[seat] == starts[seat + 1]) return;
    programs_use(passes->programs, PROGRAM_SOLID);
    batch_draw_part(&passes->actors->solids, starts[seat], starts[seat + 1]);
}

/* Depth first, so that only the side toward the eye is blended. */
static void draw_see_through_player(Passes *passes, int seat)
{
    begin_phase(true);
    glEnable(GL_BLEND);
    for (int round = 0; round < 2; round++) {
        passes->uniforms.opacity = (float)(round * passes->scene->stage->opacities[seat]);
        programs_set_scene(passes->programs, &passes->uniforms);
        draw_player(passes, seat);
    }
    passes->uniforms.opacity = 1;
}

void passes_draw_scene(Passes *passes, const View *view, int width, int height)
{
    const Actors *actors = passes->actors;
    const double *opacities = passes->scene->stage->opacities;
    look_from(passes, view, width, height);

    /* The floor and the marks on it come first, so the marks need no depth test and cannot flicker against it. */
    begin_phase(true);
    draw_textured(passes, passes->venue->floor_program, passes->venue->floor_texture,
                  &passes->venue->layers[LAYER_FLOOR]);
    begin_phase(false);
    glDisable(GL_DEPTH_TEST);
    draw(passes, PROGRAM_SPRITE, &actors->marks);

    begin_phase(true);
    draw_equipment(passes);
    programs_use(passes->programs, PROGRAM_SOLID);
    batch_draw_part(&actors->solids, 0, actors->player_starts[0]);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (opacities[seat] == 1) draw_player(passes, seat);
    draw(passes, PROGRAM_BACKDROP, &actors->onlookers);
    draw_surroundings(passes, !passes->scene->pane->minor);
    draw(passes, PROGRAM_SPRITE, &actors->scenery);

    draw_layer(passes, PROGRAM_BACKDROP, LAYER_TINT);
    draw_layer(passes, PROGRAM_SPRITE, LAYER_GLASS);
    draw(passes, PROGRAM_SPRITE, &actors->sprites);
    for (int seat = 0; seat < passes->scene->frame->seat_count; seat++)
        if (opacities[seat] < 1 && passes->scene->frame->seats[seat].player.visible)
            draw_see_through_player(passes, seat);
    glDepthMask(GL_TRUE);
}
