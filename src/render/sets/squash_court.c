/* The squash court: three plaster walls and a glass one, with a gallery beyond it. Walls have only an inside, so a
 * camera that is outside looks straight in. */
#include "render/sets/signs.h"
#include "render/sets/stands.h"

static const double LOBBY = 14; /* how far the floor outside runs */

/* Corners are darker, and the walls are brightest at about head height. */
static double court_light(Vec3 position, Vec3 normal)
{
    const double to_side = SQUASH_HALF_X - fabs(position.x), to_front = SQUASH_HALF_Z + position.z;
    double light = lerp(1, 0.72, ease(position.z, -1, SQUASH_HALF_Z));
    if (normal.x == 0) light *= lerp(0.72, 1, ease(to_side, -0.5, 1.5));
    if (normal.z == 0) light *= lerp(0.72, 1, ease(to_front, -0.5, 1.8));
    if (normal.y == 0) light *= lerp(0.74, 1, ease(position.y, -0.5, 1.6)) * (normal.z > 0 ? 1 : 0.8);
    return light;
}

static double spill_of_light(Vec3 position, Vec3 normal)
{
    (void)normal;
    return 0.08 +
           0.92 / (1 + square(hypot(greater(fabs(position.x) - 3, 0), greater(position.z - SQUASH_HALF_Z, 0)) / 1.8));
}

static void add_walls(Set *set)
{
    Mesh *walls = set_mesh(set, LAYER_WALLS);
    const Paint plaster = paint_lit(COLOUR_WHITE, 0);
    const Vec3 up = v3(0, SQUASH_HEIGHT, 0), length = v3(0, 0, 2 * SQUASH_HALF_Z);
    solid_panel(walls, v3(-SQUASH_HALF_X, 0, -SQUASH_HALF_Z), v3(2 * SQUASH_HALF_X, 0, 0), up, 0.8, 3, plaster);
    solid_panel(walls, v3(-SQUASH_HALF_X, 0, SQUASH_HALF_Z), v3_scale(length, -1), up, 0.9, 3, plaster);
    solid_panel(walls, v3(SQUASH_HALF_X, 0, -SQUASH_HALF_Z), length, up, 0.9, 3, plaster);
    mesh_bake(walls, 0, court_light);
    signs_hang(set, SIGN_NAME, v3(0, 5.08, -SQUASH_HALF_Z + 0.01), V3_X, V3_UP, 0.55, colour_fade(COLOUR_WHITE, 0.85));

    solid_panel(set_mesh(set, LAYER_PANELS), v3(-SQUASH_HALF_X, SQUASH_HEIGHT, -SQUASH_HALF_Z),
                v3(2 * SQUASH_HALF_X, 0, 0), length, INFINITY, 3.2, paint_lit(HEX(0x27384a), 0));
    for (int lamp = 0; lamp < 6; lamp++) {
        const int row = lamp / 2;
        const Vec3 centre = v3(lamp % 2 ? 1.6 : -1.6, SQUASH_HEIGHT - 0.02, -3.4 + 3 * row);
        solid_panel(set_mesh(set, LAYER_BACKDROP), v3_add(centre, v3(-0.25, 0, -0.75)), v3(0.5, 0, 0), v3(0, 0, 1.5),
                    INFINITY, 1, paint_lit(HEX(0xfff6e6), 1));
    }
}

static void add_tin(Set *set)
{
    Mesh *props = set_mesh(set, LAYER_PROPS);
    const Vec3 corner = v3(-SQUASH_HALF_X, 0, -SQUASH_HALF_Z + 0.012), width = v3(2 * SQUASH_HALF_X, 0, 0);
    const double sheet = TIN_TOP - SQUASH_LINE_WIDTH;
    for (int rib = 0; rib < 6; rib++)
        solid_panel(props, v3_at_height(corner, sheet * rib / 6), width, v3(0, sheet / 6, 0), INFINITY, 1,
                    (Paint){rib % 2 ? HEX(0x9aa6b6) : HEX(0xb4bfcd), 0.9, 0});
    solid_panel(props, v3_at_height(corner, sheet), width, v3(0, SQUASH_LINE_WIDTH, 0), INFINITY, 1,
                (Paint){HEX(0xd8281f), 0.5, 0.06});
}

