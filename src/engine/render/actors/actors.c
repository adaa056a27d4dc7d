#include "engine/render/actors/actors.h"

#include "engine/match/signature.h"
#include "engine/render/scene.h"

#include <assert.h>

enum { LOW_POLY_ROUNDNESS = 7 };

/* The least radius of a ball, as a share of half the picture's height: 7 pixels at 720, and 5 in an inset. */
static const double SMALLEST_ON_SCREEN = 7.0 / 360;
static const double DENT_SECONDS = 0.09;
static const double DEFAULT_RING_RADIUS = 0.52; /* m */

static void for_each_batch(Actors *actors, void (*act)(Batch *batch))
{
    Batch *const batches[] = {&actors->solids, &actors->low_poly, &actors->shadow_sprites, &actors->balls,
                              &actors->baked,  &actors->marks,    &actors->back_sprites,   &actors->sprites,
                              &actors->ghost,  &actors->darkness};
    for (size_t i = 0; i < sizeof batches / sizeof(Batch *); i++)
        act(batches[i]);
}

static void clear_batch(Batch *batch)
{
    mesh_clear(&batch->mesh);
}

void actors_destroy(Actors *actors)
{
    for_each_batch(actors, batch_destroy);
}

void actors_upload(Actors *actors)
{
    for_each_batch(actors, batch_upload);
}

void actors_add_helper_shadow(Actors *actors, const Scene *scene, Vec3 point, double radius, SpriteStyle style)
{
    if (!scene->video->helper_shadows) return;
    sprite_on_floor(&actors->marks.mesh, point, radius, style);
    if (!frame_scene(scene->frame)->room) return;

    const Room room = frame_scene(scene->frame)->room(scene->frame);
    style.colour = colour_fade(style.colour, 0.6);
    if (point.y < room.height)
        sprite_flat(&actors->sprites.mesh, v3(point.x, point.y, 0.02 - room.half_z), v3(radius, 0, 0), v3(0, radius, 0),
                    style);
}

double actors_ball_radius(const BallView *ball, const Camera *camera, double pane_height)
{
    const double ahead = v3_dot(v3_sub(ball->position, camera->eye), camera_forward(camera));
    return max(ball->radius, SMALLEST_ON_SCREEN * lerp(0.65, 1, pane_height) / pane_height * camera->lens * ahead);
}

/* A ball that is drawn larger than life is moved just enough to keep it out of the floor and walls. */
static Vec3 clear_of_walls(Vec3 position, double radius, const Frame *frame)
{
    position.y = max(position.y, radius);
    if (!frame_scene(frame)->room) return position;
    const Room room = frame_scene(frame)->room(frame);
    return v3(clamp(position.x, radius - room.half_x, room.half_x - radius), position.y,
              clamp(position.z, radius - room.half_z, room.half_z - radius));
}

/* Scales the vertices from `first` on along one axis, and the other way across it so that the volume holds. */
static void stretch(Mesh *mesh, int first, Vec3 centre, Vec3 axis, double factor)
{
    for (int i = first; i < mesh->vertex_count; i++) {
        float *position = mesh->vertices[i].position;
        const Vec3 offset = v3_sub(v3(position[0], position[1], position[2]), centre), across = v3_across(offset, axis);
        const Vec3 moved =
            v3_add_scaled(v3_add_scaled(centre, v3_sub(offset, across), factor), across, 1 / sqrt(factor));
        position[0] = (float)moved.x;
        position[1] = (float)moved.y;
        position[2] = (float)moved.z;
    }
}

/* Flattens a ball after a hard contact, and draws it out at speed. */
static void deform_ball(Mesh *mesh, int first, const Scene *scene, int number, Vec3 centre)
{
    const BallView *ball = &scene->frame->balls[number];
    const Dent *dent = &scene->state->effects.dents[number];
    const double dented = dent->depth * ramp(scene->frame->time - dent->time, DENT_SECONDS, 0);
    if (dented > 0)
        stretch(mesh, first, centre, dent->normal, 1 - dented);
    else if (!ball->carried)
        stretch(mesh, first, centre, v3_unit_or(ball->velocity, V3_UP),
                1 + 0.25 * ramp(v3_length(ball->velocity), 12, 30));
}

