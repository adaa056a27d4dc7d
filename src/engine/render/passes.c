#include "engine/render/passes.h"

#include "engine/render/scene.h"

static const double PENUMBRA = 0.012; /* m between the taps that soften a shadow */

static const double GHOST_OPACITY = 0.46;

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
    const Haze *haze = &passes->venue->haze;
    const mat4s to_texture = glms_scale_uni(glms_translate_make((vec3s){{0.5F, 0.5F, 0.5F}}), 0.5F);
    passes->uniforms = (SceneUniforms){
        .to_shadow_map = glms_mat4_mul(to_texture, light_matrix(passes)),
        .sun = to_vec4(lighting->sun, PENUMBRA / (2 * lighting->shadow_reach)),
        .sun_light = to_vec4(lighting->sun_light, 0),
        .sky_light = to_vec4(lighting->sky_light, 0),
        .ground_light = to_vec4(lighting->ground_light, 0),
        .haze = {{haze->colour.r, haze->colour.g, haze->colour.b, haze->colour.a}},
        .haze_reach = {{(float)haze->start, (float)haze->end}},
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

static void warm_up(const Passes *passes)
{
    if (passes->warm_up) batch_draw(passes->warm_up);
}

static void draw(Passes *passes, const Shader *shader, const Batch *batch)
{
    if (batch->mesh.index_count == 0 && !passes->warm_up) return;
    programs_use(passes->programs, shader);
    warm_up(passes);
    batch_draw_in_view(batch, &passes->uniforms.view_projection);
}

static void draw_layer(Passes *passes, const Shader *shader, Layer layer)
{
    if (passes->venue->layers[layer].mesh.index_count > 0) draw(passes, shader, &passes->venue->layers[layer]);
}

static void draw_styled_layer(Passes *passes, LayerStyle style, Layer layer)
{
    if (passes->venue->layers[layer].mesh.index_count > 0) textures_use(passes->textures, style.texture);
    draw_layer(passes, style.shader, layer);
}

/* The floor or the walls, in two rounds: the quads on which a shadow may fall, and the rest by a cheaper program. */
static void draw_shadow_receiver(Passes *passes, LayerStyle style, Layer layer, bool shadows)
{
    const Batch *batch = &passes->venue->layers[layer];
    const int count = batch->mesh.index_count;
    if (count == 0) return;
    textures_use(passes->textures, style.texture);
    for (int shadowed = 0; shadowed <= shadows; shadowed++) {
        (shadowed ? programs_use : programs_use_unshadowed)(passes->programs, style.shader);
        warm_up(passes);
        int first = 0;
        for (int quad = 0; shadows && quad < count; quad += QUAD_INDICES) {
            if (shadow_grid_touches(passes->shadows, &batch->mesh, quad) == shadowed) continue;
            batch_draw_part(batch, first, quad);
            first = quad + QUAD_INDICES;
        }
        batch_draw_part(batch, first, count);
    }
}

static void look_from(Passes *passes, const View *view, int width, int height)
{
    passes->uniforms.view_projection = view_matrix(view);
    passes->uniforms.eye = to_vec4(view->eye, 1);
    passes->uniforms.viewport = (vec4s){{0, 0, 1 / (float)width, 1 / (float)height}};
    programs_set_scene(passes->programs, &passes->uniforms);
}

static void draw_caster(Passes *passes, const Batch *batch)
{
    draw(passes, &DEPTH_SHADER, batch);
    shadow_grid_add_caster(passes->shadows, &batch->mesh);
}

void passes_draw_shadows(Passes *passes)
{
    *passes->shadows = (ShadowGrid){.to_shadow_map = passes->uniforms.to_shadow_map};
    passes->uniforms.view_projection = light_matrix(passes);
    programs_set_scene(passes->programs, &passes->uniforms);
    begin_phase(true);
    glCullFace(GL_FRONT); /* a lit surface is never in the map, so it cannot shadow itself */
    draw_caster(passes, &passes->actors->low_poly);
    draw_caster(passes, &passes->actors->balls);
    draw_caster(passes, &passes->venue->layers[LAYER_PROPS]);
    glCullFace(GL_BACK);
    glDisable(GL_CULL_FACE);
    draw_caster(passes, &passes->actors->shadow_sprites);
}

static void draw_equipment(Passes *passes)
{
    const Texture texture = {.file = frame_scene(passes->scene->frame)->ball.texture, .kind = TEXTURE_OF_BALL};
    textures_use(passes->textures, texture);
    draw(passes, texture.file ? &TEXTURED_SOLID_SHADER : &SOLID_SHADER, &passes->actors->balls);
    draw_layer(passes, &SOLID_SHADER, LAYER_PROPS);
}

/* The stands, panels and crowd are dark and fill most of a mirror, so a cheap one leaves them out, as an inset does.
 * Neither shows shadows on the walls. */
static void draw_surroundings(Passes *passes, bool in_full)
{
    const Venue *venue = passes->venue;
    draw_shadow_receiver(passes, venue->walls, LAYER_WALLS, in_full);
    if (in_full && venue->lavish) draw_layer(passes, &CROWD_SHADER, LAYER_CROWD);
    if (in_full) draw_layer(passes, &BAKED_SHADER, LAYER_STANDS);
    draw_layer(passes, &BAKED_SHADER, LAYER_BACKDROP);
    if (in_full) draw_styled_layer(passes, venue->panels, LAYER_PANELS);
    draw_layer(passes, &SKY_SHADER, LAYER_SKY);

    begin_phase(false);
    glEnable(GL_CULL_FACE);
    if (in_full && !venue->lavish) draw_layer(passes, &CROWD_SHADER, LAYER_CROWD);
    texture_bind(UNIT_ALBEDO, passes->signs);
    draw_layer(passes, &TEXTURED_BAKED_SHADER, LAYER_SIGNS);
    texture_bind(UNIT_ALBEDO, passes->scoreboard);
    draw_layer(passes, &TEXTURED_BAKED_SHADER, LAYER_SCOREBOARD);
    glDisable(GL_CULL_FACE);
    draw_layer(passes, &SPRITE_SHADER, LAYER_GLOWS);
    if (in_full) draw_layer(passes, &BEAM_SHADER, LAYER_BEAMS);
}

void passes_draw_mirror(Passes *passes, const View *view, int width, int height)
{
    const View mirrored = view_mirrored(view);
    passes->uniforms.from_clip = view_unprojection(&mirrored);
    look_from(passes, &mirrored, width, height);

    glFrontFace(GL_CW);
    begin_phase(true);
    draw(passes, &SOLID_SHADER, &passes->actors->low_poly);
    draw_equipment(passes);
    draw_surroundings(passes, passes->venue->lavish);
    draw(passes, &SPRITE_SHADER, &passes->actors->sprites);
    glFrontFace(GL_CCW);
    glDepthMask(GL_TRUE);
}

static void draw_player(Passes *passes, const Shader *shader, int seat)
{
    const int *starts = passes->actors->player_starts;
    programs_use(passes->programs, shader);
    warm_up(passes);
    batch_draw_part(&passes->actors->solids, starts[seat], starts[seat + 1]);
}

/* Depth first, so that only the side toward the eye is blended. */
static void draw_see_through(Passes *passes, const Batch *batch, int first, int end, double opacity)
{
    begin_phase(true);
    glEnable(GL_BLEND);
    passes->uniforms.opacity = (float)opacity;
    programs_set_scene(passes->programs, &passes->uniforms);
    for (int coloured = 0; coloured < 2; coloured++) {
        programs_use(passes->programs, coloured ? &SOLID_SHADER : &DEPTH_SHADER);
        warm_up(passes);
        batch_draw_part(batch, first, end);
    }
    passes->uniforms.opacity = 1;
}

/* The balls, and all that they are aimed at or hit with. */
static void draw_things_in_play(Passes *passes)
{
    begin_phase(true);
    draw_equipment(passes);
    programs_use(passes->programs, &SOLID_SHADER);
    warm_up(passes);
    batch_draw_part(&passes->actors->solids, 0, passes->actors->player_starts[0]);
}

/* Darkens all that is drawn so far, whatever its shader, and then draws again what must still be read. */
static void draw_lights_out(Passes *passes)
{
    begin_phase(false);
    glDisable(GL_DEPTH_TEST);
    draw(passes, &BAKED_SHADER, &passes->actors->darkness);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-2, -16);
    draw(passes, &SPRITE_SHADER, &passes->actors->marks);
    glDisable(GL_POLYGON_OFFSET_FILL);
    draw_things_in_play(passes);
    begin_phase(false);
}

