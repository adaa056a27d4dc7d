/* An erupting volcano: a faceted cone with ridges, lava in its gullies, and a plume that is lit from below. All but one
 * small halo is opaque, which is far cheaper to draw than sprites. */
#include "sports/caveman/view/scene.h"

enum { SIDES = 22, RINGS = 6 };
static const uint32_t HOTTEST = 0xffec80, LAVA = 0xff6a14, COOLEST = 0xc8281c;

/* Ring 0 is the crater's lip. The odd sides are gullies. */
typedef struct {
    Vec3 points[RINGS + 1][SIDES];
} Cone;

static Cone shape_cone(Vec3 foot, double height, Random *random)
{
    Cone cone;
    for (int side = 0; side < SIDES; side++)
        for (int ring = 0; ring <= RINGS; ring++) {
            const double down = (double)ring / RINGS, wander = random_between(random, -0.3, 0.3),
                         relief = side % 2 ? -0.09 : random_between(random, 0.02, 0.14),
                         reach = height * lerp(0.24, 1.75, pow(down, 1.55)) * (1 + relief * ramp(ring, -1, 2));
            const Vec3 way = v3_heading(2 * PI * (side + wander) / SIDES);
            const double lip = ring == 0 ? 0.45 * relief - 0.04 * way.z : 0;
            cone.points[ring][side] = v3_add(foot, v3(reach * way.x, height * (1 - down + lip), 0.5 * reach * way.z));
        }
    return cone;
}

/* A triangle, whose corners go anticlockwise. */
static void add_facet(Mesh *mesh, const Vec3 corners[3], const Colour colours[3])
{
    for (int corner = 0; corner < 4; corner++)
        mesh_add_vertex(mesh, corners[min_int(corner, 2)], V3_UP, 0, 0, paint_baked(colours[min_int(corner, 2)], 0));
    mesh_stitch(mesh, 1, 1);
}

/* The sunset lights it from the left, the crater from above, and haze pales its foot. */
static Colour rock_colour(Vec3 normal, int ring)
{
    const double sunlit = ramp(v3_dot(normal, v3(-0.8, 0.35, 0.3)), 0, 0.9);
    const Colour rock = colour_mix(HEX(0x2c1834), HEX(0x94505a), sunlit);
    return colour_mix(colour_mix(rock, HEX(0xe0502c), 0.5 * ramp(ring, 1, 0)), HEX(0xb05868),
                      0.5 * ramp(ring, 2, RINGS));
}

static void add_slopes(Mesh *mesh, const Cone *cone, Vec3 lake)
{
    for (int side = 0; side < SIDES; side++) {
        const int next = (side + 1) % SIDES;
        add_facet(mesh, (const Vec3[]){cone->points[0][next], cone->points[0][side], lake},
                  (const Colour[]){HEX(LAVA), HEX(LAVA), HEX(HOTTEST)});
        for (int facet = 0; facet < 2 * RINGS; facet++) {
            const int ring = facet / 2, last_ring = ring + facet % 2;
            const Vec3 corners[] = {cone->points[ring + 1][side], cone->points[last_ring][facet % 2 ? next : side],
                                    cone->points[ring][next]};
            const Vec3 wound[] = {corners[0], corners[facet % 2 ? 2 : 1], corners[facet % 2 ? 1 : 2]};
            const Vec3 normal = v3_unit_or(v3_cross(v3_sub(wound[1], wound[0]), v3_sub(wound[2], wound[0])), V3_UP);
            add_facet(mesh, wound,
                      (const Colour[]){rock_colour(normal, ring + 1), rock_colour(normal, ring),
                                       rock_colour(normal, last_ring)});
        }
    }
}

/* It runs down a gully for so many rings, with a bright core, and thins and cools as it goes. */
static void add_stream(Mesh *mesh, const Cone *cone, int side, int rings)
{
    for (int ring = rings; ring >= 0; ring--) {
        const double down = (double)ring / rings, width = 0.2 * (1 - 0.85 * down) * (ring % 2 ? 0.75 : 1.1);
        for (int edge = -1; edge <= 1; edge++)
            mesh_add_vertex(mesh, v3_add(cone->points[ring][side], v3(edge * width, 0.06, 0.16)), V3_UP, 0, 0,
                            paint_baked(edge ? colour_mix(HEX(LAVA), HEX(COOLEST), down)
                                             : colour_mix(HEX(HOTTEST), HEX(LAVA), square(down)),
                                        0));
    }
    mesh_stitch(mesh, 2, rings);
}

static void add_puff(Mesh *mesh, Vec3 centre, double radius, double heat)
{
    const Colour smoke = colour_mix(HEX(0x8a4a78), HEX(0x4a2c54), heat);
    const int first = mesh->vertex_count;
    solid_ellipsoid(mesh, centre, WORLD_AXES, v3(1.2 * radius, 0.85 * radius, 0.5 * radius), 10, (Paint){.glow = 0});
    for (Vertex *vertex = mesh->vertices + first; vertex < mesh->vertices + mesh->vertex_count; vertex++) {
        const double underlit = lerp(0.5, 1, heat) * ramp(vertex->normal[1], 0.8, -0.6);
        colour_pack(colour_mix(smoke, HEX(0xff8a40), underlit), vertex->colour);
    }
}

void caveman_add_volcano(Venue *venue, Vec3 foot, double height, Random *random)
{
    enum { PUFFS = 7, BOMBS = 6 };
    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP), *glows = venue_mesh(venue, LAYER_GLOWS);
    const Cone cone = shape_cone(foot, height, random);
    const Vec3 crater = v3_add(foot, v3(0, height, 0)), viewer = {foot.x, 60, 150};
    add_slopes(mesh, &cone, v3_add(crater, v3(0, -0.1, 0)));
    for (int side = 3; side < SIDES / 2 - 1; side += 2)
        add_stream(mesh, &cone, side, 3 + random_below(random, RINGS - 3));
    for (int puff = 0; puff < PUFFS; puff++) {
        const double up = (double)puff / (PUFFS - 1), sway = puff % 2 ? 0.3 : -0.2;
        add_puff(mesh,
                 v3_add(crater, v3(sign_of(foot.x) * (3.4 * square(up) + sway), 0.35 + 1.5 * sqrt(up) - sway * up,
                                   -0.6 - 0.1 * puff)),
                 lerp(0.42, 0.8, up), 1 - up);
    }
    for (int bomb = 0; bomb < BOMBS; bomb++) {
        const double across = lerp(-1.5, 1.5, (bomb + 0.5) / BOMBS), rise = random_between(random, 0.7, 1.5);
        RibbonPoint arc[4];
        for (int i = 0; i < COUNT_OF(arc); i++) {
            const double head = (double)i / (COUNT_OF(arc) - 1), share = lerp(0.6, 1, head) * (bomb % 2 ? 1 : 0.7);
            arc[i] = (RibbonPoint){v3_add(crater, v3(across * share, rise * share * (2 - 1.1 * share), 0.1)),
                                   .radius = lerp(0.02, 0.075, head), .opacity = head};
        }
        sprite_ribbon(glows, viewer, arc, COUNT_OF(arc), (SpriteStyle){HEX(0xffd04a), .glow = 0.3, .softness = 0.3});
    }
    sprite_facing(glows, viewer, v3_add(crater, v3(0, 0.45, 0.8)), 0.25 * height,
                  (SpriteStyle){colour_fade(HEX(0xff7a1a), 0.7), .glow = 1, .softness = 1});
}
