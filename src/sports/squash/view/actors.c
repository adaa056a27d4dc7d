/* The open court's free rackets, and the mark where a rally was called. */
#include "engine/render/actors/actors.h"

#include "engine/render/geometry/solids.h"
#include "sports/interim.h"

static const double POINTER_LENGTH = 0.9; /* m */

static void add_racket(Actors *actors, const Scene *scene, int seat)
{
    const SeatView *view = &scene->frame->seats[seat];
    const BatView *racket = &view->bat;
    const Colour colour =
        colour_mix(theme_kit_colour(view->look.kit), COLOUR_WHITE, 0.7 * scene->stage->effects.flashes[seat]);
    const Axes axes = axes_from(racket->facing, V3_UP);
    const double radius = racket->half_size.x;
    const Vec3 centre = racket->position, eye = scene->camera->eye;
    Mesh *sprites = &actors->sprites.mesh;
    if (scene->pane->first_person && seat == scene->pane->eyes_of) return;

    solid_ring(&actors->solids.mesh, centre, axes, radius - 0.015, radius - 0.015, 0.028, 2 * scene->roundness,
               (Paint){colour, 0.9, 0.08});
    solid_ellipsoid(&actors->rough.mesh, centre, axes, v3(radius, 0.02, radius), scene->roundness,
                    (Paint){colour, 0.5, 0});
    sprite_flat(sprites, centre, v3_scale(axes.x, radius), v3_scale(axes.z, radius),
                (SpriteStyle){.colour = colour_fade(colour, 0.28)});
    sprite_strings(sprites, eye, centre, v3_scale(axes.x, radius), v3_scale(axes.z, radius),
                   colour_fade(COLOUR_WHITE, 0.8));

    const Vec3 tip = v3_add_scaled(centre, axes.y, POINTER_LENGTH);
    sprite_line(sprites, eye, centre, tip, 0.012, (SpriteStyle){.colour = colour});
    sprite_facing(sprites, eye, tip, 0.06, (SpriteStyle){colour, .badge = (Badge)frame_badge(scene->frame, seat)});
    actors_add_helper_shadow(actors, scene, centre, radius,
                             (SpriteStyle){colour_fade(colour, 0.85), .outline = 0.05 / radius});
}

/* A ring on whichever of the floor and walls is nearest. */
static void add_call(Actors *actors, const Scene *scene)
{
    const Vec3 at = squash_frame(scene->frame)->called_at;
    const double to_side = SQUASH_HALF_X - fabs(at.x), to_end = SQUASH_HALF_Z - fabs(at.z),
                 gap = min(min(to_side, to_end), at.y);
    const Vec3 normal = gap > 0.1        ? V3_Z
                        : gap == at.y    ? V3_UP
                        : gap == to_side ? v3(-sign_of(at.x), 0, 0)
                                         : v3(0, 0, -sign_of(at.z));
    const Axes axes = axes_from(normal, v3(1, 1, 1));
    const double pulse = lerp(2.2, 1, ease(scene->frame->phase_seconds, 0, 0.25));
    for (int ring = 0; ring < 2; ring++) {
        const double radius = ring ? 0.3 * pulse : 0.08;
        sprite_flat(&actors->sprites.mesh, v3_add_scaled(at, normal, 0.01), v3_scale(axes.x, radius),
                    v3_scale(axes.z, radius), (SpriteStyle){HEX(0xff3030), .outline = ring ? 0.2 : 0});
    }
}

void actors_add_squash(Actors *actors, const Scene *scene)
{
    for (int seat = 0; seat < scene->frame->seat_count; seat++)
        if (scene->frame->seats[seat].bat.visible) add_racket(actors, scene, seat);
    if (squash_frame(scene->frame)->call != CALL_NONE && scene->frame->phase == PHASE_BREAK) add_call(actors, scene);
}