/* A skin is two bright stripes, so the ball keeps the colour that says whose it is. */
static void add_sphere(Actors *actors, const Scene *scene, int number, Vec3 centre, double radius)
{
    const BallView *ball = &scene->frame->balls[number];
    const Quat turn = ball->orientation;
    const Axes axes = {quat_rotate(turn, V3_X), quat_rotate(turn, V3_UP), quat_rotate(turn, V3_Z)};
    const BallStyle *style = &frame_scene(scene->frame)->ball;
    const double glow = ball->golden ? GOLDEN_GLOW : ball->on_fire ? 0.4 : 0;
    const Paint paint = {colour_mix(effects_ball_colour(ball), COLOUR_WHITE, 1 - style->tint), .gloss = 0.4,
                         .glow = max(glow, style->glow)};
    const Paint skin = {effects_skin_colour(scene->frame, ball), .glow = 0.1};
    const Vec3 radii = {radius, radius, radius};
    Mesh *mesh = &actors->balls.mesh, *stripes = &actors->baked.mesh;
    const int first = mesh->vertex_count, first_stripe = stripes->vertex_count;
    solid_ellipsoid(mesh, centre, axes, radii, scene->roundness, paint);
    for (int stripe = 0; stripe < 2 && skin.colour.a > 0; stripe++)
        solid_band(stripes, centre, stripe ? axes_from(axes.x, axes.z) : axes, v3_scale(radii, 1.07), -0.22, 0.22,
                   scene->roundness, skin);
    deform_ball(mesh, first, scene, number, centre);
    deform_ball(stripes, first_stripe, scene, number, centre);
}

static void add_trail(Mesh *sprites, const Scene *scene, int number, Vec3 centre, double radius)
{
    static const double OPACITY = 0.85;
    const Frame *frame = scene->frame;
    const Trail *trail = &scene->state->effects.trails[number];
    const TrailStyle *style = &frame_scene(frame)->ball.trail;
    const double width = radius * style->width;
    RibbonPoint points[TRAIL_POINTS + 1] = {{centre, width, OPACITY}};
    int count = 1;
    for (int i = 0; i < trail->count && style->seconds > 0; i++) {
        const double left = 1 - (frame->time - trail->points[i].time) / style->seconds;
        if (left > 0 && left < 1)
            points[count++] = (RibbonPoint){trail->points[i].position, width * lerp(0.3, 1, left), OPACITY * left};
    }
    sprite_ribbon(
        sprites, scene->camera->eye, points, count,
        (SpriteStyle){effects_ball_colour(&frame->balls[number]), .glow = style->glow, .softness = style->softness});
}

static void add_ball(Actors *actors, const Scene *scene, int number)
{
    const BallView *ball = &scene->frame->balls[number];
    const BallStyle *style = &frame_scene(scene->frame)->ball;
    const double radius =
        max(actors_ball_radius(ball, scene->camera, scene->pane->area.height), style->min_radius) * ball->size;
    const Vec3 centre = clear_of_walls(ball->position, radius, scene->frame);
    add_sphere(actors, scene, number, centre, radius);
    if (ball->seat != NO_SEAT || style->always_trails) add_trail(&actors->sprites.mesh, scene, number, centre, radius);
    if (style->decorate) style->decorate(actors, scene, ball, centre, radius);

    actors_add_helper_shadow(actors, scene, centre, radius * 1.15,
                             (SpriteStyle){.colour = colour_fade(COLOUR_INK, 0.62)});
    if (ball->seat != NO_SEAT && !ball->carried)
        actors_add_helper_shadow(actors, scene, centre, radius * 1.75,
                                 (SpriteStyle){colour_fade(effects_ball_colour(ball), 0.9), .outline = 0.24});
}

