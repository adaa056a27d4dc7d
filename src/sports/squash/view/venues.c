/* What surrounds the match court, and its light: a club's hall, a yard at dusk, and a rooftop at night. */
#include "engine/render/venue/signs.h"
#include "engine/render/venue/sky.h"
#include "engine/render/venue/stands.h"
#include "sports/squash/view/scene.h"

static const double BARRIER = 0.8; /* m high */

static double spill_of_light(Vec3 position, Vec3 normal)
{
    (void)normal;
    const double out = hypot(max(fabs(position.x) - SQUASH_HALF_X, 0), max(fabs(position.z) - SQUASH_HALF_Z, 0));
    return 0.1 + 0.9 / (1 + square(out / 2));
}

/* The ground round the court, out to this far from its middle. */
static void add_ground(Venue *venue, double half_x, double reach_x, double reach_z, Colour colour)
{
    Mesh *backdrop = venue_mesh(venue, LAYER_BACKDROP);
    const int first = backdrop->vertex_count;
    const Paint paint = paint_baked(colour, 0);
    for (int side = -1; side <= 1; side += 2) {
        solid_panel(backdrop, v3(side < 0 ? -reach_x : half_x, 0, reach_z), v3(reach_x - half_x, 0, 0),
                    v3(0, 0, -2 * reach_z), 2.5, 1, paint);
        solid_panel(backdrop, v3(-half_x, 0, side < 0 ? -SQUASH_HALF_Z : reach_z), v3(2 * half_x, 0, 0),
                    v3(0, 0, SQUASH_HALF_Z - reach_z), 2.5, 1, paint);
    }
    mesh_bake(backdrop, first, spill_of_light);
}

static double top_light(Vec3 position, Vec3 normal)
{
    (void)position;
    return 0.45 + 0.45 * normal.y + 0.15 * normal.z;
}

static void add_block(Venue *venue, Vec3 centre, Vec3 half_size, uint32_t rgb)
{
    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
    const int first = mesh->vertex_count;
    solid_box(mesh, centre, half_size, 0, paint_baked(HEX(rgb), 0));
    mesh_bake(mesh, first, top_light);
}

/* A shrub in a tub, or at a larger size a tree. */
static void add_plant(Venue *venue, Vec3 foot, double size, uint32_t leaves)
{
    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
    add_block(venue, v3_at_height(foot, 0.4 * size), v3(0.2, 0.4 * size, 0.2), 0x6a4a3a);
    const int first = mesh->vertex_count;
    for (int clump = 0; clump < 4; clump++) {
        const Vec3 offset =
            v3_at_height(v3_scale(v3_heading(2.1 * clump + foot.z), clump ? 0.33 : 0), clump ? 1.1 : 1.5);
        solid_sphere(mesh, v3_add_scaled(foot, offset, size), 0.45 * size, venue->lavish ? 16 : 8,
                     paint_baked(HEX(leaves), 0));
    }
    mesh_bake(mesh, first, top_light);
}

/* Beside each side wall: a kerb at its foot, and a bench with a kit bag. */
static void add_courtside(Venue *venue, double half_x, uint32_t kerb)
{
    for (int side = -1; side <= 1; side += 2) {
        const double x = side * (half_x + 1.9);
        add_block(venue, v3(side * (half_x + 0.14), 0.03, 0), v3(0.12, 0.03, SQUASH_HALF_Z), kerb);
        add_block(venue, v3(x, 0.42, 2.7), v3(0.22, 0.035, 0.9), 0xc08a52);
        for (int end = -1; end <= 1; end += 2)
            add_block(venue, v3(x, 0.2, 2.7 + 0.7 * end), v3(0.18, 0.2, 0.04), 0x30343f);
        Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
        const int first = mesh->vertex_count;
        solid_limb(mesh, v3(x, 0.6, 2.2), v3(x, 0.6, 2.7), 0.16, 0.14, 8,
                   paint_baked(colour_light(theme_kit_colour(side > 0), 0.5), 0));
        mesh_bake(mesh, first, top_light);
    }
    add_block(venue, v3(0, 0.015, SQUASH_HALF_Z + 0.14), v3(half_x + 0.26, 0.015, 0.12), kerb);
}

