/* Draws the markers: bonus spots, frost, the spots of racks and of horse, and the Tour's balloons and geysers. */
#include "sports/shootout/view/scene.h"

static void add_bonus(Mesh *marks, const Marker *marker, double time)
{
    const double radius = marker->radius * ease(marker->remaining, 1, 0.97), pulse = time - floor(time);
    sprite_on_floor(marks, marker->position, radius, (SpriteStyle){.colour = colour_fade(COLOUR_GOLD, 0.55)});
    sprite_on_floor(marks, marker->position, radius * (1 + 0.4 * pulse),
                    (SpriteStyle){colour_fade(COLOUR_GOLD, 1 - pulse), .outline = 0.06});
    sprite_floor_arc(marks, marker->position, radius, 0.05, marker->remaining, (SpriteStyle){.colour = COLOUR_WHITE});

    /* A plus sign. */
    for (int bar = 0; bar < 2; bar++)
        sprite_flat(marks, marker->position, v3(0, 0, radius * (bar ? 0.5 : 0.14)),
                    v3(radius * (bar ? 0.14 : 0.5), 0, 0), (SpriteStyle){COLOUR_WHITE, .badge = BADGE_SQUARE});
}

static void add_frost(Mesh *marks, const Marker *marker, const SeatView *seat)
{
    /* The computer's own frost matters little to anyone watching, so it is only a faint outline. */
    const double size = seat->human ? 1 : 0.45, strength = lerp(0.6, 1, marker->remaining) * size;
    const Colour colour = theme_kit_colour(seat->look.kit), ice = colour_mix(COLOUR_ICE, colour, 0.2);
    if (seat->human)
        sprite_on_floor(marks, marker->position, marker->radius,
                        (SpriteStyle){.colour = colour_fade(ice, 0.6 * strength)});
    sprite_floor_arc(marks, marker->position, marker->radius, 0.03 * size, 1,
                     (SpriteStyle){.colour = colour_fade(colour, strength)});

    /* A snowflake: six arms, each with a fork. */
    const Vec3 above = v3_at_height(marker->position, 18);
    const SpriteStyle white = {.colour = colour_fade(COLOUR_WHITE, 0.9 * strength)};
    for (int arm = 0; arm < 6; arm++) {
        const double heading = arm * PI / 3 + marker->position.z;
        const Vec3 fork = v3_add_scaled(marker->position, v3_heading(heading), 0.5 * size);
        sprite_line(marks, above, marker->position, v3_add_scaled(fork, v3_heading(heading), 0.4 * size), 0.025 * size,
                    white);
        for (int side = -1; side <= 1; side += 2)
            sprite_line(marks, above, fork, v3_add_scaled(fork, v3_heading(heading + side * 0.9), 0.26 * size),
                        0.025 * size, white);
    }
}

/* A dot for each point that the next ball is worth. */
static void add_rack_spot(Mesh *marks, const Marker *marker)
{
    const Colour colour = marker->variant > 1 ? COLOUR_GOLD : COLOUR_WHITE;
    sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){.colour = colour_fade(COLOUR_INK, 0.4)});
    sprite_floor_arc(marks, marker->position, marker->radius, 0.05, marker->remaining, (SpriteStyle){.colour = colour});
    for (int dot = 0; dot < min_int(marker->variant, RACK_BALLS); dot++)
        sprite_on_floor(marks, v3_add_scaled(marker->position, V3_Z, 0.36 * (dot - (marker->variant - 1) / 2.0)), 0.14,
                        (SpriteStyle){.colour = colour});
}

/* Crossed out. */
static void add_used_spot(Mesh *marks, const Marker *marker)
{
    const SpriteStyle line = {.colour = colour_fade(COLOUR_WHITE, 0.7)};
    sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){.colour = colour_fade(COLOUR_INK, 0.4)});
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 arm = v3(0.45, 0, side * 0.45);
        sprite_line(marks, v3_at_height(marker->position, 18), v3_sub(marker->position, arm),
                    v3_add(marker->position, arm), 0.05, line);
    }
}

static void add_bank_aim(Mesh *sprites, const Marker *marker)
{
    const bool is_aim = marker->variant > 0;
    const Vec3 right = v3(0, 0, marker->radius), up = v3(0, marker->radius, 0);
    sprite_flat(sprites, marker->position, v3_scale(right, 1.25), v3_scale(up, 1.25),
                (SpriteStyle){.colour = COLOUR_INK});
    sprite_flat(sprites, marker->position, right, up,
                (SpriteStyle){is_aim ? COLOUR_WHITE : COLOUR_GOLD, .outline = is_aim ? 0 : 0.25});
}

/* A line on the floor, in its colour, shows where to shoot from. */
static void add_balloon(Actors *actors, const Scene *scene, const Marker *marker)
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
static void add_geyser(Actors *actors, const Scene *scene, const Marker *marker)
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

void shootout_add_marker(Actors *actors, const Scene *scene, const Marker *marker)
{
    switch (marker->kind) {
    case MARKER_BONUS: add_bonus(&actors->marks.mesh, marker, scene->frame->time); break;
    case MARKER_FROST: add_frost(&actors->marks.mesh, marker, frame_seat(scene->frame, marker->seat)); break;
    case MARKER_RACK: add_rack_spot(&actors->marks.mesh, marker); break;
    case MARKER_USED_SPOT: add_used_spot(&actors->marks.mesh, marker); break;
    case MARKER_BANK_AIM: add_bank_aim(&actors->sprites.mesh, marker); break;
    case MARKER_BALLOON: add_balloon(actors, scene, marker); break;
    case MARKER_GEYSER: add_geyser(actors, scene, marker); break;
    default: break;
    }
}
