/* The circles on the floor that tell a player where to go, and where not to. */
#include "engine/render/actors/actors.h"

#include "engine/render/geometry/solids.h"
#include "sports/pong/view/view.h"

static void add_stand(Mesh *marks, const Marker *marker, Look look)
{
    const Colour colour = theme_kit_colour(look.kit);
    sprite_on_floor(marks, marker->position, marker->radius,
                    (SpriteStyle){colour_fade(colour, 0.42), .badge = (Badge)look.badge});
    sprite_on_floor(marks, marker->position, marker->radius,
                    (SpriteStyle){COLOUR_WHITE, .badge = (Badge)look.badge, .outline = 0.09});
    sprite_on_floor(marks, marker->position, marker->radius * (1 + 1.1 * marker->remaining),
                    (SpriteStyle){colour_fade(colour, 0.9), .badge = (Badge)look.badge, .outline = 0.05});
}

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

static void add_frost(Mesh *marks, const Marker *marker, Look look, bool human)
{
    /* The computer's own frost matters little to anyone watching, so it is only a faint outline. */
    const double strength = lerp(0.6, 1, marker->remaining) * (human ? 1 : 0.45), size = human ? 1 : 0.45;
    const Colour colour = theme_kit_colour(look.kit), ice = colour_mix(COLOUR_ICE, colour, 0.2);
    if (human)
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

static void add_launch(Mesh *marks, const Marker *marker, Look look)
{
    const Colour colour = theme_kit_colour(look.kit);
    const Vec3 toward = table_side(marker->seat);
    sprite_floor_arc(marks, marker->position, marker->radius, 0.05, marker->remaining,
                     (SpriteStyle){colour, .glow = 0.5});
    sprite_flat(marks, v3_add_scaled(marker->position, toward, marker->radius + 0.35),
                v3_scale(table_slide(marker->seat), 0.24), v3_scale(toward, 0.24),
                (SpriteStyle){colour, .glow = 0.5, .badge = BADGE_TRIANGLE});
}

static void add_pickup(Actors *actors, const Scene *scene, const Marker *marker)
{
    const Colour colour = pong_power_colour((int)marker->variant);
    const double radius = marker->radius * ease(marker->remaining, 1, 0.97);
    const Vec3 centre = v3_at_height(marker->position, 0.3 + 0.05 * sin(scene->frame->time * 4));
    sprite_on_floor(&actors->marks.mesh, centre, 2 * radius,
                    (SpriteStyle){colour_fade(colour, 0.5), .glow = 1, .softness = 1});
    sprite_floor_arc(&actors->marks.mesh, centre, radius, 0.035, marker->remaining, (SpriteStyle){colour, .glow = 0.5});
    sprite_facing(&actors->sprites.mesh, scene->camera->eye, centre, 0.5 * radius,
                  (SpriteStyle){colour, .glow = 0.3, .badge = (Badge)marker->variant, .outline = 0.35});
}

static void add_plinth(Mesh *mesh, const Marker *marker, Look look)
{
    const Vec3 top = marker->position;
    solid_box(mesh, v3_at_height(top, top.y / 2 - 0.02),
              v3(marker->radius - 0.03, top.y / 2 - 0.02, marker->radius - 0.03), 0.02, (Paint){HEX(0x232a48), 0.6, 0});
    solid_box(mesh, v3_at_height(top, top.y - 0.03), v3(marker->radius, 0.03, marker->radius), 0.02,
              (Paint){theme_kit_colour(look.kit), 0.6, 0.1});
}

void actors_add_markers(Actors *actors, const Scene *scene)
{
    const Frame *frame = scene->frame;
    Mesh *marks = &actors->marks.mesh;
    for (const Marker *marker = frame->markers; marker < frame->markers + frame->marker_count; marker++)
        switch (marker->kind) {
        case MARKER_STAND:
            if (frame->seats[marker->seat].human) add_stand(marks, marker, frame->seats[marker->seat].look);
            break;
        case MARKER_BONUS: add_bonus(marks, marker, frame->time); break;
        case MARKER_FROST:
            add_frost(marks, marker, frame->seats[marker->seat].look, frame->seats[marker->seat].human);
            break;
        case MARKER_LAUNCH: add_launch(marks, marker, frame->seats[marker->seat].look); break;
        case MARKER_PICKUP: add_pickup(actors, scene, marker); break;
        case MARKER_PLINTH:
            add_plinth(&actors->solids.mesh, marker, frame->seats[marker->seat].look);
            add_plinth(&actors->rough.mesh, marker, frame->seats[marker->seat].look);
            break;
        case MARKER_ARRIVAL: break; /* the tunnel draws it */
        }
}
