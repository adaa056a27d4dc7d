#include "engine/render/venue/sky.h"

#include "engine/base/random.h"

static Vec3 on_dome(const Sky *sky, Vec3 direction, double share)
{
    return v3_add_scaled(v3(0, sky->horizon, 0), direction, sky->radius * share);
}

static Vec3 toward(double heading, double elevation)
{
    return v3_at_height(v3_scale(v3_heading(heading), cos(elevation)), sin(elevation));
}

static void add_dome(Mesh *mesh, const Sky *sky, Vec3 sun)
{
    enum { SIDES = 48 };
    static const double ELEVATIONS[] = {-20, 0, 2, 4, 7, 11, 15, 20, 30, 50, 90};
    static const double SHADES[] = {0, 0, 0.5, 1, 1.45, 2, 2.25, 2.55, 3, 3.5, 4}; /* where each is among the colours */
    for (int ring = 0; ring < COUNT_OF(ELEVATIONS); ring++) {
        const Colour plain = colour_mix(HEX(sky->colours[(int)SHADES[ring]]),
                                        HEX(sky->colours[(int)ceil(SHADES[ring])]), fmod(SHADES[ring], 1));
        for (int side = 0; side <= SIDES; side++) {
            const Vec3 direction = toward(2 * PI * side / SIDES, ELEVATIONS[ring] * DEGREES);
            Colour colour =
                colour_mix(plain, sky->sun_colour, sky->sun_colour.a * pow(max(v3_dot(direction, sun), 0), 30));
            colour.a = 1;
            mesh_add_vertex(mesh, on_dome(sky, direction, 1), V3_UP, 0, 0, paint_baked(colour, 0));
        }
    }
    mesh_stitch(mesh, SIDES, COUNT_OF(ELEVATIONS) - 1);
}

void sky_add(Venue *venue, const Sky *sky)
{
    static const double INSIDE = 0.92; /* of the radius: clear of the dome's flat facets */
    Mesh *glows = venue_mesh(venue, LAYER_GLOWS);
    const Vec3 sun = v3_unit_or(sky->sun, V3_ZERO), middle = on_dome(sky, V3_ZERO, 0);
    add_dome(venue_mesh(venue, LAYER_SKY), sky, sun);

    Random random = random_seeded(3, 0);
    for (int star = 0; star < sky->stars; star++) {
        const double heading = random_between(&random, 0, 2 * PI), elevation = asin(random_between(&random, 0.08, 1));
        const double brightness = square(random_between(&random, 0.5, 1));
        const Colour colour = colour_fade(HEX(0xdce2ff), brightness * ramp(elevation, 0, 15 * DEGREES));
        sprite_facing(glows, middle, on_dome(sky, toward(heading, elevation), INSIDE),
                      sky->radius * lerp(0.002, 0.004, brightness), (SpriteStyle){colour, .glow = 1, .softness = 1});
    }
    if (sky->sun_radius > 0)
        sprite_facing(glows, middle, on_dome(sky, sun, INSIDE), sky->radius * INSIDE * sky->sun_radius,
                      (SpriteStyle){colour_mix(sky->sun_colour, COLOUR_WHITE, 0.5), .glow = 0.8, .softness = 0.12});
}

static void add_windows(Mesh *mesh, const Skyline *skyline, Vec3 corner, Vec3 width, double height, Random *random)
{
    enum { COLUMNS = 4 };
    const Vec3 bay = v3_scale(width, 1.0 / COLUMNS);
    const double storey = v3_length(bay);
    for (int row = 1; row + 1 < height / storey; row++)
        for (int column = 0; column < COLUMNS; column++) {
            if (!random_chance(random, skyline->lit)) continue;
            solid_panel(mesh, v3_add_scaled(v3_add_scaled(corner, bay, column + 0.3), V3_UP, row * storey),
                        v3_scale(bay, 0.4), v3(0, 0.45 * storey, 0), INFINITY, 1,
                        paint_baked(colour_light(skyline->window, random_between(random, 0.3, 1)), 0.05));
        }
}

void skyline_add(Venue *venue, const Skyline *skyline)
{
    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
    Random random = random_seeded(13, (uint64_t)skyline->radius);
    for (int tower = 0; tower < skyline->towers; tower++) {
        const Vec3 outward = v3_heading(2 * PI * tower / skyline->towers);
        const double distance = skyline->radius * (tower % 2 ? 1 : 1.04); /* so that neighbours can overlap */
        const double height = lerp(skyline->lowest, skyline->tallest, square(random_between(&random, 0, 1)));
        const Vec3 width =
            v3_scale(v3_cross(outward, V3_UP), 2 * PI * distance / skyline->towers * random_between(&random, 0.8, 1.4));
        const Vec3 corner = v3_at_height(v3_add_scaled(v3_scale(outward, distance), width, -0.5), skyline->foot);
        solid_panel(mesh, corner, width, v3(0, height, 0), INFINITY, 1,
                    paint_baked(colour_light(skyline->wall, random_between(&random, 0.7, 1.2)), 0));
        add_windows(mesh, skyline, v3_add_scaled(corner, outward, -0.005 * distance), width, height, &random);
    }
}
