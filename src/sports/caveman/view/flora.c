#include "sports/caveman/view/flora.h"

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

static void add_crown(Mesh *mesh, Vec3 root, double length, double rise, Colour colour, Random *random)
{
    enum { FRONDS = 7 };
    const double turn = random_between(random, 0, 2 * PI);
    for (int frond = 0; frond < FRONDS; frond++)
        add_frond(mesh, root, v3_heading(turn + 2 * PI * frond / FRONDS), length,
                  rise * random_between(random, 0.6, 1.3), colour);
}

void flora_add_fern(Mesh *mesh, Vec3 root, double size, Colour colour, Random *random)
{
    add_crown(mesh, root, size, 1.05, colour, random);
}

void flora_add_palm(Mesh *mesh, Vec3 root, double height, Colour colour, Random *random)
{
    const Vec3 top = v3_add(root, v3(random_between(random, -0.6, 0.6), height, -0.3));
    solid_limb(mesh, root, top, 0.2, 0.11, 5, paint_baked(HEX(0x7a5636), 0));
    add_crown(mesh, top, 2.1, 0.25, colour, random);
}

void flora_add_crystals(Mesh *mesh, Vec3 root, double size, Colour colour, Random *random)
{
    for (int crystal = -1; crystal <= 1; crystal++) {
        const double length = size * random_between(random, 0.6, 1.2) * (crystal == 0 ? 1.3 : 0.8);
        solid_limb(mesh, v3_add(root, v3(0.25 * crystal, -0.1, 0)), v3_add(root, v3(0.6 * crystal * length, length, 0)),
                   0.24 * size, 0.01, 4, paint_baked(colour, 0.03));
    }
}

void flora_add_rock(Mesh *mesh, Vec3 centre, Vec3 radii, Colour colour, Random *random)
{
    const Axes tipped = axes_from(v3_add_scaled(V3_UP, random_direction(random), 0.25), V3_Z);
    solid_ellipsoid(mesh, centre, tipped, radii, 6,
                    paint_baked(colour_light(colour, random_between(random, 0.7, 1.3)), 0));
}

void flora_add_peak(Mesh *mesh, Vec3 foot, Vec3 size, double top, Colour colour, Random *random)
{
    enum { SIDES = 10, RINGS = 3 };
    double ridges[SIDES];
    for (int side = 0; side < SIDES; side++)
        ridges[side] = random_between(random, 0.8, 1.1);
    for (int ring = 0; ring <= RINGS; ring++)
        for (int side = 0; side <= SIDES; side++) {
            const double share = (double)ring / RINGS, reach = lerp(top, 1, pow(1 - share, 1.4)) * ridges[side % SIDES];
            const Vec3 way = v3_heading(-2 * PI * side / SIDES);
            mesh_add_vertex(mesh, v3_add(foot, v3(way.x * size.x * reach, share * size.y, way.z * size.z * reach)),
                            v3_unit_or(v3_at_height(way, 3 * (ridges[side % SIDES] - 0.75)), V3_UP), 0, 0,
                            paint_baked(colour, 0));
        }
    mesh_stitch(mesh, SIDES, RINGS);
}
