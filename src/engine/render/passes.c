#include "engine/render/passes.h"

#include "engine/render/scene.h"

static const double PENUMBRA = 0.012; /* m between the taps that soften a shadow */

static vec4s to_vec4(Vec3 v, double w)
{
    return glms_vec4(to_floats(v), (float)w);
}

static mat4s light_matrix(const Passes *passes)
{
    const Lighting *lighting = &passes->venue->lighting;
    const Frame *frame = passes->scene->frame;
    const GameScene *scene = frame_scene(frame);
    const Vec3 centre = scene->shadow_centre ? scene->shadow_centre(frame) : lighting->shadow_centre;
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
        .sun = to_vec4(lighting->sun, PENUMBRA / (2 * lighting->shadow_reach)),
        .sun_light = to_vec4(lighting->sun_light, 0),
        .sky_light = to_vec4(lighting->sky_light, 0),
        .ground_light = to_vec4(lighting->ground_light, 0),
        .seconds = (float)frame->time,
        .excitement = (float)passes->scene->state->effects.excitement,
        .opacity = 1,
    };
    for (const BallView *ball = frame->balls; ball < frame->balls + MAX_BALLS; ball++) {
        if (!ball->visible) continue;
        const Colour colour = effects_ball_colour(ball);
        passes->uniforms.lamp = to_vec4(ball->position, ball->size);
        passes->uniforms.lamp_light = to_vec4(v3(square(colour.r), square(colour.g), square(colour.b)), 0);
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

static void draw(Passes *passes, const Shader *shader, const Batch *batch)
{
    if (batch->mesh.index_count == 0) return;
    programs_use(passes->programs, shader);
    batch_draw_in_view(batch, &passes->uniforms.view_projection);
}

static void draw_layer(Passes *passes, const Shader *shader, Layer layer)
{
    draw(passes, shader, &passes->venue->layers[layer]);
}

static void draw_with(Passes *passes, LayerStyle style, const Batch *batch)
{
    if (batch->mesh.index_count > 0) textures_use(passes->textures, style.texture);
    draw(passes, style.shader, batch);
}

static void look_from(Passes *passes, const View *view, int width, int height)
{
    passes->uniforms.view_projection = view_matrix(view);
    passes->uniforms.eye = to_vec4(view->eye, 1);
    passes->uniforms.viewport = (vec4s){{0, 0, 1 / (float)width, 1 / (float)height}};
    programs_set_scene(passes->programs, &passes->uniforms);
}

void passes_draw_shadows(Passes *passes)
{
    passes->uniforms.view_projection = light_matrix(passes);
    programs_set_scene(passes->programs, &passes->uniforms);
    begin_phase(true);
    glCullFace(GL_FRONT); /* a lit surface is never in the map, so it cannot shadow itself */
    draw(passes, &DEPTH_SHADER, &passes->actors->low_poly);
    draw(passes, &DEPTH_SHADER, &passes->actors->balls);
    draw_layer(passes, &DEPTH_SHADER, LAYER_PROPS);
    glCullFace(GL_BACK);
    glDisable(GL_CULL_FACE);
    draw(passes, &DEPTH_SHADER, &passes->actors->shadow_sprites);
}

static void draw_equipment(Passes *passes)
{
    const Texture texture = {.file = frame_scene(passes->scene->frame)->ball.texture, .kind = TEXTURE_OF_BALL};
    draw_with(passes, (LayerStyle){texture.file ? &TEXTURED_SOLID_SHADER : &SOLID_SHADER, texture},
              &passes->actors->balls);
    draw_layer(passes, &SOLID_SHADER, LAYER_PROPS);
}

static void draw_surroundings(Passes *passes, bool in_full)
{
    const Batch *layers = passes->venue->layers;
    draw_with(passes, passes->venue->walls, &layers[LAYER_WALLS]);
    draw_layer(passes, &BAKED_SHADER, LAYER_BACKDROP);
    if (in_full) {
        draw_layer(passes, &BAKED_SHADER, LAYER_STANDS);
        draw_with(passes, passes->venue->panels, &layers[LAYER_PANELS]);
    }

    begin_phase(false);
    glEnable(GL_CULL_FACE);
    if (in_full) draw_layer(passes, &CROWD_SHADER, LAYER_CROWD);
    texture_bind(UNIT_ALBEDO, passes->signs);
    draw_layer(passes, &TEXTURED_BAKED_SHADER, LAYER_SIGNS);
    texture_bind(UNIT_ALBEDO, passes->scoreboard);
    draw_layer(passes, &TEXTURED_BAKED_SHADER, LAYER_SCOREBOARD);
    glDisable(GL_CULL_FACE);
    draw_layer(passes, &SPRITE_SHADER, LAYER_GLOWS);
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
    draw(passes, &SOLID_SHADER, &passes->actors->low_poly);
    draw_equipment(passes);
    draw_surroundings(passes, quality_preset(passes->scene->video->quality).mirrors_stands);
    draw(passes, &SPRITE_SHADER, &passes->actors->sprites);
    glFrontFace(GL_CCW);
    glDepthMask(GL_TRUE);
}

static void draw_player(Passes *passes, int seat)
{
    const int *starts = passes->actors->player_starts;
    if (starts[seat] == starts[seat + 1]) return;
    programs_use(passes->programs, &SOLID_SHADER);
    batch_draw_part(&passes->actors->solids, starts[seat], starts[seat + 1]);
}

/* Depth first, so that only the side toward the eye is blended. */
static void draw_see_through_player(Passes *passes, int seat)
{
    begin_phase(true);
    glEnable(GL_BLEND);
    for (int round = 0; round < 2; round++) {
        passes->uniforms.opacity = (float)(round * passes->scene->state->opacities[seat]);
        programs_set_scene(passes->programs, &passes->uniforms);
        draw_player(passes, seat);
    }
    passes->uniforms.opacity = 1;
}

void passes_draw_scene(Passes *passes, const View *view, int width, int height)
{
    const Actors *actors = passes->actors;
    const double *opacities = passes->scene->state->opacities;
    look_from(passes, view, width, height);

    /* The floor and the marks on it come first, so the marks need no depth test and cannot flicker against it. */
    begin_phase(true);
    draw_with(passes, passes->venue->floor, &passes->venue->layers[LAYER_FLOOR]);
    begin_phase(false);
    glDisable(GL_DEPTH_TEST);
    draw(passes, &SPRITE_SHADER, &actors->marks);

    begin_phase(true);
    draw_equipment(passes);
    programs_use(passes->programs, &SOLID_SHADER);
    batch_draw_part(&actors->solids, 0, actors->player_starts[0]);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (opacities[seat] == 1) draw_player(passes, seat);
    draw(passes, &BAKED_SHADER, &actors->baked);
    draw_surroundings(passes, !passes->scene->pane->minor);
    draw(passes, &SPRITE_SHADER, &actors->back_sprites);

    draw_layer(passes, &BAKED_SHADER, LAYER_TINT);
    draw_layer(passes, &SPRITE_SHADER, LAYER_GLASS);
    draw(passes, &SPRITE_SHADER, &actors->sprites);
    for (int seat = 0; seat < passes->scene->frame->seat_count; seat++)
        if (opacities[seat] < 1 && passes->scene->frame->seats[seat].player.visible)
            draw_see_through_player(passes, seat);
    glDepthMask(GL_TRUE);
}
