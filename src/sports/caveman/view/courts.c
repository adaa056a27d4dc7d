/* The three courts of caveman basketball. Each is a table of rock inside an oval of sky. The main camera looks down on
 * it from far off, so the distance is a miniature that stands just beyond the far edge and partly below it. */
#include "sports/caveman/view/scene.h"

static const Shader EARTH_SHADER = {.file = "floor.glsl", .fragment_file = "caveman_floor.glsl"};
static const Shader ICE_SHADER = {.file = "floor.glsl", .fragment_file = "caveman_floor.glsl", .variant = "ICE"};

static const double GROUND_HALF_X = 19, GROUND_HALF_Z = 10.5, SKY_RADIUS = 18, SKY_STRETCH = 2;
static const double GROUND_NEAR_Z = 42.3; /* it runs on under every camera, to fill the foot of a tall window */

typedef struct {
    uint32_t ground, rock, leaves, sky[5]; /* the sky from its horizon up */
    Vec3 sun_light, sky_light, ground_light;
} Palette;

static const Palette PALETTES[TERRAIN_COUNT] = {
    [TERRAIN_VOLCANO] = {.ground = 0xa8847a,
                         .rock = 0x6b4640,
                         .leaves = 0x4f8a3a,
                         .sky = {0xffd27a, 0xff9048, 0xd0507a, 0x5a2f78, 0x1e1640},
                         .sun_light = {1.05, 0.84, 0.62},
                         .sky_light = {0.42, 0.33, 0.42},
                         .ground_light = {0.45, 0.25, 0.16}},
    [TERRAIN_ICE] = {.ground = 0x9cc4dc,
                     .rock = 0x3a5a94,
                     .leaves = 0x9fe0ff,
                     .sky = {0x8fe8f0, 0x3f9cd0, 0x214c96, 0x142a62, 0x0a1236},
                     .sun_light = {0.8, 0.88, 0.98},
                     .sky_light = {0.36, 0.46, 0.62},
                     .ground_light = {0.3, 0.45, 0.6}},
    [TERRAIN_TAR] = {.ground = 0xaaa468,
                     .rock = 0x55603f,
                     .leaves = 0x3f9a48,
                     .sky = {0xe8f0a0, 0x94cf7c, 0x3f9470, 0x1c5a52, 0x0c2a30},
                     .sun_light = {0.98, 0.93, 0.7},
                     .sky_light = {0.34, 0.44, 0.38},
                     .ground_light = {0.32, 0.33, 0.16}},
};

static double floor_light(Vec3 position, Vec3 normal)
{
    (void)normal;
    const double out = hypot(max(fabs(position.x) - 12, 0) / 7, max(fabs(position.z) - 5, 0) / 5.5);
    return lerp(1, 0.3, ease(out, 0, 1));
}

static double slanting_light(Vec3 position, Vec3 normal)
{
    (void)position;
    return 0.3 + 0.8 * ramp(v3_dot(normal, v3(-0.45, 0.75, 0.45)), -0.3, 1);
}

static void add_ground(Venue *venue, const Palette *palette)
{
    Mesh *floor = venue_mesh(venue, LAYER_FLOOR);
    solid_panel(floor, v3(-GROUND_HALF_X, 0, GROUND_NEAR_Z), v3(2 * GROUND_HALF_X, 0, 0),
                v3(0, 0, -GROUND_NEAR_Z - GROUND_HALF_Z), 3.3, 1, paint_baked(HEX(palette->ground), 0));
    mesh_bake(floor, 0, floor_light);

    /* Bare rock runs on from each end, where a high camera would otherwise see over the edge. */
    for (int end = -1; end <= 1; end += 2)
        solid_panel(venue_mesh(venue, LAYER_STANDS), v3(end < 0 ? -2 * GROUND_HALF_X : GROUND_HALF_X, 0, GROUND_NEAR_Z),
                    v3(GROUND_HALF_X, 0, 0), v3(0, 0, -GROUND_NEAR_Z - GROUND_HALF_Z), 100, 1,
                    paint_baked(HEX(palette->rock), 0));

    const uint32_t *sky = palette->sky;
    const Band bands[] = {
        {.radius = SKY_RADIUS, .height = -7, .rgb = sky[4]},   {.radius = SKY_RADIUS, .height = -3.9, .rgb = sky[0]},
        {.radius = SKY_RADIUS, .height = -1.7, .rgb = sky[1]}, {.radius = SKY_RADIUS, .height = 1.2, .rgb = sky[2]},
        {.radius = SKY_RADIUS, .height = 7, .rgb = sky[3]},    {.radius = SKY_RADIUS, .height = 16, .rgb = sky[4]}};
    venue_add_bands(venue, bands, COUNT_OF(bands));
    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i].position[0] *= (float)SKY_STRETCH;
}