/* Two stands, turned toward the back wall, where the cameras are. */
static void add_stands(Venue *venue, double half_x, double half_length, int tiers)
{
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 facing = v3_unit_or(v3(-side * 0.75, 0, 1), V3_Z), foot = v3(side * (half_x + 4.2), 0, -3.6);
        const Vec3 right = v3_cross(V3_UP, facing);
        stands_add(venue, v3_at_height(foot, BARRIER), facing, half_length, tiers > 4 ? 0.6 : 0, tiers);
        if (half_length > 4)
            for (int half = -1; half <= 1; half += 2)
                signs_hang(venue, SIGN_STRIPES, v3_at_height(v3_add_scaled(foot, right, half * 3.6), BARRIER / 2),
                           right, V3_UP, BARRIER, HEX(0x909090));
        else
            solid_panel(venue_mesh(venue, LAYER_BACKDROP), v3_add_scaled(foot, right, -half_length - 0.5),
                        v3_scale(right, 2 * half_length + 1), v3(0, BARRIER, 0), INFINITY, 1,
                        paint_baked(HEX(0x2a2c4c), 0));
    }
}

void squash_add_club(Venue *venue, double half_x)
{
    venue->background = HEX(0x070e14);
    venue->haze = (Haze){colour_fade(HEX(0x0c1c26), 0.6), .start = 8, .end = 20};
    add_ground(venue, half_x, 18, 18, HEX(0x5a3440));
    add_courtside(venue, half_x, 0xb08050);
    add_stands(venue, half_x, 5.2, 8);
    stands_add(venue, v3(0, 0.02, 7.2), v3(0, 0, -1), 6, 0.5, 7);
    signs_hang(venue, SIGN_RIBBON, v3(0, 4.4, 13.5), v3(-1, 0, 0), V3_UP, 1.2, HEX(0xa0a0a0));
    solid_panel(venue_mesh(venue, LAYER_PANELS), v3(-half_x, SQUASH_HEIGHT, -SQUASH_HALF_Z), v3(2 * half_x, 0, 0),
                v3(0, 0, 2 * SQUASH_HALF_Z), INFINITY, 3.2, paint_baked(HEX(0x27384a), 0));
    for (int side = -1; side <= 1; side += 2) {
        add_plant(venue, v3(side * (half_x + 2.1), 0, 1.1), 0.6, 0x2f7a48);
        for (int row = 0; row < 3; row++) {
            solid_panel(venue_mesh(venue, LAYER_BACKDROP), v3(side * 1.6 - 0.25, SQUASH_HEIGHT - 0.02, -4.15 + 3 * row),
                        v3(0.5, 0, 0), v3(0, 0, 1.5), INFINITY, 1, paint_baked(HEX(0xfff6e6), 1));
            venue_add_beam(venue, v3(side * (5.5 + 2.5 * row), 9, -7 + 1.5 * row),
                           v3(side * (6.5 + 0.5 * row), -3, -1 + 2.5 * row), 1.3, colour_fade(HEX(0x8ce8dc), 0.22));
        }
    }
}

/* A floodlight on a pole beside each front corner. */
static void add_floodlights(Venue *venue, double half_x, Colour colour)
{
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 lamp = v3(side * (half_x + 2.2), 4.6, -3.5);
        add_block(venue, v3_at_height(lamp, lamp.y / 2 - 0.1), v3(0.05, lamp.y / 2 - 0.1, 0.05), 0x3a3e58);
        venue_add_lamp(venue, lamp, v3(0.35, 0, 0), v3(0, 0.16, 0), colour);
        venue_add_beam(venue, lamp, v3(side * (half_x - 1), -1, 2), 2, colour_fade(colour, 0.14));
    }
}

