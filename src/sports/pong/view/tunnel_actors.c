/* The tunnel: its glass walls, its paddles, and the frame and ring that tell how far off the ball is. */
#include "sports/pong/view/scene.h"

static const double BACKDROP_GAP = 2.3; /* m behind each end, which leaves the athlete in front of it */
static const Vec3 HALF = {TUNNEL_HALF_X, TUNNEL_HEIGHT / 2, TUNNEL_HALF_Z};

static Vec3 corner_of(Vec3 centre, Vec3 half, int corner)
{
    return v3_add(centre, v3(corner % 4 < 2 ? -half.x : half.x, (corner + 1) % 4 < 2 ? -half.y : half.y, 0));
}

static void add_outline(Mesh *sprites, Vec3 eye, Vec3 centre, Vec3 half, Colour colour, double radius)
{
    for (int corner = 0; corner < 4; corner++)
        sprite_neon(sprites, eye, corner_of(centre, half, corner), corner_of(centre, half, corner + 1), colour, radius);
}

void tunnel_add_frame(Mesh *sprites, Vec3 eye, double z, Colour colour, double radius)
{
    add_outline(sprites, eye, v3(0, TUNNEL_MIDDLE.y, z), HALF, colour, radius);
}

static void add_pane(Mesh *sprites, Vec3 centre, Vec3 right, Vec3 up, Colour colour)
{
    sprite_flat(sprites, centre, v3_scale(right, 1 / SQUARE_BADGE), v3_scale(up, 1 / SQUARE_BADGE),
                (SpriteStyle){colour, .badge = BADGE_SQUARE});
}

/* Only the sides whose insides face the eye are smoked, so that the ball stands out and is never behind one. A
 * close-up has the venue behind it instead. */
static void add_walls(Mesh *sprites, const Camera *camera)
{
    const Vec3 eye = camera->eye;
    const bool is_close_up = camera->sharp > 0;
    static const Vec3 AXES[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const Vec3 reach[] = {{HALF.x, 0, 0}, {0, HALF.y, 0}, {0, 0, HALF.z + 0.25}};
    for (int axis = 0; axis < 3 && !is_close_up; axis++)
        for (int side = axis == 1 ? 1 : -1; side <= 1; side += 2) {
            const Vec3 centre =
                v3_add_scaled(TUNNEL_MIDDLE, axis == 2 ? v3(0, 0, HALF.z + BACKDROP_GAP) : reach[axis], side);
            const double scale = axis == 2 ? 1.25 : 1;
            if (side * v3_dot(v3_sub(eye, centre), AXES[axis]) < 0)
                add_pane(sprites, centre, v3_scale(reach[(axis + 1) % 3], scale),
                         v3_scale(reach[(axis + 2) % 3], scale), colour_fade(HEX(0x080620), axis == 2 ? 0.93 : 0.8));
        }

    const SpriteStyle rib = {colour_fade(WIRE_COLOUR, 0.35), .glow = 1};
    for (int corner = 0; corner < 4; corner++) {
        const Vec3 edge = corner_of(TUNNEL_MIDDLE, HALF, corner), next = corner_of(TUNNEL_MIDDLE, HALF, corner + 1);
        sprite_neon(sprites, eye, v3_sub(edge, v3(0, 0, HALF.z)), v3_add(edge, v3(0, 0, HALF.z)), WIRE_COLOUR, 0.016);
        for (int z = -3; z <= 3; z += 2)
            sprite_line(sprites, eye, v3_add(edge, v3(0, 0, z)), v3_add(next, v3(0, 0, z)), 0.012, rib);
    }
}

static void add_end(Actors *actors, const Scene *scene, int seat)
{
    const Vec3 eye = scene->camera->eye, side = table_side(seat);
    const BatView *bat = &scene->frame->seats[seat].bat;
    const double flash = scene->state->effects.flashes[seat];
    const Colour colour = paddle_colour(scene, seat);
    const Vec3 face = v3_add_scaled(bat->position, side, -bat->half_size.z);
    const bool near = v3_dot(eye, side) > 0;
    Mesh *sprites = &actors->sprites.mesh;

    tunnel_add_frame(sprites, eye, side.z * HALF.z, colour_fade(theme_kit_colour(frame_kit(scene->frame, seat)), 0.8),
                     0.016);
    add_pane(sprites, face, v3(bat->half_size.x, 0, 0), v3(0, bat->half_size.y, 0),
             colour_fade(colour, near ? lerp(0.16, 0.5, flash) : 0.7));
    add_outline(sprites, eye, face, bat->half_size, colour, near ? 0.018 : 0.028);
    sprite_flat(
        sprites, face, v3(0.16, 0, 0), v3(0, 0.16, 0),
        (SpriteStyle){colour_fade(COLOUR_WHITE, 0.7), .badge = (Badge)frame_badge(scene->frame, seat), .outline = 0.2});
    paddle_add_gauge(sprites, scene, seat, v3_add_scaled(face, V3_UP, -0.8 * bat->half_size.y),
                     v3(0.75 * bat->half_size.x, 0, 0), colour_mix(colour, COLOUR_WHITE, 0.5), near ? 0.025 : 0.05);
    solid_box(&actors->low_poly.mesh, bat->position, bat->half_size, 0, (Paint){colour, .gloss = 0.8, .glow = 0.1});
}

static void add_arrival(Mesh *sprites, const Marker *marker)
{
    const double closing = marker->radius + 1.3 * marker->remaining;
    sprite_flat(sprites, marker->position, v3(closing, 0, 0), v3(0, closing, 0),
                (SpriteStyle){colour_fade(COLOUR_GOLD, lerp(1, 0.45, marker->remaining)), .outline = 0.045 / closing});
}

void tunnel_add_actors(Actors *actors, const Scene *scene)
{
    const Frame *frame = scene->frame;
    const Vec3 eye = scene->camera->eye;
    add_walls(&actors->back_sprites.mesh, scene->camera);
    const BallView *ball = &frame->balls[0];
    if (ball->visible)
        tunnel_add_frame(&actors->sprites.mesh, eye, ball->position.z, colour_fade(COLOUR_WHITE, 0.6), 0.014);
    for (int seat = 0; seat < 2; seat++)
        add_end(actors, scene, seat);
    for (const Marker *marker = frame->markers; marker < frame->markers + frame->marker_count; marker++)
        if (marker->kind == MARKER_ARRIVAL && v3_dot(eye, table_side(marker->seat)) > -HALF.z)
            add_arrival(&actors->sprites.mesh, marker);
}