/* It arches out from the root and droops. Its edges are notched, and it has two faces. */
static void add_frond(Mesh *mesh, Vec3 root, Vec3 outward, double length, double rise, Colour colour)
{
    static const double WIDTHS[] = {0.03, 0.15, 0.11, 0.14, 0};
    const Vec3 across = v3_cross(outward, V3_UP);
    for (int face = -1; face <= 1; face += 2) {
        for (int i = 0; i < COUNT_OF(WIDTHS); i++) {
            const double share = (double)i / (COUNT_OF(WIDTHS) - 1);
            const Vec3 spine =
                v3_add(root, v3_scale(v3_at_height(v3_scale(outward, 0.8 * share), rise * share * (1.9 - 1.3 * share)),
                                      length));
            for (int side = -1; side <= 1; side += 2)
                mesh_add_vertex(mesh, v3_add_scaled(spine, across, face * side * WIDTHS[i] * length),
                                v3_unit_or(v3_add_scaled(V3_UP, outward, 1.5 * share - 0.4), V3_UP), 0, 0,
                                paint_baked(colour_light(colour, lerp(0.35, 1.25, share)), 0));
        }
        mesh_stitch(mesh, 1, COUNT_OF(WIDTHS) - 1);
    }
}

/* A fern, or the top of a palm. */
static void add_crown(Mesh *mesh, Vec3 root, double length, double rise, Colour colour, Random *random)
{
    enum { FRONDS = 7 };
    const double turn = random_between(random, 0, 2 * PI);
    for (int frond = 0; frond < FRONDS; frond++)
        add_frond(mesh, root, v3_heading(turn + 2 * PI * frond / FRONDS), length,
                  rise * random_between(random, 0.6, 1.3), colour);
}

static void add_palm(Mesh *mesh, Vec3 root, double height, Colour colour, Random *random)
{
    const Vec3 top = v3_add(root, v3(random_between(random, -0.6, 0.6), height, -0.3));
    solid_limb(mesh, root, top, 0.2, 0.11, 5, paint_baked(HEX(0x7a5636), 0));
    add_crown(mesh, top, 2.1, 0.25, colour, random);
}

/* A cone with no base, which has a third of the triangles of a limb. */
static void add_spike(Mesh *mesh, Vec3 root, Vec3 tip, double radius, int sides, Paint paint)
{
    const Axes axes = axes_from(v3_sub(tip, root), V3_Z);
    for (int end = 0; end < 2; end++)
        for (int side = 0; side <= sides; side++) {
            const Vec3 way = axes_apply(axes, v3_heading(PI / 2 - 2 * PI * side / sides));
            mesh_add_vertex(mesh, end ? tip : v3_add_scaled(root, way, radius), way, 0, 0, paint);
        }
    mesh_stitch(mesh, sides, 1);
}

static void add_crystals(Mesh *mesh, Vec3 root, double size, Colour colour, Random *random)
{
    for (int crystal = -1; crystal <= 1; crystal++) {
        const double length = size * random_between(random, 0.6, 1.2) * (crystal == 0 ? 1.3 : 0.8);
        add_spike(mesh, v3_add(root, v3(0.25 * crystal, -0.1, 0)), v3_add(root, v3(0.6 * crystal * length, length, 0)),
                  0.24 * size, 4, paint_baked(colour, 0.03));
    }
}

