/* Pong's glowing ball and its effects. */
#include "sports/pong/view/scene.h"

static void add_halo(Actors *actors, const Scene *scene, const BallView *ball, Vec3 centre, double radius)
{
    const Vec3 eye = scene->camera->eye, in_front = v3_add(centre, v3_unit_or(v3_sub(eye, centre), V3_UP));
    sprite_facing(&actors->sprites.mesh, eye, in_front, 3.4 * radius,
                  (SpriteStyle){colour_fade(effects_ball_colour(ball), 0.55), .glow = 1, .softness = 1});
}

static void show_bounce(Effects *effects, const Frame *frame, const Event *event, Vec3 point, double impact)
{
    (void)frame, (void)impact;
    effects_sparks(effects, point, v3_scale(event->normal, 2), HEX(0xc8a8ff), 6, 3.5);
    effects_ripple(effects, point, event->normal, HEX(0xc8a8ff), 0.8);
}

static void show_event(Effects *effects, const Frame *frame, const Event *event)
{
    if (event->kind == EVENT_POWER_UP)
        effects_sparks(effects, event->position, v3(0, 3, 0), pong_power_colour(event->points), 30, 6);
    if (event->kind != EVENT_POINT || event->call != CALL_GOAL) return;

    const Colour colour = theme_kit_colour(frame_kit(frame, event->against));
    const bool upright = frame->game == GAME_TUNNEL;
    effects_sparks(effects, event->position, v3_at_height(v3_scale(table_side(event->against), -4), 3), colour, 60, 10);
    effects_ripple(effects, upright ? event->position : v3_flat(event->position), upright ? V3_Z : V3_UP, colour, 2.2);
    effects_excite(effects, 0, 0.8);
}

#define PONG_BALL_STYLE                                                                                 \
    .texture = "pong_ball.png", .tint = 0.35, .glow = 0.6, .always_trails = true, .decorate = add_halo, \
    .trail = {.seconds = 0.26, .width = 1.5, .glow = 0.8, .softness = 1}

const GameScene TABLE_SCENE = {
    .build_venue = cube_build,
    .ball = {PONG_BALL_STYLE},
    .effects = {.show_event = show_event, .show_bounce = show_bounce},
    .add_marker = table_add_marker,
    .add_actors = table_add_actors,
};

const GameScene TUNNEL_SCENE = {
    .build_venue = cube_build,
    .ball = {PONG_BALL_STYLE},
    .effects = {.show_event = show_event, .show_bounce = show_bounce},
    .add_actors = tunnel_add_actors,
};
