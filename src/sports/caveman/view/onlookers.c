/* The people and dinosaurs who watch from logs along the far side. They follow the ball with their heads, and bounce
 * and throw up their arms when the crowd is excited. They are built for each frame, so they have few triangles. */
#include "sports/caveman/view/scene.h"

#include <stdlib.h>

enum { BENCHES = 4, SEATS_A_BENCH = 3 };
static const double BENCH_X[BENCHES] = {-10.6, -2.7, 2.7, 10.6}, BENCH_Z = -8.9, BENCH_RADIUS = 0.26, SPACING = 1.05;

typedef enum { HEAD_BEARD, HEAD_TOPKNOT, HEAD_SNOUT } Head;

static const struct {
    Head head;
    uint32_t skin, hair;
    double size;
} KINDS[] = {
    {.head = HEAD_BEARD, .skin = 0xd9a070, .hair = 0x4a2a18, .size = 1.1},
    {.head = HEAD_SNOUT, .skin = 0x62a850, .hair = 0xe0c040, .size = 1.05},
    {.head = HEAD_TOPKNOT, .skin = 0xa87048, .hair = 0x241820, .size = 0.85},
    {.head = HEAD_TOPKNOT, .skin = 0xe2b48c, .hair = 0xb8482a, .size = 1},
    {.head = HEAD_SNOUT, .skin = 0xa07cc8, .hair = 0xe888b0, .size = 0.85},
    {.head = HEAD_BEARD, .skin = 0x9a6844, .hair = 0xd8d4d0, .size = 1},
    {.head = HEAD_SNOUT, .skin = 0x50a0a8, .hair = 0xe07840, .size = 1.15},
};

#define DARK HEX(0x24141a)

/* The axes of a body or a head, scaled to its size. */
typedef struct {
    Mesh *mesh;
    Vec3 origin;
    Axes axes;
    double size;
} Part;

static Vec3 place_on(const Part *part, Vec3 local)
{
    return v3_add_scaled(part->origin, axes_apply(part->axes, local), part->size);
}

static void add_blob(const Part *part, Vec3 centre, Vec3 radii, int sides, Colour colour)
{
    solid_ellipsoid(part->mesh, place_on(part, centre), part->axes, v3_scale(radii, part->size), sides,
                    (Paint){.colour = colour});
}

/* A tube with four sides and open ends. */
static void add_stick(const Part *part, Vec3 from, Vec3 to, double from_radius, double to_radius, Colour colour)
{
    const Vec3 ends[] = {place_on(part, from), place_on(part, to)};
    const Axes axes = axes_from(v3_sub(ends[1], ends[0]), V3_Z);
    const Vec3 round[] = {axes.z, axes.x, v3_scale(axes.z, -1), v3_scale(axes.x, -1), axes.z};
    for (int end = 0; end < 2; end++)
        for (int side = 0; side < COUNT_OF(round); side++)
            mesh_add_vertex(part->mesh,
                            v3_add_scaled(ends[end], round[side], part->size * (end ? to_radius : from_radius)),
                            round[side], 0, 0, (Paint){.colour = colour});
    mesh_stitch(part->mesh, COUNT_OF(round) - 1, 1);
}

/* A flat hexagon that faces forward, for an eye or a mouth. */
static void add_spot(const Part *part, Vec3 centre, double half_width, double half_height, Colour colour)
{
    for (int row = -1; row <= 1; row++)
        for (int side = -1; side <= 1; side += 2)
            mesh_add_vertex(
                part->mesh,
                place_on(part, v3_add(centre, v3(side * half_width * (row ? 0.55 : 1), row * half_height, 0))),
                part->axes.z, 0, 0, (Paint){.colour = colour});
    mesh_stitch(part->mesh, 1, 2);
}

static void add_head(const Part *head, Head kind, Colour skin, Colour hair, double cheering)
{
    add_blob(head, V3_ZERO, v3(0.29, 0.27, 0.26), 8, skin);
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 eye = {0.105 * side, kind == HEAD_SNOUT ? 0.16 : 0.04, 0.25};
        add_spot(head, eye, 0.066, 0.066, COLOUR_WHITE);
        add_spot(head, v3_add(eye, v3(0, 0, 0.015)), 0.034, 0.04, DARK);
    }
    if (kind == HEAD_SNOUT) {
        add_blob(head, v3(0, -0.06, 0.23), v3(0.28, 0.16, 0.27), 7, colour_mix(skin, BONE, 0.3));
        add_spot(head, v3(0, -0.13, 0.5), 0.19, 0.02 + 0.05 * cheering, DARK);
        for (int side = -1; side <= 1; side += 2) {
            add_spot(head, v3(0.07 * side, 0, 0.5), 0.025, 0.02, DARK);
            add_spot(head, v3(0.11 * side, -0.15, 0.51), 0.028, 0.045, COLOUR_WHITE);
        }
        for (int spike = -1; spike <= 1; spike++)
            add_stick(head, v3(0.13 * spike, 0.16, -0.05), v3(0.3 * spike, 0.5 - 0.08 * abs(spike), -0.1), 0.1, 0,
                      hair);
        return;
    }
    add_blob(head, v3(0, 0.06, -0.09), v3(0.35, 0.3, 0.27), 7, hair);
    add_spot(head, v3(0, -0.11, 0.275), 0.07, 0.014 + 0.045 * cheering, DARK);
    if (kind == HEAD_BEARD) {
        add_stick(head, v3(0, -0.13, 0.08), v3(0, -0.5, 0.26), 0.23, 0.03, hair);
    } else {
        add_stick(head, v3(0, 0.28, -0.05), v3(0, 0.56, -0.05), 0.03, 0.15, hair);
        add_stick(head, v3(-0.22, 0.39, 0.03), v3(0.22, 0.39, 0.03), 0.04, 0.04, BONE);
    }
}

