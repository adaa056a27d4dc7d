/* What changes on the pong table from game to game: the wire cube's walls and goals, posts, obstacles, props, paddles
 * and markers. */
#include "sports/pong/rules/challenges.h"
#include "sports/pong/rules/obstacles.h"
#include "sports/pong/view/scene.h"

static const double WIRE_HEIGHT = 2 * TABLE_HALF;

static void add_side(Actors *actors, const Scene *scene, int seat)
{
    const Frame *frame = scene->frame;
    const int side = table_side_of(frame->game, seat);
    const Vec3 eye = scene->camera->eye, middle = v3_scale(table_side(side), TABLE_HALF),
               half = v3_scale(table_slide(side), TABLE_HALF);
    const Vec3 left = v3_sub(middle, half), right = v3_add(middle, half);
    Mesh *sprites = &actors->sprites.mesh;

    /* An edge that is near the camera would hide the table, so it fades. */
    const double nearness = ramp(v3_floor_distance(eye, left) - v3_floor_distance(eye, V3_ZERO), 2, -2);
    const Vec3 outside = v3_scale(left, 1.005);
    sprite_neon(sprites, eye, v3_at_height(outside, -WIRE_HEIGHT), outside, colour_fade(WIRE_COLOUR, 0.7), 0.02);
    sprite_neon(sprites, eye, left, v3_at_height(left, WIRE_HEIGHT), colour_fade(WIRE_COLOUR, lerp(0.9, 0.3, nearness)),
                0.02);
    if (eye.y < WIRE_HEIGHT - 1)
        sprite_neon(sprites, eye, v3_at_height(left, WIRE_HEIGHT), v3_at_height(right, WIRE_HEIGHT), WIRE_COLOUR, 0.02);

    const bool open = seat < frame->seat_count && !pong_frame(frame)->paddles[seat].bumper;
    if (open) {
        sprite_neon(sprites, eye, v3_at_height(left, 0.03), v3_at_height(right, 0.03),
                    theme_kit_colour(frame_kit(scene->frame, seat)), 0.025);
        for (int wire = 0; wire < 3 && pong_frame(frame)->paddles[seat].shielded; wire++) {
            const Vec3 out = v3_at_height(v3_scale(table_side(side), table_shield_line(frame->twist) - TABLE_HALF),
                                          0.08 + 0.14 * wire);
            sprite_neon(sprites, eye, v3_add(left, out), v3_add(right, out),
                        colour_fade(pong_power_colour(POWER_SHIELD), 1 - 0.3 * wire), 0.02);
        }
        return;
    }
    for (int wire = 0; wire < 4; wire++) {
        const double y = 0.04 + 0.2 * wire;
        sprite_neon(sprites, eye, v3_at_height(left, y), v3_at_height(right, y),
                    colour_fade(WIRE_COLOUR, 1.0 / (1 + 1.3 * wire)), wire ? 0.012 : 0.03);
    }
}

static void add_post(Actors *actors, const Scene *scene, int seat)
{
    const Vec3 foot = v3_scale(v3_add(table_side(seat), table_slide(seat)), TABLE_HALF);
    for (int low_poly = 0; low_poly < 2; low_poly++) {
        Mesh *mesh = low_poly ? &actors->low_poly.mesh : &actors->solids.mesh;
        solid_ellipsoid(mesh, v3_at_height(foot, 0.15), WORLD_AXES,
                        v3(TABLE_POST_RADIUS - 0.05, 0.32, TABLE_POST_RADIUS - 0.05), scene->roundness + 6,
                        (Paint){HEX(0x241c58), .gloss = 0.9});
        solid_ring(mesh, v3_at_height(foot, 0.17), WORLD_AXES, TABLE_POST_RADIUS - 0.05, TABLE_POST_RADIUS - 0.05, 0.05,
                   scene->roundness + 6, (Paint){WIRE_COLOUR, 0.5, 0.5});
    }
}

static void add_paddle(Actors *actors, const Scene *scene, int seat)
{
    const BatView *bat = &scene->frame->seats[seat].bat;
    const PaddleView *paddle = &pong_frame(scene->frame)->paddles[seat];
    const double flash = max(scene->state->effects.flashes[seat], paddle->charge);
    const Colour colour = theme_kit_colour(frame_kit(scene->frame, seat));
    const Paint paint = {paddle_colour(scene, seat), .gloss = 0.8,
                         .glow = paddle->bumper ? 0.05 : lerp(0.25, 0.7, flash)};
    const int side = table_side_of(scene->frame->game, seat);
    const Vec3 centre = v3_add_scaled(bat->position, table_side(side), -0.16 * sin(PI * paddle->charge));
    solid_box(&actors->solids.mesh, centre, bat->half_size, 0.1, paint);
    solid_box(&actors->low_poly.mesh, centre, bat->half_size, 0.1, paint);

    const Vec3 top = v3_add(centre, v3(0, bat->half_size.y + 0.02, 0)), slide = table_slide(side);
    const Colour trim = paddle->curves ? pong_power_colour(POWER_CURVE) : colour_mix(colour, COLOUR_WHITE, 0.7);
    const double half_width = fabs(v3_dot(bat->half_size, slide));
    paddle_add_gauge(&actors->sprites.mesh, scene, seat, top, v3_scale(slide, 0.8 * half_width), trim, 0.05);
    sprite_flat(&actors->sprites.mesh, top, v3(0.15, 0, 0), v3(0, 0, -0.15),
                (SpriteStyle){COLOUR_WHITE, .badge = (Badge)frame_badge(scene->frame, seat)});
    sprite_flat(&actors->marks.mesh, v3_flat(centre), v3(bat->half_size.x * 1.4 + 0.55, 0, 0),
                v3(0, 0, bat->half_size.z * 1.4 + 0.55),
                (SpriteStyle){colour_fade(colour, lerp(0.55, 1, flash)), .glow = 1, .softness = 1});
}

