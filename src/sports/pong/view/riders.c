/* The athletes, who ride hoverboards behind their paddles and steer them by a beam from each hand, so that every stroke
 * is made with both arms; and how a paddle shows the state that its athlete is in. */
#include "sports/pong/view/scene.h"

static const double FAST = 10;      /* m/s, at which a rider leans furthest */
static const double BANK = 0.018;   /* a board's tilt for each m/s */
static const double BEAMS_ON = 1.4; /* seconds, once the walk-on is over */

#define SOLE_HEIGHT 0.01 /* m; feet that are off the floor are not planted, and so stay on the board */

/* clang-format off */
#define SURFING .feet = BOTH(0.32, SOLE_HEIGHT, 0)
#define STEERING .hands = BOTH(0.38, 0.9, 0.42)
#define OVERHEAD .hips = {0, 0.06, -0.12}, .lean = -28, .hands = BOTH(0.42, 2.05, -0.15)

/* These two are timed in seconds, and the rest by the action's phase. */
static const Motion RIDE = LOOPING_MOTION(1.1,
    {.time = 0, .hips = {0.03, -0.08, 0}, .lean = 8, .tilt = -3, SURFING, STEERING},
    {.time = 0.55, .hips = {-0.03, -0.13, 0}, .lean = 12, .tilt = 3, SURFING, .hands = BOTH(0.42, 0.96, 0.4)},
    {.time = 1.1, .hips = {0.03, -0.08, 0}, .lean = 8, .tilt = -3, SURFING, STEERING});

static const Motion PANT = LOOPING_MOTION(0.5,
    {.time = 0, .hips = {0, -0.2, -0.08}, .lean = 46, SURFING, .hands = BOTH(0.28, 0.66, -0.02), .gaze = {0, -0.6, 1}, .joy = -0.8},
    {.time = 0.2, EASE_OUT, .hips = {0, -0.12, -0.05}, .lean = 26, SURFING, .hands = BOTH(0.3, 0.6, 0.1), .gaze = {0, 0.1, 1}, .joy = -0.6, .effort = 0.7},
    {.time = 0.5, EASE_IN, .hips = {0, -0.2, -0.08}, .lean = 46, SURFING, .hands = BOTH(0.28, 0.66, -0.02), .gaze = {0, -0.6, 1}, .joy = -0.8});

/* The ball may come at any moment of a wind-up, so the key pose comes early. */
static const Motion WIND_UP = MOTION(
    {.time = 0},
    {.time = 0.4, EASE_OUT, OVERHEAD, .jump = 0.14, .effort = 0.7},
    {.time = 1, OVERHEAD, .jump = 0.24, .effort = 1});

static const Motion PUSH = MOTION(
    {.time = 0, .hips = {0, -0.04, -0.06}, .lean = -8, .hands = BOTH(0.3, 1.0, 0.2)},
    {.time = 0.25, EASE_OVERSHOOT, .hips = {0, 0, 0.1}, .lean = 12, .hands = BOTH(0.3, 1.1, 0.62), .effort = 0.5},
    {.time = 1});

static const Motion SMASH = MOTION(
    {.time = 0, OVERHEAD, .jump = 0.22, .effort = 1},
    {.time = 0.14, EASE_IN, .hips = {0, -0.24, 0.16}, .lean = 52, .hands = BOTH(0.1, 0.9, 0.72), .effort = 1},
    {.time = 0.55, EASE_OUT, .hips = {0, -0.2, 0.1}, .lean = 42, .hands = BOTH(0.55, 0.85, -0.3), .joy = 0.9},
    {.time = 1});

/* Both palms thrust out, and the recoil throws the rider into a back flip. */
static const Motion CANNONBALL = MOTION(
    {.time = 0, .hips = {0, -0.2, 0.18}, .lean = 30, .hands = BOTH(0.08, 1.15, 0.8), .effort = 1},
    {.time = 0.15, .hips = {0, -0.22, 0.2}, .lean = 34, .hands = BOTH(0.08, 1.2, 0.85), .effort = 1},
    {.time = 0.5, EASE_LINEAR, .hands = BOTH(0.3, 0.8, 0.3), .feet = BOTH(0.14, 0.4, 0.15), .jump = 0.6, .tumble = -190, .joy = 1},
    {.time = 0.85, EASE_OUT, .hips = {0, -0.18, 0}, .hands = BOTH(0.65, 1.2, 0), .tumble = -360, .joy = 1},
    {.time = 1, .tumble = -360});

/* One arm sweeps right across, and carries the rider round. */
static const Motion HOOK = MOTION(
    {.time = 0, .hips = {0.1, -0.12, 0}, .turn = -65, .tilt = 14, .hands = {{0.78, 1.1, -0.1}, {-0.2, 1.1, 0.4}}, .effort = 1},
    {.time = 0.2, EASE_IN, .turn = 50, .tilt = -18, .hands = {{0.3, 1.25, 0.7}, {-0.7, 1.2, -0.1}}, .twirl = 40, .effort = 1},
    {.time = 0.8, EASE_OUT, .tilt = -10, .hands = {{0.35, 1.85, 0}, {-0.7, 1.05, 0}}, .jump = 0.12, .twirl = 360, .joy = 1},
    {.time = 1, .twirl = 360});

static const Motion BLOCK = MOTION(
    {.time = 0, .hands = BOTH(0.08, 1.4, 0.36), .effort = 1},
    {.time = 0.22, EASE_OUT, .hips = {0, -0.12, -0.26}, .lean = -42, .hands = BOTH(0.1, 1.55, 0.3),
     .feet = {{0.32, SOLE_HEIGHT, 0}, {-0.25, 0.38, 0.32}}, .joy = -0.8, .effort = 1},
    {.time = 0.6, .hips = {0, -0.08, -0.1}, .lean = -20, .tilt = 14, .hands = {{0.7, 1.5, 0}, {-0.7, 0.9, 0}}, .joy = -0.6},
    {.time = 1});