void passes_draw_scene(Passes *passes, const View *view, int width, int height)
{
    const Actors *actors = passes->actors;
    const double *opacities = passes->scene->state->opacities;
    look_from(passes, view, width, height);

    /* The floor and the marks on it come first, so the marks need no depth test and cannot flicker against it. */
    begin_phase(true);
    draw_shadow_receiver(passes, passes->venue->floor, LAYER_FLOOR, true);
    begin_phase(false);
    glDisable(GL_DEPTH_TEST);
    draw(passes, &SPRITE_SHADER, &actors->marks);

    draw_things_in_play(passes);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (opacities[seat] == 1) draw_player(passes, &SOLID_SHADER, seat);
    draw(passes, &BAKED_SHADER, &actors->baked);
    draw_surroundings(passes, !passes->scene->pane->minor);
    draw(passes, &SPRITE_SHADER, &actors->back_sprites);

    draw_layer(passes, &BAKED_SHADER, LAYER_TINT);
    if (actors->darkness.mesh.index_count > 0) draw_lights_out(passes);
    draw_layer(passes, &SPRITE_SHADER, LAYER_GLASS);
    draw(passes, &SPRITE_SHADER, &actors->sprites);
    for (int seat = 0; seat < passes->scene->frame->seat_count; seat++)
        if (opacities[seat] < 1 && passes->scene->frame->seats[seat].player.visible)
            draw_see_through(passes, &actors->solids, actors->player_starts[seat], actors->player_starts[seat + 1],
                             opacities[seat]);
    if (actors->ghost.mesh.index_count > 0 || passes->warm_up)
        draw_see_through(passes, &actors->ghost, 0, actors->ghost.mesh.index_count, GHOST_OPACITY);
    glDepthMask(GL_TRUE);
}