static void add_obstacles(Actors *actors, const Scene *scene)
{
    const Colour colour = HEX(0xff5fb0);
    Obstacle obstacles[MAX_OBSTACLES];
    const int count = obstacles_list(pong_frame(scene->frame)->layout, scene->frame->time, obstacles);
    for (const Obstacle *each = obstacles; each < obstacles + count; each++) {
        const Vec3 top = v3_add_scaled(each->to, V3_UP, 0.02);
        const Paint paint = {colour, .gloss = 0.9, .glow = 0.2};
        solid_limb(&actors->solids.mesh, each->from, top, each->radius, each->radius, scene->roundness, paint);
        solid_limb(&actors->low_poly.mesh, each->from, top, each->radius, each->radius, scene->roundness, paint);
        sprite_on_floor(&actors->marks.mesh, v3_lerp(each->from, each->to, 0.5), 1.1,
                        (SpriteStyle){colour_fade(colour, 0.4), .glow = 1, .softness = 1});
    }
}

Colour brick_colour(int row)
{
    static const uint32_t COLOURS[BRICK_ROWS] = {0x3fe08c, 0xffc53a, 0xff4f86};
    return HEX(COLOURS[clamp_int(row, 0, BRICK_ROWS - 1)]);
}

static void add_props(Actors *actors, const Scene *scene)
{
    const Frame *frame = scene->frame;
    const Props *props = &pong_frame(frame)->props;
    for (int index = 0; index < BRICK_COUNT; index++) {
        if (!props_has_brick(props, index)) continue;
        const Brick brick = props_brick(frame->seat_count, index);
        const Paint paint = {brick_colour(props_brick_row(index)), .gloss = 0.8, .glow = 0.12};
        solid_box(&actors->solids.mesh, brick.centre, brick.half_size, 0, paint);
        solid_box(&actors->low_poly.mesh, brick.centre, brick.half_size, 0, paint);
    }
    if (frame->challenge != PONG_TARGETS) return;
    sprite_on_floor(&actors->marks.mesh, props->target, (1.7 + 0.2 * sin(6 * frame->time)) * TARGET_RADIUS,
                    (SpriteStyle){colour_fade(COLOUR_GOLD, 0.4), .glow = 1, .softness = 1});
    for (int ring = 0; ring < 3; ring++)
        sprite_on_floor(&actors->marks.mesh, props->target, TARGET_RADIUS * (3 - ring) / 3,
                        (SpriteStyle){.colour = ring == 1 ? COLOUR_INK : COLOUR_GOLD});
}

void table_add_actors(Actors *actors, const Scene *scene)
{
    add_props(actors, scene);
    add_obstacles(actors, scene);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        add_side(actors, scene, seat);
        if (scene->frame->seat_count > 2) add_post(actors, scene, seat);
        if (seat < scene->frame->seat_count) add_paddle(actors, scene, seat);
    }
}

static void add_launch(Mesh *marks, const Frame *frame, const Marker *marker)
{
    const Colour colour = theme_kit_colour(frame_kit(frame, marker->seat));
    const int side = table_side_of(frame->game, marker->seat);
    const Vec3 toward = table_side(side);
    sprite_floor_arc(marks, marker->position, marker->radius, 0.05, marker->remaining,
                     (SpriteStyle){colour, .glow = 0.5});
    sprite_flat(marks, v3_add_scaled(marker->position, toward, marker->radius + 0.35),
                v3_scale(table_slide(side), 0.24), v3_scale(toward, 0.24),
                (SpriteStyle){colour, .glow = 0.5, .badge = BADGE_TRIANGLE});
}

static void add_pickup(Actors *actors, const Scene *scene, const Marker *marker)
{
    const Colour colour = pong_power_colour(marker->variant);
    const double radius = marker->radius * ease(marker->remaining, 1, 0.97);
    const Vec3 centre = v3_at_height(marker->position, 0.3 + 0.05 * sin(scene->frame->time * 4));
    sprite_on_floor(&actors->marks.mesh, centre, 2 * radius,
                    (SpriteStyle){colour_fade(colour, 0.5), .glow = 1, .softness = 1});
    sprite_floor_arc(&actors->marks.mesh, centre, radius, 0.035, marker->remaining, (SpriteStyle){colour, .glow = 0.5});
    sprite_facing(&actors->sprites.mesh, scene->camera->eye, centre, 0.5 * radius,
                  (SpriteStyle){colour, .glow = 0.3, .badge = (Badge)marker->variant, .outline = 0.35});
}

void table_add_marker(Actors *actors, const Scene *scene, const Marker *marker)
{
    if (marker->kind == MARKER_LAUNCH) add_launch(&actors->marks.mesh, scene->frame, marker);
    if (marker->kind == MARKER_PICKUP) add_pickup(actors, scene, marker);
}