/* It swings at nothing, and nearly falls off. */
static const Motion MISS = MOTION(
    {.time = 0},
    {.time = 0.18, EASE_IN, .hips = {0, -0.1, 0.2}, .lean = 58, .hands = BOTH(0.12, 0.75, 0.6),
     .feet = {{0.32, SOLE_HEIGHT, 0}, {-0.25, 0.45, -0.45}}, .joy = -0.5},
    {.time = 0.45, .lean = 28, .tilt = -16, .hands = {{0.65, 1.65, -0.1}, {-0.7, 0.8, 0.1}}, .joy = -0.9},
    {.time = 0.7, .lean = -10, .tilt = 12, .hands = {{0.7, 0.8, 0.1}, {-0.65, 1.6, -0.1}}, .joy = -0.6},
    {.time = 1});

static const Motion REACH = MOTION(
    {.time = 0},
    {.time = 0.5, EASE_OVERSHOOT, .hips = {0, 0.08, 0}, .lean = -12, .hands = BOTH(0.76, 1.35, 0.25), .joy = 0.7},
    {.time = 1, .hips = {0, 0.08, 0}, .lean = -12, .hands = BOTH(0.76, 1.35, 0.25), .joy = 0.7});

/* The hands clap shut, and draw back to one hip for the throw. */
static const Motion HOLD = MOTION(
    {.time = 0, .hands = BOTH(0.7, 1.3, 0.3)},
    {.time = 0.12, EASE_IN, .hips = {0, -0.14, -0.14}, .lean = -16, .hands = BOTH(0.07, 1.05, 0.45), .effort = 1},
    {.time = 1, EASE_OUT, .hips = {0.06, -0.16, -0.1}, .turn = -62, .hands = {{0.36, 0.9, 0.1}, {0.2, 0.95, 0.26}}, .effort = 0.8});

static const Motion THROW = MOTION(
    {.time = 0, .hips = {0.06, -0.16, -0.1}, .turn = -55, .hands = {{0.36, 0.9, 0.1}, {0.2, 0.95, 0.26}}},
    {.time = 0.3, EASE_OVERSHOOT, .hips = {0, -0.06, 0.16}, .lean = 24, .turn = 32,
     .hands = {{0.35, 1.4, 0.7}, {-0.55, 1.0, -0.3}}, .joy = 0.8},
    {.time = 1});

/* The lean into it comes from the board's speed. */
static const Motion DASH = MOTION(
    {.time = 0},
    {.time = 0.35, EASE_OUT, .hips = {0, -0.24, 0}, .lean = 18, .hands = BOTH(0.72, 1.1, 0), .effort = 1},
    {.time = 1, .hips = {0, -0.2, 0}, .lean = 14, .hands = BOTH(0.72, 1.15, 0), .effort = 1});

static const Motion POWER_UP = MOTION(
    {.time = 0},
    {.time = 0.35, EASE_OUT, .hips = {0, -0.3, 0}, .lean = 35, .hands = BOTH(0.06, 1.0, 0.25), .effort = 1},
    {.time = 0.75, EASE_OVERSHOOT, .hips = {0, 0.1, 0}, .lean = -22, .hands = BOTH(0.62, 1.75, 0),
     .feet = BOTH(0.48, 0.1, 0), .gaze = {0, 0.6, 1}, .jump = 0.45, .joy = 1},
    {.time = 1, EASE_IN, .lean = -10, .hands = BOTH(0.55, 1.6, 0), .jump = 0.05, .joy = 1});
/* clang-format on */

/* What is played over the ride, or NULL. */
static const Motion *motion_of(const PlayerView *player)
{
    switch (player->action) {
    case ACTION_WIND_UP: return &WIND_UP;
    case ACTION_FOLLOW_THROUGH:
        return player->style == PONG_SMASH    ? &SMASH
               : player->style == PONG_CANNON ? &CANNONBALL
               : player->style == PONG_HOOK   ? &HOOK
                                              : &PUSH;
    case ACTION_RIDER_BLOCK: return &BLOCK;
    case ACTION_RIDER_MISS: return &MISS;
    case ACTION_RIDER_REACH: return &REACH;
    case ACTION_CARRY: return &HOLD;
    case ACTION_RIDER_THROW: return &THROW;
    case ACTION_RIDER_DASH: return &DASH;
    case ACTION_RIDER_SIGNATURE: return &POWER_UP;
    default: return NULL;
    }
}

void rider_pose(Pose *pose, const PlayerView *player)
{
    const Reactions *reactions = pose->reactions;
    PlayerView standing = *player;
    standing.velocity = V3_ZERO;
    *pose = pose_stand(&standing, pose->physique, 0, 0);
    pose->reactions = reactions;
    if (!pose_react(pose, &standing)) {
        const Motion *motion = motion_of(player);
        motion_play(pose, player->action == ACTION_RIDER_TIRED ? &PANT : &RIDE, motion ? 0 : player->phase);
        if (motion) motion_play(pose, motion, player->phase);
        const Vec3 sway = v3_limit(v3_scale(player->velocity, 1 / FAST), 1), neck = pose->neck;
        pose_bend(pose, 0, v3_scale(sway, player->action == ACTION_RIDER_DASH ? 1.2 : 0.3));
        for (int limb = 0; limb < 2; limb++)
            pose->hands[limb] = v3_add(pose->hands[limb], v3_sub(pose->neck, neck));
    }
    for (int limb = 0; limb < 2; limb++)
        pose->feet[limb].y = max(pose->feet[limb].y, SOLE_HEIGHT);
}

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