/* Turns, lowers and scales the vertices from `first` on. */
static void transform_body(Mesh *mesh, int first, const Character *character, double scale)
{
    const Pose *pose = character->pose;
    if (scale == 1 && pose->tumble == 0 && pose->twirl == 0 && pose->sink == 0) return;
    const Quat turn = pose_turn(pose);
    const Vec3 pivot = v3_add(character->position, v3(0, POSE_PIVOT, 0));
    const Vec3 moved_pivot = v3_add(character->position, v3(0, scale * (POSE_PIVOT - pose->sink), 0));
    for (Vertex *vertex = mesh->vertices + first; vertex < mesh->vertices + mesh->vertex_count; vertex++) {
        float *p = vertex->position, *n = vertex->normal;
        const Vec3 place = v3_add_scaled(moved_pivot, quat_rotate(turn, v3_sub(v3(p[0], p[1], p[2]), pivot)), scale);
        const Vec3 normal = quat_rotate(turn, v3(n[0], n[1], n[2]));
        p[0] = (float)place.x, p[1] = (float)place.y, p[2] = (float)place.z;
        n[0] = (float)normal.x, n[1] = (float)normal.y, n[2] = (float)normal.z;
    }
}

static void add_body(Mesh *mesh, const PlayerStyle *style, const Character *character, int roundness)
{
    const int first = mesh->vertex_count;
    (style->build ? style->build : athlete_build)(mesh, character, roundness);
    transform_body(mesh, first, character, player_style_scale(style));
}

static void add_player(Actors *actors, const Scene *scene, int seat)
{
    const Frame *frame = scene->frame;
    const PlayerStyle *style = &frame_scene(frame)->players;
    const Look look = frame->seats[seat].look;
    const Vec3 position = frame->seats[seat].player.position;
    const Character character = {frame, seat, look, position, .pose = &scene->state->poses[seat]};
    if (!scene->pane->first_person || seat != scene->pane->eyes_of)
        add_body(&actors->solids.mesh, style, &character, scene->roundness);
    add_body(&actors->low_poly.mesh, style, &character,
             scene->video->quality == QUALITY_HIGH ? scene->roundness : LOW_POLY_ROUNDNESS);

    const bool waiting = frame->turn != NO_SEAT && frame->turn != seat;
    const SpriteStyle shade = {colour_fade(COLOUR_BLACK, 0.3 * ramp(position.y, 0.8, 0)), .softness = 1};
    const SpriteStyle ring = {colour_fade(theme_kit_colour(look.kit), waiting ? 0.45 : 1), .badge = (Badge)look.badge,
                              .outline = waiting ? 0.1 : 0.18};
    sprite_on_floor(&actors->marks.mesh, position, 0.55, shade);
    if (frame->phase != PHASE_OVER)
        sprite_on_floor(&actors->marks.mesh, position,
                        style->ring_radius > 0 ? style->ring_radius : DEFAULT_RING_RADIUS, ring);
    const Pose as_drawn = pose_with_hands_turned(character.pose);
    if (style->decorate && scene->state->opacities[seat] > 0)
        style->decorate(actors, scene, &(Character){frame, seat, look, position, &as_drawn});
}

/* A ring closes in through the wind-up, and glows while the move is armed. It shows even with no flashes. */
static void add_signature_ring(Mesh *marks, const Frame *frame, int seat)
{
    const Signature *signature = &frame->seats[seat].signature;
    const Vec3 position = seat_position(&frame->seats[seat]);
    const Colour colour = SIGNATURE_COLOUR(frame_signature_kind(frame, seat));
    const double radius = lerp(1.9, 0.8, ramp(signature->ticks, 0, SIGNATURE_WIND_UP));
    if (signature->stage < SIGNATURE_WINDING_UP) return;
    sprite_on_floor(marks, position, 1.3, (SpriteStyle){colour_fade(colour, 0.6), .glow = 0.6, .softness = 1});
    sprite_on_floor(marks, position, radius, (SpriteStyle){colour, .outline = 0.14});
}

static void add_stand(Mesh *marks, const Marker *marker, Look look)
{
    const Colour colour = theme_kit_colour(look.kit);
    sprite_on_floor(marks, marker->position, marker->radius,
                    (SpriteStyle){colour_fade(colour, 0.42), .badge = (Badge)look.badge});
    sprite_on_floor(marks, marker->position, marker->radius,
                    (SpriteStyle){COLOUR_WHITE, .badge = (Badge)look.badge, .outline = 0.09});
    sprite_on_floor(marks, marker->position, marker->radius * (1 + 1.1 * marker->remaining),
                    (SpriteStyle){colour_fade(colour, 0.9), .badge = (Badge)look.badge, .outline = 0.05});
}

