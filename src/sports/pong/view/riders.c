/* The athletes, who ride hoverboards behind their paddles and steer them by a beam from each hand; and how a paddle
 * shows the state that its athlete is in. */
#include "sports/pong/view/scene.h"

static const double BANK = 0.018;   /* a board's tilt for each m/s */
static const double BEAMS_ON = 1.4; /* seconds, once the walk-on is over */

static void add_aim(Mesh *sprites, Vec3 eye, const Frame *frame, int seat)
{
    enum { DOTS = 7 };
    const Vec3 aim = pong_frame(frame)->paddles[seat].aim;
    for (const BallView *ball = frame->balls; ball < frame->balls + MAX_BALLS; ball++)
        for (int dot = 1; dot <= DOTS && ball->visible && ball->carried && ball->seat == seat; dot++)
            sprite_facing(sprites, eye, v3_add_scaled(ball->position, aim, 0.45 * dot), 0.1 - 0.006 * dot,
                          (SpriteStyle){CATCH_COLOUR, .glow = 0.4});
}

void rider_decorate(Actors *actors, const Scene *scene, const Character *character)
{
    const Frame *frame = scene->frame;
    const SeatView *view = &frame->seats[character->seat];
    const Vec3 feet = character->position, eye = scene->camera->eye, right = v3_cross(view->player.facing, V3_UP);
    const Colour colour = theme_kit_colour(character->look.kit);
    const Axes axes = axes_from(v3_add_scaled(V3_UP, v3_limit(view->player.velocity, 12), BANK), view->player.facing);
    const Vec3 board = v3_add_scaled(feet, V3_UP, -0.07);
    solid_ellipsoid(&actors->solids.mesh, board, axes, v3(0.55, 0.07, 0.36), scene->roundness + 4,
                    (Paint){colour_mix(colour, COLOUR_INK, 0.6), .gloss = 0.2});
    solid_ring(&actors->solids.mesh, board, axes, 0.55, 0.36, 0.03, scene->roundness + 4, (Paint){colour, .glow = 0.6});
    sprite_facing(&actors->sprites.mesh, eye, v3_add_scaled(feet, V3_UP, -0.25), 0.3,
                  (SpriteStyle){colour_fade(colour, 0.7), .glow = 1, .softness = 1});
    if (view->player.action == ACTION_CELEBRATE || view->player.action == ACTION_SULK) return;

    const double half_width = fabs(v3_dot(view->bat.half_size, right));
    const Vec3 base = v3_add_scaled(view->bat.position, V3_UP, frame->game == GAME_TUNNEL ? -view->bat.half_size.y : 0);
    for (int limb = 0; limb < 2; limb++)
        sprite_line(&actors->sprites.mesh, eye, v3_add_scaled(feet, character->pose->hands[limb], ATHLETE_SCALE),
                    v3_add_scaled(base, right, 0.8 * limb_side(limb) * half_width), 0.022,
                    (SpriteStyle){colour_fade(colour, 0.7 * ramp(frame->time, BEAMS_ON, BEAMS_ON + 0.3)), .glow = 1,
                                  .softness = 0.6});
    if (view->player.action == ACTION_CARRY) add_aim(&actors->sprites.mesh, eye, frame, character->seat);
}

Colour paddle_colour(const Scene *scene, int seat)
{
    const Frame *frame = scene->frame;
    const SeatView *view = &frame->seats[seat];
    const PaddleView *paddle = &pong_frame(frame)->paddles[seat];
    if (view->player.action == ACTION_RIDER_REACH || view->player.action == ACTION_CARRY) return CATCH_COLOUR;
    const Colour colour = colour_mix(theme_kit_colour(view->look.kit), HEX(0x4a4660), 0.6 * paddle->fatigue);
    return colour_mix(colour, COLOUR_WHITE, 0.6 * max(scene->state->effects.flashes[seat], paddle->charge));
}

void paddle_add_gauge(Mesh *sprites, const Scene *scene, int seat, Vec3 middle, Vec3 half, Colour colour, double radius)
{
    const PaddleView *paddle = &pong_frame(scene->frame)->paddles[seat];
    const Vec3 reach = v3_scale(half, lerp(1, 0.15, paddle->fatigue));
    sprite_line(sprites, scene->camera->eye, v3_sub(middle, half), v3_add(middle, half), 1.7 * radius,
                (SpriteStyle){.colour = colour_fade(COLOUR_INK, 0.85)});
    sprite_line(sprites, scene->camera->eye, v3_sub(middle, reach), v3_add(middle, reach), radius,
                (SpriteStyle){.colour = colour_mix(colour, COLOUR_GOLD, ramp(paddle->fatigue, 0.3, 0.6))});
    if (paddle->catch_wait > 0 || scene->frame->game == GAME_WALL || paddle->bumper) return;
    for (int end = -1; end <= 1; end += 2)
        sprite_facing(sprites, scene->camera->eye, v3_add_scaled(middle, half, 1.12 * end), 0.075,
                      (SpriteStyle){CATCH_COLOUR, .glow = 0.3});
}
