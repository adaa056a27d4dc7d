/* Pong's glowing ball and its effects. */
#include "sports/pong/view/scene.h"

static Colour shot_colour(PongShot shot)
{
    return shot == PONG_HOOK ? pong_power_colour(POWER_CURVE) : shot == PONG_CANNON ? COLOUR_GOLD : COLOUR_FIRE;
}

static bool is_signature(PongShot shot)
{
    return shot == PONG_CANNON || shot == PONG_HOOK;
}

static void add_halo(Actors *actors, const Scene *scene, const BallView *ball, Vec3 centre, double radius)
{
    const Vec3 eye = scene->camera->eye, in_front = v3_add(centre, v3_unit_or(v3_sub(eye, centre), V3_UP));
    const PongShot shot = pong_frame(scene->frame)->shots[ball - scene->frame->balls];
    const Colour colour = is_signature(shot) ? shot_colour(shot) : effects_ball_colour(ball);
    if (scene->frame->twist == TWIST_BOUNCY)
        sprite_facing(&actors->sprites.mesh, eye, centre, (1.7 + 0.3 * sin(30 * scene->frame->time)) * radius,
                      (SpriteStyle){COLOUR_GOOD, .glow = 0.4, .outline = 0.25});
    sprite_facing(&actors->sprites.mesh, eye, in_front, radius + (is_signature(shot) ? 4.5 : 2.4) * min(radius, 0.3),
                  (SpriteStyle){colour_fade(colour, is_signature(shot) ? 0.9 : 0.55), .glow = 1, .softness = 1});
}

/* A cannonball leaves shock rings, a hook a line of sparks, and a paddle that dashes or is in overdrive a wake. So does
 * any that moves on ice or in turbo. */
static void tick(Effects *effects, const Frame *frame)
{
    const bool is_ring_due = TICKS(frame->time) % TICKS(0.04) == 0;
    for (int number = 0; number < MAX_BALLS; number++) {
        const BallView *ball = &frame->balls[number];
        const PongShot shot = ball->visible ? pong_frame(frame)->shots[number] : PONG_PLAIN;
        if (shot == PONG_HOOK) effects_sparks(effects, ball->position, V3_ZERO, shot_colour(shot), 3, 1.2);
        if (shot == PONG_CANNON && is_ring_due)
            effects_ripple(effects, ball->position, v3_unit_or(ball->velocity, V3_Z), shot_colour(shot), 0.9);
    }
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const SeatView *view = &frame->seats[seat];
        const bool overdrive = pong_is_in_overdrive(frame, seat);
        if (overdrive || view->player.action == ACTION_RIDER_DASH)
            effects_sparks(effects, view->bat.position, v3_scale(view->player.velocity, -0.2),
                           overdrive ? COLOUR_ICE : theme_kit_colour(view->look.kit), overdrive ? 1 : 3, 3);
        else if ((frame->twist == TWIST_ICE || frame->twist == TWIST_TURBO) && v3_length(view->player.velocity) > 4)
            effects_sparks(effects, view->bat.position, V3_UP, frame->twist == TWIST_ICE ? COLOUR_WHITE : COLOUR_FIRE,
                           1, 2);
    }
    goal_tick(effects, frame);
}

static void show_bounce(Effects *effects, const Frame *frame, const Event *event, Vec3 point, double impact)
{
    (void)impact;
    const bool is_rubber = frame->twist == TWIST_BOUNCY;
    const Colour colour = is_rubber ? COLOUR_GOOD : HEX(0xc8a8ff);
    effects_sparks(effects, point, v3_scale(event->normal, 2), colour, is_rubber ? 18 : 6, 3.5);
    effects_ripple(effects, point, event->normal, colour, is_rubber ? 1.6 : 0.8);
}

static void show_event(Effects *effects, const Frame *frame, const Event *event)
{
    if (event->kind == EVENT_POWER_UP)
        effects_sparks(effects, event->position, v3(0, 3, 0), pong_power_colour(event->points), 30, 6);
    if (event->kind == EVENT_PADDLE_CATCH)
        effects_ripple(effects, event->position, frame->game == GAME_TUNNEL ? V3_Z : V3_UP, CATCH_COLOUR, 1.2);
    if (event->kind == EVENT_PADDLE_SMASH && is_signature((PongShot)event->points)) {
        effects_sparks(effects, event->position, V3_UP, shot_colour((PongShot)event->points), 50, 8);
        effects_excite(effects, 0.7, event->points == PONG_CANNON ? 1 : 0.5);
    }
    if (event->kind == EVENT_PROP_BROKEN) {
        const Colour colour = frame->challenge == PONG_BRICKS ? brick_colour(event->points) : COLOUR_GOLD;
        effects_confetti(effects, event->position, colour, 14, 4);
        effects_ripple(effects, v3_flat(event->position), V3_UP, colour, 1.3);
    }
    if (event->kind == EVENT_POINT && event->call == CALL_GOAL) goal_show(effects, frame, event);
}

#define PONG_BALL_STYLE                                                                                 \
    .texture = "pong_ball.png", .tint = 0.35, .glow = 0.6, .always_trails = true, .decorate = add_halo, \
    .trail = {.seconds = 0.26, .width = 1.5, .glow = 0.8, .softness = 1}

/* The hoverboard takes the place of a ring on the floor. */
#define PONG_PLAYER_STYLE .scale = ATHLETE_SCALE, .ring_radius = 0.001, .pose = rider_pose, .decorate = rider_decorate

#define CUBE_SCENE                                                                                                 \
    .build_venue = cube_build, .hash_venue = cube_hash, .ball = {PONG_BALL_STYLE}, .players = {PONG_PLAYER_STYLE}, \
    .effects = {.tick = tick, .show_event = show_event, .show_bounce = show_bounce}, .add_foreground = goal_add_lights

const GameScene TABLE_SCENE = {CUBE_SCENE, .add_marker = table_add_marker, .add_actors = table_add_actors};
const GameScene TUNNEL_SCENE = {CUBE_SCENE, .add_actors = tunnel_add_actors};
