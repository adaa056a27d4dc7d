/* What the moves of a match look like: the markers on the floor, nicks, dives and signatures. */
#include "sports/squash/view/scene.h"

#define FIRE HEX(0xff7a1e)
#define ICE HEX(0x3fc8ff)
#define WIND HEX(0x2fe08a)
#define GOLD HEX(0xffd23e)

void squash_add_marker(Actors *actors, const Scene *scene, const Marker *marker)
{
    const SeatView *seat = &scene->frame->seats[marker->seat];
    const Colour colour = theme_kit_colour(seat->look.kit);
    Mesh *marks = &actors->marks.mesh;
    if (marker->kind == MARKER_TARGET) {
        sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){colour, .outline = 0.22});
        sprite_on_floor(marks, marker->position, marker->radius * 0.35, (SpriteStyle){.colour = colour});
    } else if (marker->kind == MARKER_CLAIM) {
        sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){.colour = colour_fade(colour, 0.45)});
        sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){COLOUR_WHITE, .outline = 0.14});
    } else if (seat->human) {
        if (marker->variant)
            sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){.colour = colour_fade(WIND, 0.35)});
        sprite_on_floor(marks, marker->position, marker->radius,
                        (SpriteStyle){colour_fade(marker->variant ? WIND : COLOUR_WHITE, 0.8), .outline = 0.06});
    }
}

static bool is_signature(StrokeKind kind)
{
    return kind == STROKE_CANNONBALL || kind == STROKE_DEAD_NICK;
}

static Colour signature_colour(StrokeKind kind)
{
    return kind == STROKE_CANNONBALL ? FIRE : ICE;
}

void squash_show_move(Effects *effects, const Frame *frame, const Event *event)
{
    (void)frame;
    const Vec3 ground = v3_at_height(event->position, 0.02);
    if (event->kind == EVENT_POINT && event->call == CALL_TIN) {
        effects_excite(effects, 0, 0.5);
    } else if (event->kind == EVENT_NICK) {
        effects_sparks(effects, event->position, v3(-sign_of(event->position.x), 2, 0), GOLD, 30, 2.5);
        effects_ripple(effects, ground, V3_UP, GOLD, 0.9);
        effects_excite(effects, 0.9, 0.4);
    } else if (event->kind == EVENT_SQUASH_DIVE || event->kind == EVENT_WRONG_FOOTED) {
        effects_sparks(effects, ground, V3_UP, COLOUR_WHITE, 12, 1.5);
        effects_excite(effects, 0.5, 0);
    } else if (event->kind == EVENT_STROKE && is_signature((StrokeKind)event->variant)) {
        const Colour colour = signature_colour((StrokeKind)event->variant);
        effects_ripple(effects, event->position, V3_Z, colour, 1.1);
        effects_sparks(effects, event->position, V3_ZERO, colour, 24, 4);
        effects_excite(effects, 0.7, event->variant == STROKE_CANNONBALL ? 0.9 : 0);
    }
}

/* A signature stroke leaves sparks, and so do the heels of a player with a second wind. */
void squash_show_signatures(Effects *effects, const Frame *frame)
{
    if (frame->phase != PHASE_PLAY) return;
    const StrokeKind stroke = squash_frame(frame)->stroke;
    if (is_signature(stroke))
        effects_sparks(effects, frame->balls[0].position, V3_ZERO, signature_colour(stroke), 1, 0.6);
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const SeatView *view = &frame->seats[seat];
        if (view->signature.stage == SIGNATURE_ARMED && frame_signature_kind(frame, seat) == TRAIT_SPEED)
            effects_sparks(effects, v3_at_height(view->player.position, 0.15),
                           v3_add_scaled(V3_UP, view->player.velocity, -0.3), WIND, 1, 0.8);
    }
}

void squash_decorate_ball(Actors *actors, const Scene *scene, const BallView *ball, Vec3 centre, double radius)
{
    (void)ball;
    const StrokeKind stroke = squash_frame(scene->frame)->stroke;
    if (scene->frame->phase == PHASE_PLAY && is_signature(stroke))
        sprite_facing(&actors->sprites.mesh, scene->camera->eye, centre, 3.5 * radius,
                      (SpriteStyle){colour_fade(signature_colour(stroke), 0.85), .glow = 0.2, .softness = 0.7});
}
