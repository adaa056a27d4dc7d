/* The first venue: a small glowing world under a night sky. */
#include "engine/base/random.h"
#include "sports/pong/view/scene.h"

static const double HORIZON = 46; /* near, so that it is in view although the cameras look down */
static const double SKY = 70;
static const Vec3 HIGH_ABOVE = {0, 45, 0};

static void add_sky(Venue *venue)
{
    const Band ground[] = {{.radius = 0, .height = GROUND, .rgb = 0x060414},
                           {.radius = 20, .height = GROUND, .rgb = 0x0d0826},
                           {.radius = HORIZON + 1, .height = GROUND, .rgb = 0x35125c}};
    const Band sky[] = {
        {.radius = SKY, .height = -34, .rgb = 0xff9a5c}, {.radius = SKY, .height = -17, .rgb = 0xf0508c},
        {.radius = SKY, .height = -10, .rgb = 0x7a2490}, {.radius = SKY, .height = -2, .rgb = 0x2a145c},
        {.radius = SKY, .height = 14, .rgb = 0x0e0a2c},  {.radius = SKY * 0.6, .height = 60, .rgb = 0x050414},
        {.radius = 0, .height = 70, .rgb = 0x050414}};
    venue_add_bands(venue, ground, COUNT_OF(ground));
    venue_add_bands(venue, sky, COUNT_OF(sky));

    Random random = random_seeded(3, 0);
    for (int star = 0; star < 260; star++) {
        const Vec3 heading = v3_heading(random_between(&random, 0, 2 * PI));
        const Vec3 place = v3_at_height(v3_scale(heading, SKY - 14), random_between(&random, -5, 24));
        const SpriteStyle style = {colour_fade(HEX(0xd8dcff), random_between(&random, 0.3, 1)), .glow = 1,
                                   .softness = 1};
        sprite_facing(venue_mesh(venue, LAYER_GLOWS), V3_ZERO, place, random_between(&random, 0.14, 0.3), style);
    }
}

static void add_mountains(Venue *venue)
{
    enum { PEAKS = 72 };
    Random random = random_seeded(5, 0);
    RibbonPoint ridge[PEAKS + 1];
    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
    for (int i = 0; i < PEAKS; i++) {
        const double height = (i % 2 ? random_between(&random, 1.4, 4.2) : random_between(&random, 0.2, 1.5)) *
                              (0.65 + 0.35 * cos(i * 0.7));
        ridge[i] = (RibbonPoint){v3_at_height(v3_scale(v3_heading(2 * PI * i / PEAKS), HORIZON), GROUND + height),
                                 .radius = 0.06, .opacity = 1};
    }
    ridge[PEAKS] = ridge[0];
    for (int row = 0; row < 2; row++)
        for (int i = 0; i <= PEAKS; i++)
            mesh_add_vertex(mesh, row ? ridge[i].position : v3_at_height(v3_scale(ridge[i].position, 0.96), GROUND),
                            V3_UP, 0, 0, paint_baked(row ? HEX(0x1a0c40) : HEX(0x2e1054), 0));
    mesh_stitch(mesh, PEAKS, 1);

    for (int i = 0; i <= PEAKS; i++)
        ridge[i].position = v3_scale(ridge[i].position, 0.995);
    sprite_ribbon(venue_mesh(venue, LAYER_GLOWS), V3_ZERO, ridge, PEAKS + 1, (SpriteStyle){HEX(0xff7ad0), .glow = 0.6});
}

static void add_ground_grid(Venue *venue)
{
    static const double SPACING = 5;
    const SpriteStyle style = {colour_fade(HEX(0x9a3cff), 0.5), .glow = 1};
    for (int line = -8; line <= 8; line++) {
        const double offset = line * SPACING, reach = sqrt(square(HORIZON - 2) - square(offset)), y = GROUND + 0.05;
        sprite_line(venue_mesh(venue, LAYER_GLOWS), HIGH_ABOVE, v3(offset, y, -reach), v3(offset, y, reach), 0.05,
                    style);
        sprite_line(venue_mesh(venue, LAYER_GLOWS), HIGH_ABOVE, v3(-reach, y, offset), v3(reach, y, offset), 0.05,
                    style);
    }
}

void neon_grid_add(Venue *venue)
{
    venue->lighting.sun = v3_unit_or(v3(0.3, 1, -0.4), V3_UP);
    venue->lighting.sun_light = v3(0.9, 0.85, 1);
    venue->lighting.sky_light = v3(0.3, 0.26, 0.5);
    venue->lighting.ground_light = v3(0.06, 0.06, 0.16);
    venue->background = HEX(0x050414);
    add_mountains(venue);
    add_sky(venue);
    add_ground_grid(venue);
}