static void add_rock(Mesh *mesh, Vec3 centre, Vec3 radii, Colour colour, Random *random)
{
    const Axes tipped = axes_from(v3_add_scaled(V3_UP, random_direction(random), 0.25), V3_Z);
    solid_ellipsoid(mesh, centre, tipped, radii, 6,
                    paint_baked(colour_light(colour, random_between(random, 0.7, 1.3)), 0));
}

/* `size` is its half width, height and half depth. */
static void add_peak(Mesh *mesh, Vec3 foot, Vec3 size, Colour colour, Random *random)
{
    enum { SIDES = 10, RINGS = 3 };
    double ridges[SIDES];
    for (int side = 0; side < SIDES; side++)
        ridges[side] = random_between(random, 0.8, 1.1);
    for (int ring = 0; ring <= RINGS; ring++)
        for (int side = 0; side <= SIDES; side++) {
            const double share = (double)ring / RINGS,
                         reach = lerp(0.04, 1, pow(1 - share, 1.4)) * ridges[side % SIDES];
            const Vec3 way = v3_heading(-2 * PI * side / SIDES);
            mesh_add_vertex(mesh, v3_add(foot, v3(way.x * size.x * reach, share * size.y, way.z * size.z * reach)),
                            v3_unit_or(v3_at_height(way, 3 * (ridges[side % SIDES] - 0.75)), V3_UP), 0, 0,
                            paint_baked(colour, 0));
        }
    mesh_stitch(mesh, SIDES, RINGS);
}

/* Where the nth of `count` things stands along the far edge and the two ends. */
static Vec3 round_the_edge(int number, int count, Random *random)
{
    const double along =
        lerp(-1, 1, (number + random_between(random, 0.1, 0.9)) / count) * (GROUND_HALF_X + 2 * GROUND_HALF_Z);
    const double past = max(fabs(along) - GROUND_HALF_X, 0), inward = random_between(random, 0, 0.9);
    return v3(clamp(along, inward - GROUND_HALF_X + 1, GROUND_HALF_X - 1 - inward), 0, inward - GROUND_HALF_Z + past);
}

static void add_fringe(Venue *venue, Terrain terrain, Random *random)
{
    enum { ROCKS = 40, PLANTS = 30 };
    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
    const Palette *palette = &PALETTES[terrain];
    for (int rock = 0; rock < ROCKS; rock++) {
        const Vec3 place = round_the_edge(rock, ROCKS, random);
        const double size = random_between(random, 0.5, 1);
        add_rock(venue_mesh(venue, LAYER_STANDS), v3_add(place, v3(0, 0, -0.4)), v3(1.5 * size, 0.65 * size, size),
                 HEX(palette->rock), random);
    }
    for (int plant = 0; plant < PLANTS; plant++) {
        const Vec3 place = v3_add(round_the_edge(plant, PLANTS, random), v3(0, 0, 0.5));
        const double size = random_between(random, 0.9, 1.6);
        const Colour colour = colour_mix(HEX(palette->leaves), HEX(palette->sky[0]), random_between(random, 0, 0.3));
        if (terrain == TERRAIN_ICE)
            add_crystals(mesh, place, size, colour, random);
        else if (terrain == TERRAIN_TAR && plant % 3 == 0)
            add_palm(mesh, place, 2 * size, colour, random);
        else
            add_crown(mesh, place, size, 1.05, colour, random);
    }
}

static void add_hills(Mesh *mesh, const Palette *palette, Random *random)
{
    enum { HILLS = 26 };
    for (int hill = 0; hill < HILLS; hill++) {
        const Vec3 way = v3_heading(2 * PI * hill / HILLS);
        const double haze = random_between(random, 0.25, 0.6), reach = SKY_RADIUS - 3.5 + 3 * haze;
        const Vec3 foot = {SKY_STRETCH * reach * way.x, -5.4, reach * way.z};
        const double height = random_between(random, 3, 4.3) + 6 * pow(fabs(way.x), 3);
        if (way.z < 0.5)
            add_peak(mesh, foot, v3(5.5, height, 1.6), colour_mix(HEX(palette->rock), HEX(palette->sky[2]), haze),
                     random);
    }
}