static void add_onlooker(Mesh *mesh, const Scene *scene, int number)
{
    const double threshold = 0.04 * (number * 5 % 12);
    const double cheering = ramp(scene->state->effects.excitement, threshold, threshold + 0.25);
    const double beat = scene->frame->time * (6 + number % 3) + number;
    const int kind = number % COUNT_OF(KINDS);
    const Colour skin = HEX(KINDS[kind].skin);
    const Vec3 seat = {BENCH_X[number / SEATS_A_BENCH] + SPACING * (number % SEATS_A_BENCH - 1),
                       1.7 * BENCH_RADIUS + 0.22 * cheering * fabs(sin(beat)), BENCH_Z + 0.05};
    const Colour fur = colour_mix(theme_kit_colour(seat.x > 0), HEX(0x6a4a3a), 0.3);
    const Part body = {mesh, seat, axes_from(v3(0.06 * sin(beat / 3), 1, 0), V3_Z), KINDS[kind].size};
    add_blob(&body, v3(0, 0.24, 0), v3(0.3, 0.34, 0.24), 7, fur);
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 knee = {0.17 * side, 0.06, 0.33}, foot = {0.18 * side, -0.3, 0.38 + 0.07 * side * sin(beat / 2)};
        const Vec3 elbow = v3_lerp(v3(0.39 * side, 0.24, 0.06), v3(0.45 * side, 0.62, 0.05), cheering),
                   hand = v3_lerp(v3(0.2 * side, 0.17, 0.3), v3(0.5 * side + 0.1 * sin(beat), 0.95, 0.1), cheering);
        add_stick(&body, v3(0.12 * side, 0.08, 0), v3_add(knee, v3(0, 0, 0.06)), 0.13, 0.1, fur);
        add_stick(&body, knee, foot, 0.085, 0.07, skin);
        add_blob(&body, v3_add(foot, v3(0, 0, 0.06)), v3(0.11, 0.07, 0.15), 4, skin);
        add_stick(&body, v3(0.19 * side, 0.46, 0), elbow, 0.085, 0.075, skin);
        add_stick(&body, v3_lerp(elbow, hand, -0.15), hand, 0.075, 0.065, skin);
        add_blob(&body, hand, v3(0.09, 0.09, 0.09), 4, skin);
    }
    const Vec3 gaze = {clamp(0.06 * (scene->frame->balls[0].position.x - seat.x), -0.5, 0.5), 0, 1};
    const Part head = {mesh, place_on(&body, v3(0, 0.78, 0.03)), axes_from(v3(0, 1, -0.22), gaze), body.size};
    add_head(&head, KINDS[kind].head, skin, HEX(KINDS[kind].hair), cheering);
}

/* Dimmer than the players, so that they stay in the background. */
static double dim_light(Vec3 position, Vec3 normal)
{
    (void)position;
    return 0.46 + 0.2 * normal.y + 0.16 * normal.z - 0.12 * normal.x;
}

/* A stereo view may see past the edges of its camera's picture. */
static bool is_out_of_view(const Scene *scene, int bench)
{
    const Vec3 left = camera_project(scene->camera, scene->aspect, v3(BENCH_X[bench] - 2 * SPACING, 1, BENCH_Z));
    const Vec3 right = camera_project(scene->camera, scene->aspect, v3(BENCH_X[bench] + 2 * SPACING, 1, BENCH_Z));
    return scene->video->stereo == STEREO_OFF && min(left.z, right.z) > 0 &&
           (max(left.x, right.x) < -0.1 || min(left.x, right.x) > 1.1);
}

void caveman_add_onlookers(Mesh *mesh, const Scene *scene)
{
    const int first = mesh->vertex_count;
    for (int number = 0; number < BENCHES * SEATS_A_BENCH; number++)
        if (!is_out_of_view(scene, number / SEATS_A_BENCH)) add_onlooker(mesh, scene, number);
    mesh_bake(mesh, first, dim_light);
}

void caveman_add_benches(Mesh *mesh)
{
    const double half_length = SPACING * SEATS_A_BENCH / 2;
    for (int bench = 0; bench < BENCHES; bench++)
        solid_limb(mesh, v3(BENCH_X[bench] - half_length, 0.2, BENCH_Z), v3(BENCH_X[bench] + half_length, 0.2, BENCH_Z),
                   1.1 * BENCH_RADIUS, BENCH_RADIUS, 7, paint_baked(HEX(0x8a5a34), 0));
}
