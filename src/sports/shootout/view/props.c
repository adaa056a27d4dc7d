/* The balloons and geysers of the Tour's challenges. */
#include "sports/shootout/view/scene.h"

/* A line on the floor, in its colour, shows where to shoot from. */
void shootout_add_balloon(Actors *actors, const Scene *scene, const Marker *marker)
{
    static const uint32_t COLOURS[] = {0xff4f7a, 0xffd93a, 0x5cf29b};
    static const double NEAREST = 4.1, FURTHEST = 6.9; /* m from the hoop */
    const Colour colour = HEX(COLOURS[marker->variant % COUNT_OF(COLOURS)]);
    const double radius = marker->radius * (0.1 + 0.9 * marker->remaining);
    const Vec3 hoop = v3(RIM_X, 0, 0), foot = v3_flat(marker->position), outward = v3_unit_or(v3_sub(foot, hoop), V3_X);
    const Vec3 centre = v3_add_scaled(marker->position, V3_UP, 0.04 * sin(2.5 * scene->frame->time + marker->variant));
    const Vec3 knot = v3_add_scaled(centre, V3_UP, -1.1 * radius);
    const Paint rubber = {colour, .gloss = 0.9, .glow = 0.15};
    solid_ellipsoid(&actors->solids.mesh, centre, WORLD_AXES, v3(0.9 * radius, 1.08 * radius, 0.9 * radius),
                    scene->roundness, rubber);
    solid_sphere(&actors->solids.mesh, knot, 0.14 * radius, 6, rubber);
    sprite_line(&actors->sprites.mesh, scene->camera->eye, knot, foot, 0.008,
                (SpriteStyle){.colour = colour_fade(COLOUR_WHITE, 0.6)});

    const Vec3 above = v3_at_height(foot, 100), start = v3_add_scaled(hoop, outward, NEAREST);
    sprite_line(&actors->marks.mesh, above, foot, start, 0.03, (SpriteStyle){.colour = colour});
    sprite_line(&actors->marks.mesh, above, start, v3_add_scaled(hoop, outward, FURTHEST), 0.4,
                (SpriteStyle){.colour = colour_fade(colour, 0.6 * marker->remaining)});
}

/* A pool that fills as its warning runs out, and then a column of water. */
void shootout_add_geyser(Actors *actors, const Scene *scene, const Marker *marker)
{
    const bool erupts = marker->variant > 0;
    Mesh *marks = &actors->marks.mesh;
    sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){.colour = colour_fade(COLOUR_INK, 0.55)});
    sprite_on_floor(marks, marker->position, marker->radius * (erupts ? 1 : 1 - marker->remaining),
                    (SpriteStyle){.colour = colour_fade(COLOUR_ICE, 0.85)});
    sprite_floor_arc(marks, marker->position, marker->radius, 0.06, 1, (SpriteStyle){.colour = COLOUR_BAD});
    if (!erupts) return;
    const double height = 4.5 * ease(marker->remaining, 1, 0.7), opacity = 0.85 * ramp(marker->remaining, 0, 0.5);
    const RibbonPoint column[] = {{marker->position, 0.6, opacity},
                                  {v3_at_height(marker->position, 0.5 * height + 0.1), 0.5, opacity},
                                  {v3_at_height(marker->position, height + 0.2), 1.1, 0}};
    sprite_ribbon(&actors->sprites.mesh, scene->camera->eye, column, COUNT_OF(column),
                  (SpriteStyle){COLOUR_WHITE, .softness = 0.5});
}
