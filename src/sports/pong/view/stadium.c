/* The third venue: the cube rises from the floor of a full stadium at night. */
#include "engine/render/venue/signs.h"
#include "engine/render/venue/sky.h"
#include "engine/render/venue/stands.h"
#include "sports/pong/view/scene.h"

static const double FLOOR = -4.6, FRONT_ROW = 12, BARRIER = 1.3; /* m */
static const double ROOF_RISE = 3;                               /* m from the back row to the top of the wall */

static void add_side(Venue *venue, int side)
{
    const Vec3 out = table_side(side), right = v3_scale(table_slide(side), -1), inward = v3_scale(out, -1);
    const int tiers = venue->lavish ? 9 : 4;
    const double back = FRONT_ROW + tiers * TIER_DEPTH, top = FLOOR + BARRIER + tiers * TIER_RISE;
    stands_add(venue, v3_at_height(v3_scale(out, FRONT_ROW), FLOOR + BARRIER), inward, FRONT_ROW, TIER_DEPTH, tiers);

    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
    const Vec3 barrier = v3_at_height(v3_scale(out, FRONT_ROW - 0.05), FLOOR),
               wall = v3_at_height(v3_scale(out, back), top - 1);
    solid_panel(mesh, v3_add_scaled(barrier, right, -FRONT_ROW), v3_scale(right, 2 * FRONT_ROW), v3(0, BARRIER, 0),
                INFINITY, 1, paint_baked(HEX(0x14122c), 0));
    solid_panel(mesh, v3_add_scaled(wall, right, -back), v3_scale(right, 2 * back), v3(0, ROOF_RISE + 1, 0), INFINITY,
                1, paint_baked(HEX(0x12142e), 0));
    const Vec3 rail = v3_add_scaled(v3_at_height(barrier, FLOOR + BARRIER), inward, 0.1);
    sprite_line(venue_mesh(venue, LAYER_GLOWS), v3(0, 8, 0), v3_add_scaled(rail, right, -FRONT_ROW),
                v3_add_scaled(rail, right, FRONT_ROW), 0.05, (SpriteStyle){COLOUR_GOLD, .glow = 0.6});
    for (int bay = -2; bay <= 2; bay++) {
        const Vec3 board = v3_add_scaled(v3_add_scaled(rail, right, 4 * bay), V3_UP, -BARRIER / 2);
        const Vec3 lamp =
            v3_add_scaled(v3_at_height(v3_scale(out, back - 0.2), top + ROOF_RISE - 0.7), right, 0.4 * back * bay);
        if (bay % 2 == 0) signs_hang(venue, SIGN_NAME, board, right, V3_UP, 0.6 * BARRIER, HEX(0xc8b890));
        venue_add_lamp(venue, lamp, v3_scale(right, 0.9), v3(0, 0.25, 0), HEX(0xfff0d0));
        if (bay % 2)
            venue_add_beam(venue, lamp, v3_at_height(v3_scale(lamp, 0.55), 16), 2.2, colour_fade(HEX(0xffe0a0), 0.3));
    }
}

void stadium_add(Venue *venue)
{
    venue->lighting.sun = v3_unit_or(v3(-0.2, 1, 0.35), V3_UP);
    venue->lighting.sun_light = v3(1.05, 1, 0.9);
    venue->lighting.sky_light = v3(0.34, 0.34, 0.44);
    venue->lighting.ground_light = v3(0.2, 0.16, 0.1);
    venue->background = HEX(0x1a2050);
    venue->haze = (Haze){colour_fade(HEX(0x0c0e28), 0.3), .start = 8, .end = 26};
    const Band floor[] = {{.radius = 4, .height = FLOOR, .rgb = 0x6a4a24},
                          {.radius = 8.5, .height = FLOOR, .rgb = 0x3a2440},
                          {.radius = 12, .height = FLOOR, .rgb = 0x1a163a},
                          {.radius = 18, .height = FLOOR, .rgb = 0x0e0e26}};
    venue_add_bands(venue, floor, COUNT_OF(floor));
    for (int side = 0; side < 4; side++)
        add_side(venue, side);
    if (!venue->lavish) return; /* the crowd is all that it can afford */
    sky_add(venue, &(Sky){.radius = 70,
                          .horizon = -4,
                          .colours = {0x2c3470, 0x222a60, 0x141a46, 0x0a0d2a, 0x050716},
                          .stars = 200});
}
