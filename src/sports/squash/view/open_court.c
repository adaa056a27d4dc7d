/* The open court: as many walls as it has, on a lawn among trees at dusk, outside a city. */
#include "engine/base/random.h"
#include "engine/render/venue/sky.h"
#include "sports/squash/view/scene.h"

static const Shader FLOOR_SHADER = {.file = "floor.glsl", .fragment_file = "squash_floor.glsl", .variant = "OPEN"};
static const Shader WALL_SHADER = {.file = "squash_wall.glsl", .variant = "OPEN"};

static const double HORIZON = 90;
#define TRIM ((SpriteStyle){HEX(0x39e0c8), .glow = 0.3})

static double court_light(Vec3 position, Vec3 normal)
{
    return normal.y == 0  ? lerp(0.72, 0.92, ease(position.y, -0.5, 2)) * (normal.z > 0 ? 1 : 0.78)
           : normal.y > 0 ? 0.9
                          : 0.5;
}

static void add_walls(Venue *venue, const SquashCourt *court)
{
    const double x = court->half_x, y = court->height, z = court->half_z;
    const struct {
        Vec3 corner, right, up;
    } walls[ALL_WALLS] = {
        {{-x, 0, -z}, {2 * x, 0, 0}, {0, y, 0}}, {{x, 0, -z}, {0, 0, 2 * z}, {0, y, 0}},
        {{-x, 0, z}, {0, 0, -2 * z}, {0, y, 0}}, {{-x, y, -z}, {2 * x, 0, 0}, {0, 0, 2 * z}},
        {{x, 0, z}, {-2 * x, 0, 0}, {0, y, 0}},
    };
    const Vec3 viewpoint = {0, y / 2 + 0.5, 3 * z};
    for (int wall = 0; wall < court->walls; wall++) {
        const Vec3 corner = walls[wall].corner, right = walls[wall].right, up = walls[wall].up;
        solid_panel(venue_mesh(venue, LAYER_WALLS), corner, right, up, 2, 3, paint_baked(COLOUR_WHITE, 0));
        const Vec3 round[] = {corner, v3_add(corner, up), v3_add(v3_add(corner, up), right), v3_add(corner, right)};
        for (int edge = 0; edge < 3; edge++)
            sprite_line(venue_mesh(venue, LAYER_GLASS), viewpoint, round[edge], round[edge + 1], 0.02, TRIM);
    }
    mesh_bake(venue_mesh(venue, LAYER_WALLS), 0, court_light);

    /* The last wall is seen from behind, as glass. */
    if (court->walls == ALL_WALLS)
        solid_panel(venue_mesh(venue, LAYER_TINT), v3(-x, 0, z), v3(2 * x, 0, 0), v3(0, y, 0), INFINITY, 1,
                    paint_baked(colour_fade(HEX(0xa8e6e0), 0.08), 0));
}

static void add_launcher(Venue *venue, Vec3 muzzle)
{
    const Axes barrel = axes_from(v3(-muzzle.x, 0.2 * fabs(muzzle.z) + 0.01, -muzzle.z), V3_X);
    solid_ellipsoid(venue_mesh(venue, LAYER_PROPS), v3_add_scaled(muzzle, barrel.y, -0.08), barrel, v3(0.2, 0.1, 0.2),
                    14, (Paint){HEX(0x8794b0), .gloss = 0.8});
    solid_ring(venue_mesh(venue, LAYER_PROPS), muzzle, barrel, 0.16, 0.16, 0.035, 16,
               (Paint){theme_kit_colour(1), .gloss = 0.6, .glow = 0.25});
}

static double low_sun(Vec3 position, Vec3 normal)
{
    (void)position;
    return 0.4 + 0.6 * ramp(v3_dot(normal, v3(-0.5, 0.7, 0.3)), -0.4, 1);
}

static void add_park(Venue *venue)
{
    static const Band LAWN[] = {
        {.radius = 0, .height = -0.05, .rgb = 0x2f6a45},
        {.radius = 14, .height = -0.05, .rgb = 0x24553c},
        {.radius = 40, .height = -0.05, .rgb = 0x1c3d38},
        {.radius = 90, .height = -0.05, .rgb = 0x1c3d38},
    };
    venue_add_bands(venue, LAWN, COUNT_OF(LAWN));
    sky_add(venue,
            &(Sky){HORIZON, .colours = {0xf7a868, 0xd9707c, 0x65509c, 0x202a5c, 0x121838}, .stars = 300,
                   .sun = {-0.55, 0.085, -1}, .sun_radius = 0.035, .sun_colour = colour_fade(HEX(0xffc070), 0.7)});
    skyline_add(venue, &(Skyline){.radius = 68,
                                  .lowest = 2,
                                  .tallest = 9,
                                  .towers = 110,
                                  .wall = HEX(0x2a2850),
                                  .window = HEX(0xffd590),
                                  .lit = 0.15});
    venue->haze = (Haze){colour_fade(HEX(0x6a5480), 0.6), .start = 18, .end = HORIZON};

    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
    Random random = random_seeded(11, 0);
    const int first = mesh->vertex_count;
    for (int tree = 0; tree < 64; tree++) {
        const double distance = random_between(&random, 21, HORIZON / 2), size = random_between(&random, 1.3, 2.3);
        const Vec3 foot = v3_scale(v3_heading(2 * PI * (tree + random_between(&random, 0, 0.8)) / 64), distance);
        const Colour leaves = colour_mix(HEX(0x2f7a4c), HEX(0x7c8a3a), random_between(&random, 0, 1));
        solid_limb(mesh, foot, v3_at_height(foot, size), 0.2, 0.15, 4, paint_baked(HEX(0x33261f), 0));
        solid_ellipsoid(mesh, v3_at_height(foot, 1.9 * size), WORLD_AXES, v3(size, 1.3 * size, size), 10,
                        paint_baked(leaves, 0));
    }
    mesh_bake(mesh, first, low_sun);
}

void open_court_build(Venue *venue, const Frame *frame)
{
    const SquashCourt *court = &squash_frame(frame)->court;
    squash_court_dress(venue, &FLOOR_SHADER, &WALL_SHADER);
    venue->lighting.shadow_reach = max(court->half_x, court->half_z) + 2;
    venue->background = HEX(0x121838);
    venue_add_floor(venue, court->half_x, court->half_z, 2, court_light);
    add_walls(venue, court);
    add_launcher(venue, court->launcher);
    add_park(venue);
}