static void add_plinth(Mesh *mesh, const Marker *marker, Look look)
{
    const Vec3 top = marker->position;
    solid_box(mesh, v3_at_height(top, top.y / 2 - 0.02),
              v3(marker->radius - 0.03, top.y / 2 - 0.02, marker->radius - 0.03), 0.02,
              (Paint){HEX(0x232a48), .gloss = 0.6});
    solid_box(mesh, v3_at_height(top, top.y - 0.03), v3(marker->radius, 0.03, marker->radius), 0.02,
              (Paint){theme_kit_colour(look.kit), .gloss = 0.6, .glow = 0.1});
}

static void add_marker(Actors *actors, const Scene *scene, const Marker *marker)
{
    const SeatView *seats = scene->frame->seats;
    if (marker->kind == MARKER_STAND) {
        if (seats[marker->seat].human) add_stand(&actors->marks.mesh, marker, seats[marker->seat].look);
    } else if (marker->kind == MARKER_PLINTH) {
        add_plinth(&actors->solids.mesh, marker, seats[marker->seat].look);
        add_plinth(&actors->low_poly.mesh, marker, seats[marker->seat].look);
    } else if (frame_scene(scene->frame)->add_marker) {
        frame_scene(scene->frame)->add_marker(actors, scene, marker);
    }
}

/* One pale colour and no ring, shadow or trail; and only an outline for a ball. */
static void add_ghost(Actors *actors, const Scene *scene)
{
    const Frame *ghost = scene->ghost;
    const PlayerStyle *style = &frame_scene(ghost)->players;
    const Paint pale = {HEX(0x8fe4ff), .glow = 0.1};
    Mesh *mesh = &actors->ghost.mesh;
    for (int seat = 0; seat < ghost->seat_count; seat++) {
        const SeatView *view = &ghost->seats[seat];
        if (view->bat.visible) {
            solid_box(mesh, view->bat.position, view->bat.half_size, 0, pale);
        } else if (view->player.visible && !scene->pane->first_person) {
            const Pose pose = pose_for(&view->player, style->pose, ghost->time);
            add_body(mesh, style, &(Character){ghost, seat, view->look, view->player.position, &pose},
                     LEAST_ROUNDNESS_FOR_A_FACE - 1);
        }
    }
    for (Vertex *vertex = mesh->vertices; vertex && vertex < mesh->vertices + mesh->vertex_count; vertex++) {
        colour_pack(pale.colour, vertex->colour);
        colour_pack((Colour){.g = (float)pale.glow}, vertex->finish);
    }
    for (const BallView *ball = ghost->balls; ball < ghost->balls + MAX_BALLS; ball++)
        if (ball->visible)
            sprite_facing(&actors->sprites.mesh, scene->camera->eye, ball->position,
                          actors_ball_radius(ball, scene->camera, scene->pane->area.height) * ball->size,
                          (SpriteStyle){colour_fade(pale.colour, 0.65), .outline = 0.25});
}

void actors_build(Actors *actors, const Scene *scene)
{
    const Frame *frame = scene->frame;
    const GameScene *game = frame_scene(frame);
    assert(scene->state->effects.scene == game);
    for_each_batch(actors, clear_batch);
    for (int i = 0; i < frame->marker_count; i++)
        add_marker(actors, scene, &frame->markers[i]);
    for (int seat = 0; seat < frame->seat_count; seat++)
        add_signature_ring(&actors->marks.mesh, frame, seat);
    if (game->add_actors) game->add_actors(actors, scene);

    for (int seat = 0; seat < MAX_SEATS; seat++) {
        actors->player_starts[seat] = actors->solids.mesh.index_count;
        if (seat < frame->seat_count && frame->seats[seat].player.visible) add_player(actors, scene, seat);
    }
    actors->player_starts[MAX_SEATS] = actors->solids.mesh.index_count;

    if (scene->ghost && !scene->pane->minor && scene->state->direction.close_up == CUT_NONE) add_ghost(actors, scene);
    for (int number = 0; number < MAX_BALLS; number++)
        if (frame->balls[number].visible && frame->balls[number].size > 0.01) add_ball(actors, scene, number);
    if (game->add_foreground) game->add_foreground(actors, scene);
    if (frame->twist == TWIST_LIGHTS_OUT) darkness_build(&actors->darkness.mesh, scene);
    particles_draw(&scene->state->effects.particles, &actors->sprites.mesh, scene->camera->eye);
}