static void add_icicles(Mesh *mesh, Random *random)
{
    for (int icicle = -22; icicle <= 22; icicle++) {
        const double length = random_between(random, 8.4, 10.4), z = random_between(random, -13, -11.5);
        const Vec3 root = {0.95 * icicle + random_between(random, -0.3, 0.3), 11.5, z};
        add_spike(mesh, root, v3_add(root, v3(0, -length, 0)), 1.1, 5,
                  paint_baked(colour_mix(HEX(0x5c9ce0), HEX(0xc4f0ff), ramp(z, -13, -11.5)), 0));
    }
}

static void add_longneck(Mesh *mesh, Vec3 body, double way)
{
    const Paint paint = paint_baked(HEX(0x4f8f86), 0);
    const Vec3 shoulder = v3_add(body, v3(1.4 * way, 0.5, 0)), bend = v3_add(body, v3(2.5 * way, 2.4, 0)),
               head = v3_add(body, v3(3.1 * way, 3.3, 0));
    solid_ellipsoid(mesh, body, WORLD_AXES, v3(2.1, 1.3, 0.9), 10, paint);
    solid_limb(mesh, v3_add(body, v3(-1.4 * way, 0.3, 0)), v3_add(body, v3(-4.6 * way, 0.6, 0)), 0.7, 0.08, 7, paint);
    solid_limb(mesh, shoulder, bend, 0.7, 0.32, 7, paint);
    solid_limb(mesh, bend, head, 0.32, 0.26, 7, paint);
    solid_ellipsoid(mesh, v3_add(head, v3(0.25 * way, 0.05, 0)), WORLD_AXES, v3(0.55, 0.3, 0.3), 8, paint);
    solid_sphere(mesh, v3_add(head, v3(0.2 * way, 0.16, 0.26)), 0.06, 5, paint_baked(COLOUR_INK, 0));
}

void caveman_court_build(Venue *venue, const Frame *frame)
{
    const Terrain terrain = caveman_frame(frame)->terrain;
    const Palette *palette = &PALETTES[terrain];
    venue->lighting = (Lighting){v3_unit_or(v3(-0.35, 1, 0.45), V3_UP), palette->sun_light, palette->sky_light,
                                 palette->ground_light, .shadow_reach = 13};
    venue->background = HEX(palette->sky[4]);
    venue->floor = (LayerStyle){terrain == TERRAIN_ICE ? &ICE_SHADER : &EARTH_SHADER, STONE_TEXTURE};
    venue->faint_reflection = true;
    venue->matte = terrain != TERRAIN_ICE;
    add_ground(venue, palette);
    caveman_add_board_frame(venue_mesh(venue, LAYER_PROPS), -1);
    caveman_add_board_frame(venue_mesh(venue, LAYER_PROPS), 1);

    /* The far scenery is left out of the mirror where that has to be cheap. */
    Random random = random_seeded(5, terrain);
    Mesh *far = venue_mesh(venue, LAYER_STANDS), *backdrop = venue_mesh(venue, LAYER_BACKDROP);
    const int after_sky = backdrop->vertex_count;
    add_fringe(venue, terrain, &random);
    add_hills(far, palette, &random);
    caveman_add_benches(far);
    for (int end = -1; end <= 1 && terrain == TERRAIN_TAR; end += 2)
        add_longneck(far, v3(end * 9, -1.9, -13), -end);
    if (terrain == TERRAIN_ICE) add_icicles(far, &random);
    mesh_bake(backdrop, after_sky, slanting_light);
    mesh_bake(far, 0, slanting_light);
    if (terrain != TERRAIN_VOLCANO) return;
    caveman_add_volcano(venue, v3(-6.6, -3.6, -14), 4.3, &random);
    caveman_add_volcano(venue, v3(6.9, -3.6, -14), 3.7, &random);
}