void squash_add_yard(Venue *venue, double half_x)
{
    venue->lighting.sun = v3_unit_or(v3(-0.5, 1, 0.5), V3_UP);
    venue->lighting.sun_light = v3(0.8, 0.6, 0.4);
    venue->lighting.sky_light = v3(0.46, 0.48, 0.62);
    venue->matte = true;
    venue->background = HEX(0x40304a);
    venue->haze = (Haze){colour_fade(HEX(0xc0708a), 0.6), .start = 10, .end = 70};
    sky_add(venue, &(Sky){.radius = 100,
                          .horizon = -9,
                          .colours = {0xffc070, 0xff9670, 0xb8609a, 0x4a4490, 0x202858},
                          .sun = {-0.5, 0.09, -1},
                          .sun_radius = 0.04,
                          .sun_colour = colour_fade(HEX(0xffd890), 0.7)});
    skyline_add(venue, &(Skyline){.radius = 48,
                                  .foot = -10,
                                  .lowest = 7,
                                  .tallest = 14,
                                  .towers = 70,
                                  .wall = HEX(0x3a2c52),
                                  .window = HEX(0xffd080),
                                  .lit = venue->lavish ? 0.3 : 0.12});
    add_ground(venue, half_x, 24, 14, HEX(0x9a8690));
    add_courtside(venue, half_x, 0xd8c0a8);
    add_stands(venue, half_x, 3.2, 2);
    add_floodlights(venue, half_x, HEX(0xffd8a0));
    for (int side = -1; side <= 1; side += 2) {
        add_block(venue, v3(0, 0.6, side * 14), v3(24, 0.6, 0.15), 0x7a4a48);
        add_block(venue, v3(side * 24, 0.6, 0), v3(0.15, 0.6, 14), 0x7a4a48);
        for (int tree = 0; tree < 3; tree++)
            add_plant(venue, v3(side * (half_x + 5 + 4 * tree), 0, -11 + 1.5 * tree), 1.7 - 0.25 * (tree % 2),
                      0x3a6a50);
    }
}

void squash_add_rooftop(Venue *venue, double half_x)
{
    venue->lighting.sun_light = v3(0.72, 0.74, 0.8);
    venue->lighting.sky_light = v3(0.46, 0.5, 0.66);
    venue->lighting.ground_light = v3(0.36, 0.32, 0.6);
    venue->background = HEX(0x080a1e);
    venue->haze = (Haze){colour_fade(HEX(0x1c1c4c), 0.6), .start = 10, .end = 70};
    sky_add(venue, &(Sky){.radius = 100,
                          .horizon = -22,
                          .colours = {0x4a2c70, 0x2c2468, 0x161a4c, 0x0a0e2c, 0x04061a},
                          .stars = venue->lavish ? 1400 : 400,
                          .sun = {-0.55, 0.3, -1},
                          .sun_radius = 0.028,
                          .sun_colour = colour_fade(HEX(0xb8c8ff), 0.25)});
    skyline_add(venue, &(Skyline){.radius = 55,
                                  .foot = -24,
                                  .lowest = 12,
                                  .tallest = 23,
                                  .towers = 80,
                                  .wall = HEX(0x0e1230),
                                  .window = HEX(0xb89860),
                                  .lit = venue->lavish ? 0.3 : 0.12});
    add_ground(venue, half_x, 14, 8, HEX(0x3a3c78));
    add_courtside(venue, half_x, 0x8088c8);
    add_stands(venue, half_x, 3.6, venue->lavish ? 4 : 2);
    add_floodlights(venue, half_x, HEX(0xc0d8ff));
    for (int side = -1; side <= 1; side += 2) {
        add_block(venue, v3(0, 0.15, side * 8), v3(14, 0.15, 0.1), 0x2a2c5a);
        add_block(venue, v3(side * 14, 0.15, 0), v3(0.1, 0.15, 8), 0x2a2c5a);
    }
}