static void add_glass_wall(Set *set)
{
    Mesh *glass = set_mesh(set, LAYER_GLASS);
    const Vec3 before = v3(0, 3, 12), left = v3(-SQUASH_HALF_X, BACK_OUT_LINE, SQUASH_HALF_Z);
    const Ink edge = {colour_fade(HEX(0xbfeee6), 0.3), .glow = 0.4};
    sprite_line(glass, before, left, v3(SQUASH_HALF_X, BACK_OUT_LINE, SQUASH_HALF_Z), 0.008, edge);
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 joint = v3(side * 1.9, 0, SQUASH_HALF_Z);
        sprite_line(glass, before, joint, v3_at_height(joint, BACK_OUT_LINE), 0.004, edge);
        sprite_flat(glass, v3(side * 2.55, BACK_OUT_LINE / 2, SQUASH_HALF_Z), v3(0.65 / 0.88, 0, 0),
                    v3(0, BACK_OUT_LINE / 2 / 0.88, 0), (Ink){colour_fade(HEX(0xa8e6e0), 0.07), .badge = BADGE_SQUARE});
        for (int fixing = 0; fixing < 2; fixing++)
            solid_box(set_mesh(set, LAYER_PROPS), v3(side * (SQUASH_HALF_X - 0.05), 0.35 + 1.5 * fixing, SQUASH_HALF_Z),
                      v3(0.06, 0.06, 0.02), 0.015, (Paint){HEX(0xc9d0e0), 0.9, 0});
    }
}

static void add_gallery(Set *set)
{
    Mesh *backdrop = set_mesh(set, LAYER_BACKDROP), *panels = set_mesh(set, LAYER_PANELS);
    const int first_floor = backdrop->vertex_count, first_wing = panels->vertex_count;
    const Paint carpet = paint_lit(HEX(0x24505e), 0);
    solid_panel(backdrop, v3(-LOBBY, 0, LOBBY), v3(2 * LOBBY, 0, 0), v3(0, 0, SQUASH_HALF_Z - LOBBY), 1.5, 1, carpet);
    for (int side = -1; side <= 1; side += 2) {
        const double left = side < 0 ? -LOBBY : SQUASH_HALF_X, width = LOBBY - SQUASH_HALF_X;
        solid_panel(backdrop, v3(left, 0, SQUASH_HALF_Z), v3(width, 0, 0), v3(0, 0, -SQUASH_HALF_Z - LOBBY), 2.5, 1,
                    carpet);
        solid_panel(panels, v3(side < 0 ? -SQUASH_HALF_X - 3 : SQUASH_HALF_X, 0, SQUASH_HALF_Z), v3(3, 0, 0),
                    v3(0, SQUASH_HEIGHT, 0), 1, 2, paint_lit(HEX(0x2c5566), 0));
        set_add_lamp(set, v3(side * (SQUASH_HALF_X + 0.05), SQUASH_HEIGHT / 2, SQUASH_HALF_Z + 0.01), v3(0.022, 0, 0),
                     v3(0, SQUASH_HEIGHT / 2 / 0.88, 0), colour_fade(HEX(0x39e0c8), 0.5));
    }
    solid_panel(backdrop, v3(-SQUASH_HALF_X, 0, -SQUASH_HALF_Z), v3(2 * SQUASH_HALF_X, 0, 0),
                v3(0, 0, SQUASH_HALF_Z - LOBBY), 2.5, 1, carpet);
    mesh_bake(backdrop, first_floor, spill_of_light);
    mesh_bake(panels, first_wing, spill_of_light);

    const Vec3 facing = v3(0, 0, -1);
    stands_add(set, v3(0, 0.02, 7.2), facing, 6, 0.5, 7);
    signs_hang(set, SIGN_RIBBON, v3(0, 4.4, 13.5), v3(-1, 0, 0), V3_UP, 1.2, HEX(0xa0a0a0));
}

void squash_court_build(Set *set)
{
    set->lighting = (Lighting){
        .sun = v3_unit_or(v3(0.2, 1, 0.36), V3_UP),
        .sun_light = {0.66, 0.63, 0.57},
        .sky_light = {0.6, 0.62, 0.66},
        .ground_light = {0.55, 0.47, 0.38},
        .shadow_centre = {0, 1, -0.3},
        .shadow_reach = 6,
    };
    set->background = HEX(0x070e14);
    set->floor_program = PROGRAM_SQUASH_FLOOR;
    set_add_floor(set, SQUASH_HALF_X, SQUASH_HALF_Z, 0.8, court_light);
    add_walls(set);
    add_tin(set);
    add_glass_wall(set);
    add_gallery(set);
}
