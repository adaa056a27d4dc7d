/* What the moves of a match look like: the markers on the floor, nicks, dives and signatures. */
#include "sports/squash/view/scene.h"

#define FIRE HEX(0xff7a1e)
#define ICE HEX(0x3fc8ff)
#define WIND HEX(0x2fe08a)
#define GOLD HEX(0xffd23e)

void squash_add_marker(Actors *actors, const Scene *scene, const Marker *marker)
{
    const SeatView *seat = frame_seat(scene->frame, marker->seat);
    const Colour colour = theme_kit_colour(seat->look.kit);
    Mesh *marks = &actors->marks.mesh;
    if (marker->kind == MARKER_TARGET) {
        sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){colour, .outline = 0.22});
        sprite_on_floor(marks, marker->position, marker->radius * 0.35, (SpriteStyle){.colour = colour});
    } else if (marker->kind == MARKER_COIN) {
        squash_add_coin(actors, scene, marker);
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
    squash_show_prop(effects, frame, event);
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

void squash_trail_signature(Effects *effects, const Frame *frame)
{
    const StrokeKind stroke = squash_frame(frame)->stroke;
    if (frame->phase == PHASE_PLAY && is_signature(stroke))
        effects_sparks(effects, frame->balls[0].position, V3_ZERO, signature_colour(stroke), 1, 0.6);
}

static bool has_second_wind(const Frame *frame, int seat)
{
    return frame->seats[seat].signature.stage == SIGNATURE_ARMED && frame_signature_kind(frame, seat) == TRAIT_SPEED;
}

void squash_add_speed_lines(Actors *actors, const Scene *scene, int seat)
{
    const SeatView *view = &scene->frame->seats[seat];
    const bool has_wind = has_second_wind(scene->frame, seat) ||
                          (scene->frame->game == GAME_DOUBLES && has_second_wind(scene->frame, mate_of(seat)));
    if (!has_wind && scene->frame->twist != TWIST_TURBO) return;
    const Vec3 velocity = view->player.velocity, across = v3_unit_or(v3_cross(velocity, V3_UP), V3_X);
    const SpriteStyle style = {colour_fade(has_wind ? SIGNATURE_COLOUR(TRAIT_SPEED) : colour_fade(GOLD, 0.5),
                                           ramp(v3_length(velocity), 0.3, 2)),
                               .softness = 0.3};
    for (int line = 0; line < 5; line++) {
        const Vec3 from =
            v3_at_height(v3_add_scaled(view->player.position, across, 0.22 * (line % 3 - 1)), 0.2 + 0.22 * line);
        const double length = 0.4 + 0.1 * sin(23 * scene->frame->time + 2.4 * line); /* seconds of running */
        const RibbonPoint points[] = {{from, 0.005, 0},
                                      {v3_add_scaled(from, velocity, -0.3 * length), 0.065, 1},
                                      {v3_add_scaled(from, velocity, -length), 0.005, 0}};
        sprite_ribbon(&actors->sprites.mesh, scene->camera->eye, points, COUNT_OF(points), style);
    }
}

void squash_decorate_ball(Actors *actors, const Scene *scene, const BallView *ball, Vec3 centre, double radius)
{
    const StrokeKind stroke = squash_frame(scene->frame)->stroke;
    const Vec3 eye = scene->camera->eye,
               nearest = v3_add_scaled(centre, v3_unit_or(v3_sub(eye, centre), V3_UP), 1.5 * radius);
    const bool is_giant = ball->radius > 2 * SQUASH_BALL_RADIUS;

    /* As on a real glass court the ball is white, since a black one would be lost against the night. */
    if (squash_frame(scene->frame)->venue == SQUASH_VENUE_GLASS)
        sprite_facing(&actors->sprites.mesh, eye, nearest, 1.1 * radius,
                      (SpriteStyle){colour_fade(COLOUR_WHITE, is_giant ? 0.6 : 1), .softness = 0.15});
    if (scene->frame->twist == TWIST_BOUNCY)
        sprite_facing(&actors->sprites.mesh, eye, nearest, 1.4 * radius, (SpriteStyle){HEX(0xff2fa0), .outline = 0.55});
    if (scene->frame->phase == PHASE_PLAY && is_signature(stroke))
        sprite_facing(&actors->sprites.mesh, eye, centre, (is_giant ? 1.8 : 4.5) * radius,
                      (SpriteStyle){colour_fade(signature_colour(stroke), 0.85), .glow = 0.2, .softness = 0.45});
}
