/* The second venue: the cube is the tallest tower of a city at sunset. */
#include "engine/base/random.h"
#include "engine/render/venue/sky.h"
#include "sports/pong/view/scene.h"

static const double STREET = -15, BLOCK = 7.5, STOREY = 1.1; /* m */
static const double CITY_RADIUS = 44;                        /* near, so that the cameras see the sky beyond it */
static const Vec3 SUN = {-0.45, 0.1, -1};

static void add_windows(Mesh *mesh, Vec3 corner, Vec3 width, int storeys, int columns, Random *random)
{
    const Vec3 bay = v3_scale(width, 1.0 / columns);
    for (int window = 0; window < storeys * columns; window++) {
        if (!random_chance(random, 0.4)) continue;
        const int storey = window / columns;
        const Vec3 place =
            v3_add_scaled(v3_add_scaled(corner, bay, window % columns + 0.2), V3_UP, -(storey + 0.9) * STOREY);
        solid_panel(mesh, place, v3_scale(bay, 0.6), v3(0, 0.45 * STOREY, 0), INFINITY, 1,
                    paint_baked(colour_light(HEX(0xffc878), random_between(random, 0.25, 0.8)), 0.05));
    }
}

/* Its walls darken toward the street, and the one that faces the sun is warm. */
static void add_tower(Venue *venue, Vec3 roof, double half, Random *random)
{
    static const uint32_t ROOFS[] = {0x4c3f66, 0x5a4463, 0x3d4266, 0x64485a};
    Mesh *mesh = venue_mesh(venue, LAYER_STANDS);
    const Colour colour = HEX(ROOFS[random_below(random, COUNT_OF(ROOFS))]);
    solid_panel(mesh, v3_add(roof, v3(-half, 0, half)), v3(2 * half, 0, 0), v3(0, 0, -2 * half), INFINITY, 1,
                paint_baked(colour, 0));
    for (int side = 0; side < 4; side++) {
        const Vec3 out = table_side(side), width = v3_scale(table_slide(side), 2 * half);
        if (v3_dot(out, roof) > 2 * BLOCK) continue; /* no camera is far enough out to see it */
        const Vec3 corner = v3_add_scaled(v3_add_scaled(roof, out, half), width, -0.5);
        const Colour wall = colour_mix(colour_light(colour, 0.4), HEX(0xc8704c), 0.6 * max(v3_dot(out, SUN), 0));
        for (int vertex = 0; vertex < 4; vertex++) {
            const Vec3 top = v3_add_scaled(corner, width, vertex & 1);
            mesh_add_vertex(mesh, vertex & 2 ? top : v3_at_height(top, STREET), out, 0, 0,
                            paint_baked(vertex & 2 ? wall : HEX(0x120e24), 0));
        }
        mesh_stitch(mesh, 1, 1);
        const int storeys = min_int((int)((roof.y - STREET) / STOREY) - 1, venue->lavish ? 8 : 3);
        add_windows(mesh, v3_add_scaled(corner, out, 0.04), width, storeys, venue->lavish ? 5 : 3, random);
    }
    if (venue->lavish) {
        solid_box(mesh, v3_add(roof, v3(0.4 * half, 0.3, -0.3 * half)), v3(0.7, 0.3, 0.5), 0,
                  paint_baked(colour_light(colour, 0.6), 0));
        sprite_facing(venue_mesh(venue, LAYER_GLOWS), v3(0, 10, 0), v3_add(roof, v3(-0.8 * half, 0.4, 0.8 * half)), 0.3,
                      (SpriteStyle){HEX(0xff4040), .glow = 1, .softness = 1});
    }
}

static void add_city(Venue *venue)
{
    enum { BLOCKS = 5 };
    Random random = random_seeded(11, 0);
    for (int column = 0; column <= 2 * BLOCKS; column++)
        for (int z = BLOCKS; z >= -BLOCKS; z--) { /* near to far for the usual cameras, which saves overdraw */
            const int x = column % 2 ? (column + 1) / 2 : -column / 2;
            const Vec3 place = {x * BLOCK, 0, z * BLOCK};
            if (v3_length(place) < 1.2 * BLOCK || v3_length(place) > CITY_RADIUS - (venue->lavish ? 1 : 1.55) * BLOCK)
                continue;
            const double height = 2.5 + 6 * square(random_between(&random, 0, 1));
            add_tower(venue, v3_at_height(place, STREET + height), random_between(&random, 1.9, 2.8), &random);
        }
    solid_box(venue_mesh(venue, LAYER_STANDS), v3(0, (STREET + GROUND) / 2, 0),
              v3(TABLE_HALF, (GROUND - STREET) / 2, TABLE_HALF), 0, paint_baked(HEX(0x04030e), 0));
    solid_panel(venue_mesh(venue, LAYER_STANDS), v3(-CITY_RADIUS, STREET, CITY_RADIUS), v3(2 * CITY_RADIUS, 0, 0),
                v3(0, 0, -2 * CITY_RADIUS), CITY_RADIUS / 2, 1, paint_baked(HEX(0x34202e), 0));
}

void rooftop_add(Venue *venue)
{
    venue->lighting.sun = v3_unit_or(v3(-0.4, 0.75, -0.6), V3_UP);
    venue->lighting.sun_light = v3(1.25, 0.85, 0.55);
    venue->lighting.sky_light = v3(0.42, 0.38, 0.52);
    venue->lighting.ground_light = v3(0.2, 0.13, 0.14);
    venue->background = HEX(0x232858);
    venue->haze = (Haze){colour_fade(HEX(0xe08868), 0.75), .start = 20, .end = 58};
    add_city(venue);
    skyline_add(venue, &(Skyline){CITY_RADIUS, STREET, .lowest = 3, .tallest = 9, .towers = venue->lavish ? 70 : 52,
                                  .wall = HEX(0x3a2c54), .window = HEX(0xffd890), .lit = venue->lavish ? 0.3 : 0.03});
    sky_add(venue, &(Sky){.radius = 70,
                          .horizon = -20,
                          .colours = {0xffd890, 0xffb060, 0xe8707c, 0x54488e, 0x232858},
                          .sun = v3_at_height(SUN, 0.14),
                          .sun_radius = 0.06,
                          .sun_colour = colour_fade(HEX(0xffe8a8), 0.8)});
}
